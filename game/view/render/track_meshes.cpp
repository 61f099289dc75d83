#include "game/view/render/track_meshes.hpp"

namespace camber {
namespace {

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

CulledMesh::CulledMesh(const Mesh& mesh) {
    geometry_.addVertices(mesh.positions, {3});
    geometry_.addVertices(mesh.normals, {3});
    geometry_.addVertices(mesh.uvs, {2});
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

void CulledMesh::draw(const Frustum& frustum, const std::function<void(Material)>& useMaterial) {
    std::optional<Material> inUse;
    for (std::size_t next = 0; next < chunks_.size();) {
        const Chunk& first = chunks_[next++];
        if (!frustum.touches(first.bounds)) {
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

} // namespace camber
