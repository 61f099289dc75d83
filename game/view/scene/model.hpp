#pragma once

#include "game/view/scene/viewpoint.hpp"

#include <QImage>

#include <cstdint>
#include <vector>

namespace camber {

/// A quad's two triangles.
inline constexpr std::array<std::size_t, 6> kQuadCorners = {0, 1, 2, 0, 2, 3};

/// How a surface of a model takes the light. Shares run from 0 to 1.
struct Finish {
    glm::vec3 colour = {1.0F, 1.0F, 1.0F};
    float gloss = 0.0F;
    float painted = 0.0F; ///< Instance::paint shows wherever the texture is transparent, or there is none.
    float lamp = 0.0F;    ///< Shines when Instance::lamps are on.
};

struct LitVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv; ///< From the texture's top left corner.
    Finish finish;
};

/// The triangles that share a texture.
struct ModelBatch {
    QImage texture = {}; ///< May be null.
    std::vector<LitVertex> vertices = {};
    std::vector<std::uint32_t> indices = {};
};

/// A rigid thing to draw: a car's body, a wheel, a piece of scenery.
struct Model {
    std::vector<ModelBatch> batches = {};

    /// The batch with this texture, which is added if it is new.
    ModelBatch& batchWith(const QImage& texture);
    /// Corners go counter-clockwise from the bottom left, and show the whole of the texture.
    void addQuad(const std::array<glm::vec3, 4>& corners, const Finish& finish, const QImage& texture = {});
    void addBox(const glm::vec3& low, const glm::vec3& high, const Finish& finish);
    [[nodiscard]] Box bounds() const;
};

} // namespace camber
