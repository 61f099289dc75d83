#include "trackformat/track_meshes.hpp"

#include <fmt/format.h>

namespace camber {

std::string nameOfMesh(const TrackMesh& kind, std::size_t road) {
    if (road == 0) {
        return std::string(kind.name);
    }
    return fmt::format("{}.{}", kind.mesh == &Track::road ? "branch" : kind.name, road);
}

std::vector<NamedMesh> drawnMeshesOf(const Track& track) {
    std::vector<NamedMesh> meshes;
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        for (const TrackMesh& kind : kTrackMeshes) {
            const bool isSurface = road > 0 && kind.mesh == &Track::road;
            const Mesh& mesh = isSurface ? track.branches[road - 1].surface : track.roadAt(road).*kind.mesh;
            if (!mesh.triangles.empty()) {
                meshes.push_back({nameOfMesh(kind, road), &mesh, kind.solid});
            }
        }
    }
    return meshes;
}

} // namespace camber
