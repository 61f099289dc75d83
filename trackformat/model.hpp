#pragma once

#include "trackformat/box.hpp"
#include "trackformat/textures/textures.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace camber {

/// A quad's two triangles.
inline constexpr std::array<std::size_t, 6> kQuadCorners = {0, 1, 2, 0, 2, 3};

/// A model's may have any size, and alpha that is not premultiplied.
using SharedTexture = std::shared_ptr<const Texture>;

/// How a surface of a model takes the light. Shares run from 0 to 1.
struct Shading {
    glm::vec3 colour = {1.0F, 1.0F, 1.0F};
    float gloss = 0.0F;
    float painted = 0.0F; ///< The instance's paint shows wherever the texture is transparent, or there is none.
    float lamp = 0.0F;    ///< Shines when the instance's lamps are on.

    bool operator==(const Shading&) const = default;
};

struct LitVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv; ///< From the texture's top left corner.
    Shading shading;

    bool operator==(const LitVertex&) const = default;
};

/// The triangles that share a texture.
struct ModelBatch {
    SharedTexture texture = {}; ///< May be null.
    std::vector<LitVertex> vertices = {};
    std::vector<std::uint32_t> indices = {};

    /// Compares the textures, not their addresses.
    bool operator==(const ModelBatch& other) const;
};

/// A rigid thing, in metres in its own frame: a car's body, a wheel, a piece of scenery.
struct Model {
    std::vector<ModelBatch> batches = {};

    /// The batch with this texture, which is added if it is new.
    ModelBatch& batchWith(const SharedTexture& texture);
    /// Corners go counter-clockwise from the bottom left, and show the whole of the texture.
    void addQuad(const std::array<glm::vec3, 4>& corners, const Shading& shading, const SharedTexture& texture = {});
    void addBox(const glm::vec3& low, const glm::vec3& high, const Shading& shading);
    [[nodiscard]] Box bounds() const;

    bool operator==(const Model&) const = default;
};

} // namespace camber
