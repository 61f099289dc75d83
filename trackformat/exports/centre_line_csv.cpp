#include "trackformat/exports/writers.hpp"
#include "trackformat/row_geometry.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace camber {
namespace {

/// Degrees by which the left edge is raised, up to 90. The up vector tells whether the road is upside down.
double bankAt(const Track& track, std::size_t row) {
    const glm::dvec3 left = glm::cross(track.up(row), forwardAt(track, row));
    return glm::degrees(std::atan2(left.y, std::hypot(left.x, left.z)));
}

} // namespace

std::string formatCentreLineCsv(const Track& track) {
    std::string text = "distance_m,x_m,y_m,z_m,up_x,up_y,up_z,width_m,curvature_per_m,bank_deg,surface\n";
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        const glm::dvec3 position = track.origin + glm::dvec3(track.centre(row));
        const glm::vec3& up = track.up(row);
        const Span& span = track.spanOfStep(row < track.stepCount() ? row : (track.closed ? 0 : row - 1));
        fmt::format_to(std::back_inserter(text),
                       "{:.4f},{:.4f},{:.4f},{:.4f},{:.6f},{:.6f},{:.6f},{:.3f},{:.7f},{:.3f},{}\n",
                       track.distances[row], position.x, position.y, position.z, up.x, up.y, up.z, widthAt(track, row),
                       curvatureAt(track, row), bankAt(track, row), span.gap ? "gap" : nameOf(span.surface));
    }
    return text;
}

} // namespace camber
