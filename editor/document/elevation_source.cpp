#include "editor/document/elevation_source.hpp"

#include "trackformat/elevation/elevation_file.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <system_error>
#include <utility>

namespace camber::editor {
namespace {

/// Well under the width of the strip along the road in which a file's detail is kept.
constexpr double kDetailProbeMetres = 100.0;

bool hasDetailAlong(const Elevation& elevation, const Layout& layout) {
    const std::size_t count = layout.corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const glm::dvec3& from = layout.corners[index].position;
        const glm::dvec3& to = layout.corners[index + 1 < count ? index + 1 : (layout.closed ? 0 : index)].position;
        const double probes = std::floor(glm::distance(from, to) / kDetailProbeMetres) + 1.0;
        for (double probe = 0.0; probe < probes; ++probe) {
            const glm::dvec3 place = glm::mix(from, to, probe / probes);
            if (!elevation.covers({place.x, place.z}) || !elevation.hasDetailAt({place.x, place.z})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::filesystem::path folderOfTrack(const std::filesystem::path& trackFile) {
    return trackFile.empty() ? std::filesystem::absolute("/") : std::filesystem::absolute(trackFile).parent_path();
}

ElevationSource::ElevationSource(std::filesystem::path folder) : folder_(std::move(folder)) {}

std::shared_ptr<const Elevation> ElevationSource::elevationFor(const Layout& layout) {
    if (groundKindOf(layout) != GroundKind::File) {
        return nullptr;
    }
    std::error_code reportedByLoad;
    const Origin wanted = {
        layout.ground, layout.location,
        std::filesystem::last_write_time(folder_ / parseElevationFile(layout.ground).path, reportedByLoad)};
    const std::scoped_lock lock(mutex_);
    if (!elevation_ || origin_ != wanted || !hasDetailAlong(*elevation_, layout)) {
        elevation_ = loadElevation(layout, folder_);
        origin_ = wanted;
    }
    return elevation_;
}

} // namespace camber::editor
