#pragma once

#include "game/view/land/landscape.hpp"
#include "game/view/render/gl.hpp"
#include "game/view/scene/viewpoint.hpp"
#include "trackformat/track.hpp"

#include <functional>

namespace camber {

/// One of a track's meshes, cut into short runs of triangles so that those out of sight can be skipped.
class CulledMesh {
public:
    /// On land, each vertex has a shelter.
    CulledMesh(const Mesh& mesh, std::span<const Shelter> shelters);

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

/// Beyond this, the land is drawn without its finest maps.
inline constexpr float kDetailMetres = 250.0F;

/// The land, in patches of one cover each.
class GroundMesh {
public:
    explicit GroundMesh(const GroundLook& look);

    void draw(const Frustum& frustum);
    /// So that few pixels are shaded only to be hidden. `useShader` is called before the patches of each cover
    /// that are within kDetailMetres, and again before those that are not.
    void drawNearFirst(const Frustum& frustum, const glm::vec3& eye,
                       const std::function<void(GroundCover, bool isNear)>& useShader);

private:
    struct Patch {
        GroundCover cover;
        std::size_t firstTriangle;
        std::size_t triangleCount;
        Box bounds;
    };

    Geometry geometry_;
    std::vector<Patch> patches_;
};

struct TrackMeshes {
    /// `landscape` is null in the sky.
    TrackMeshes(const Track& track, const Landscape* landscape);

    CulledMesh road;
    CulledMesh kerbs;
    CulledMesh walls;
    CulledMesh underside;
    CulledMesh structures;
    GroundMesh ground;

private:
    TrackMeshes(const Track& track, const Landscape::Shelters& shelters, const GroundLook& look);
};

} // namespace camber
