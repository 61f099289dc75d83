#pragma once

#include "game/view/land/drawn_meshes.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/render/gl.hpp"
#include "game/view/scene/viewpoint.hpp"
#include "trackformat/track.hpp"

#include <functional>
#include <list>

namespace camber {

enum class Opacity : std::uint8_t { Solid, SeeThrough };

/// One of a track's meshes, cut into short runs of triangles so that those out of sight can be skipped.
class CulledMesh {
public:
    /// On land, each vertex has a shelter.
    CulledMesh(const Mesh& mesh, std::span<const Shelter> shelters);

    /// `useMaterial`, if there is one, is called before the triangles of each material that is in sight.
    void draw(const Frustum& frustum, const std::function<void(Material)>& useMaterial = {},
              Opacity opacity = Opacity::Solid);

private:
    struct Chunk {
        MeshPart triangles;
        Sphere bounds;
    };

    Geometry geometry_;
    std::vector<Chunk> chunks_;
};

/// Beyond this, the land is drawn without its finest maps.
inline constexpr float kDetailMetres = 220.0F;

/// The land, in patches of one kind each.
class GroundMesh {
public:
    explicit GroundMesh(const GroundLook& look);

    void draw(const Frustum& frustum);
    /// So that few pixels are shaded only to be hidden. `useShader` is called before the patches of each kind
    /// that are within kDetailMetres, and again before those that are not.
    void drawNearFirst(const Frustum& frustum, const glm::vec3& eye,
                       const std::function<void(GroundShading, bool isNear)>& useShader);

private:
    struct Patch {
        GroundShading kind;
        std::size_t firstTriangle;
        std::size_t triangleCount;
        Box bounds;
    };

    Geometry geometry_;
    std::vector<Patch> patches_;
};

class TrackMeshes {
public:
    /// `landscape` is null in the sky.
    TrackMeshes(const Track& track, const Landscape* landscape);

    [[nodiscard]] bool has(MeshRole role) const { return !meshes_[static_cast<std::size_t>(role)].empty(); }
    /// As CulledMesh::draw(), for each mesh of these roles.
    void draw(std::initializer_list<MeshRole> roles, const Frustum& frustum,
              const std::function<void(Material)>& useMaterial = {}, Opacity opacity = Opacity::Solid);
    [[nodiscard]] GroundMesh& ground() { return ground_; }

private:
    std::array<std::list<CulledMesh>, kMeshRoleCount> meshes_;
    GroundMesh ground_;
};

} // namespace camber
