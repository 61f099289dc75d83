#include "game/physics/model_mesh.hpp"

#include <cstdint>

namespace camber {

Mesh solidMeshOf(const Model& model) {
    Mesh mesh;
    for (const ModelBatch& batch : model.batches) {
        const std::uint32_t first = static_cast<std::uint32_t>(mesh.positions.size());
        for (const LitVertex& vertex : batch.vertices) {
            mesh.positions.push_back(vertex.position);
            mesh.normals.push_back(vertex.normal);
        }
        for (std::size_t index = 0; index + 2 < batch.indices.size(); index += 3) {
            mesh.triangles.push_back(
                first + glm::uvec3(batch.indices[index], batch.indices[index + 1], batch.indices[index + 2]));
        }
    }
    mesh.parts = {{Material::Concrete, 0, mesh.triangles.size()}};
    return mesh;
}

} // namespace camber
