#include "trackformat/model.hpp"

#include <glm/geometric.hpp>

namespace camber {

ModelBatch& Model::batchWith(const SharedTexture& texture) {
    for (ModelBatch& batch : batches) {
        if (batch.texture == texture) {
            return batch;
        }
    }
    return batches.emplace_back(ModelBatch{texture});
}

void Model::addQuad(const std::array<glm::vec3, 4>& corners, const Shading& shading, const SharedTexture& texture) {
    const std::array<glm::vec2, 4> uvs = {{{0.0F, 1.0F}, {1.0F, 1.0F}, {1.0F, 0.0F}, {0.0F, 0.0F}}};
    const glm::vec3 normal = glm::normalize(glm::cross(corners[2] - corners[0], corners[3] - corners[1]));
    ModelBatch& batch = batchWith(texture);
    for (const std::size_t corner : kQuadCorners) {
        batch.indices.push_back(static_cast<std::uint32_t>(batch.vertices.size() + corner));
    }
    for (std::size_t corner = 0; corner < 4; ++corner) {
        batch.vertices.push_back({corners[corner], normal, uvs[corner], shading});
    }
}

void Model::addBox(const glm::vec3& low, const glm::vec3& high, const Shading& shading) {
    const glm::vec3 size = high - low;
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 along(0.0F);
        glm::vec3 across(0.0F);
        along[(axis + 1) % 3] = size[(axis + 1) % 3];
        across[(axis + 2) % 3] = size[(axis + 2) % 3];
        addQuad({low, low + across, low + across + along, low + along}, shading);
        addQuad({high, high - along, high - along - across, high - across}, shading);
    }
}

Box Model::bounds() const {
    Box box;
    for (const ModelBatch& batch : batches) {
        for (const LitVertex& vertex : batch.vertices) {
            box.add(vertex.position);
        }
    }
    return box;
}

} // namespace camber
