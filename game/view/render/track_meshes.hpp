#pragma once

#include "game/view/render/gl.hpp"
#include "game/view/scene/viewpoint.hpp"
#include "trackformat/track.hpp"

#include <functional>

namespace camber {

/// One of a track's meshes, cut into short runs of triangles so that those out of sight can be skipped.
class CulledMesh {
public:
    explicit CulledMesh(const Mesh& mesh);

    [[nodiscard]] bool empty() const { return chunks_.empty(); }
    /// `useMaterial`, if there is one, is called before the triangles of each material that is in sight.
    void draw(const Frustum& frustum, const std::function<void(Material)>& useMaterial = {});

private:
    struct Chunk {
        MeshPart triangles;
        Sphere bounds;
    };

    Geometry geometry_;
    std::vector<Chunk> chunks_;
};

struct TrackMeshes {
    explicit TrackMeshes(const Track& track)
        : road(track.road), kerbs(track.kerbs), walls(track.walls), underside(track.underside) {}

    CulledMesh road;
    CulledMesh kerbs;
    CulledMesh walls;
    CulledMesh underside;
};

} // namespace camber
