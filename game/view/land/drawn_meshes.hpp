#pragma once

#include "trackformat/track.hpp"

namespace camber {

/// Meshes of one role are drawn alike. Paint and kerbs lie on a road.
enum class MeshRole : std::uint8_t { Road, Kerb, Paint, Wall, Underside, Barrier };
inline constexpr std::size_t kMeshRoleCount = 6;

struct DrawnMesh {
    MeshRole role;
    const Mesh* mesh;
};

/// All of a track's meshes that have triangles, those of its branches too, but for the ground.
[[nodiscard]] inline std::vector<DrawnMesh> meshesWithRolesOf(const Track& track) {
    std::vector<DrawnMesh> meshes = {{MeshRole::Barrier, &track.barriers}};
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        meshes.insert(meshes.end(), {{MeshRole::Road, index == 0 ? &track.road : &track.branches[index - 1].surface},
                                     {MeshRole::Kerb, &road.kerbs},
                                     {MeshRole::Paint, &road.paint},
                                     {MeshRole::Wall, &road.walls},
                                     {MeshRole::Wall, &road.structures},
                                     {MeshRole::Underside, &road.underside}});
    }
    std::erase_if(meshes, [](const DrawnMesh& drawn) { return drawn.mesh->triangles.empty(); });
    return meshes;
}

} // namespace camber
