#include "game/view/render/track_meshes.hpp"

#include <algorithm>
#include <tuple>

namespace camber {
namespace {

constexpr std::size_t kTrianglesInPatch = 128;

const GroundLook kNoGround;

Sphere boundsOfRun(const Mesh& mesh, const MeshPart& run) {
    Box box;
    for (std::size_t triangle = run.firstTriangle; triangle < run.firstTriangle + run.triangleCount; ++triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            box.add(mesh.positions[mesh.triangles[triangle][corner]]);
        }
    }
    return sphereAround(box);
}

} // namespace

CulledMesh::CulledMesh(const Mesh& mesh, std::span<const Shelter> shelters) {
    geometry_.addVertices(mesh.positions, {3});
    geometry_.addVertices(mesh.normals, {3});
    geometry_.addVertices(mesh.uvs, {2});
    if (!shelters.empty()) {
        geometry_.addVertices(shelters, {4});
    }
    geometry_.setIndices(mesh.triangles);

    // A huge mesh gets larger chunks, so that testing them all stays cheap.
    const std::size_t chunkSize = std::max<std::size_t>(128, mesh.triangles.size() / 2048);
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t done = 0; done < part.triangleCount; done += chunkSize) {
            const MeshPart run{part.material, part.firstTriangle + done,
                               std::min(chunkSize, part.triangleCount - done)};
            chunks_.push_back({run, boundsOfRun(mesh, run)});
        }
    }
}

void CulledMesh::draw(const Frustum& frustum, const std::function<void(Material)>& useMaterial, Opacity opacity) {
    std::optional<Material> inUse;
    for (std::size_t next = 0; next < chunks_.size();) {
        const Chunk& first = chunks_[next++];
        if ((first.triangles.material == Material::Fence) != (opacity == Opacity::SeeThrough) ||
            !frustum.touches(first.bounds)) {
            continue;
        }
        MeshPart run = first.triangles;
        while (next < chunks_.size() && chunks_[next].triangles.material == run.material &&
               frustum.touches(chunks_[next].bounds)) {
            run.triangleCount += chunks_[next++].triangles.triangleCount;
        }
        if (useMaterial && inUse != run.material) {
            useMaterial(run.material);
            inUse = run.material;
        }
        geometry_.drawTriangles(run.firstTriangle, run.triangleCount);
    }
}

GroundMesh::GroundMesh(const GroundLook& look) {
    std::vector<glm::uvec3> triangles;
    for (const auto& [kind, ofKind] : look.triangles) {
        for (std::size_t index = 0; index < ofKind.size(); ++index) {
            if (index % kTrianglesInPatch == 0) {
                patches_.push_back({kind, triangles.size(), 0, {}});
            }
            const glm::uvec3& triangle = triangles.emplace_back(ofKind[index]);
            ++patches_.back().triangleCount;
            for (int corner = 0; corner < 3; ++corner) {
                patches_.back().bounds.add(look.vertices[triangle[corner]].position);
            }
        }
    }
    geometry_.addVertices(look.vertices, {3, 3, 4, 3, 4});
    geometry_.setIndices(triangles);
}

void GroundMesh::draw(const Frustum& frustum) {
    for (const Patch& patch : patches_) {
        if (frustum.touches(patch.bounds)) {
            geometry_.drawTriangles(patch.firstTriangle, patch.triangleCount);
        }
    }
}

void GroundMesh::drawNearFirst(const Frustum& frustum, const glm::vec3& eye,
                               const std::function<void(GroundShading, bool isNear)>& useShader) {
    std::vector<std::tuple<GroundShading, float, const Patch*>> inSight;
    for (const Patch& patch : patches_) {
        if (frustum.touches(patch.bounds)) {
            inSight.emplace_back(patch.kind, glm::distance(eye, glm::clamp(eye, patch.bounds.low, patch.bounds.high)),
                                 &patch);
        }
    }
    std::ranges::sort(inSight);
    std::optional<std::pair<GroundShading, bool>> inUse;
    for (const auto& [kind, range, patch] : inSight) {
        if (const std::pair shader(kind, range < kDetailMetres); inUse != shader) {
            useShader(shader.first, shader.second);
            inUse = shader;
        }
        geometry_.drawTriangles(patch->firstTriangle, patch->triangleCount);
    }
}

TrackMeshes::TrackMeshes(const Track& track, const Landscape* landscape)
    : ground_(landscape != nullptr ? landscape->ground() : kNoGround) {
    for (const auto& [role, mesh] : meshesWithRolesOf(track)) {
        meshes_[static_cast<std::size_t>(role)].emplace_back(
            *mesh, landscape != nullptr ? std::span(landscape->sheltersOf(*mesh)) : std::span<const Shelter>());
    }
}

void TrackMeshes::draw(std::initializer_list<MeshRole> roles, const Frustum& frustum,
                       const std::function<void(Material)>& useMaterial, Opacity opacity) {
    for (const MeshRole role : roles) {
        for (CulledMesh& mesh : meshes_[static_cast<std::size_t>(role)]) {
            mesh.draw(frustum, useMaterial, opacity);
        }
    }
}

} // namespace camber
