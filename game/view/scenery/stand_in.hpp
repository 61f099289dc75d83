// Simple shapes that are drawn in place of a model that is small on the screen.
#pragma once

#include "trackformat/model.hpp"

namespace camber {

/// A model's outline and colour at each of a few heights. Any model has one, a user's too.
class ModelOutline {
public:
    explicit ModelOutline(const Model& model);

    /// Whether it is like a plant or a rock: most of its faces are neither level nor square to its sides.
    [[nodiscard]] bool isNatural() const { return squareArea_ < 0.5F * area_; }

    /// How fine a skin is. Shares are of the widest ring's radius.
    struct Cut {
        std::size_t sides;
        std::size_t mostRings;
        float toleranceShare; ///< A ring is left out if the skin is this near without it.
        float pointedShare;   ///< An end that is narrower comes to a point.
    };

    /// A skin over it, with one batch and no texture.
    [[nodiscard]] Model skin(const Cut& cut) const;

    /// m², of the model's own triangles.
    [[nodiscard]] float area() const { return area_; }

private:
    static constexpr std::size_t kLevels = 17;
    static constexpr std::size_t kBearings = 24; ///< Four and six sides both divide it, and miss the axes.

    struct Level {
        std::array<glm::vec2, kBearings> furthest = {}; ///< Of the model's points at this height, toward each bearing.
        bool isEmpty = true;
        glm::vec4 colour = {}; ///< A weighted sum, and the weight.

        void add(glm::vec2 point);
        [[nodiscard]] glm::vec2 middle() const;
        [[nodiscard]] float radius() const;
    };

    void addTriangle(const std::array<const LitVertex*, 3>& corners, const Texture* texture);
    [[nodiscard]] std::vector<std::size_t> tellingLevels(const Cut& cut) const;
    [[nodiscard]] glm::vec4 colourRound(std::size_t ring, const std::vector<std::size_t>& rings) const;

    float foot_ = 0.0F; ///< m; the height of the first level.
    float step_ = 0.0F; ///< m between levels.
    std::array<Level, kLevels> levels_ = {};
    float area_ = 0.0F;
    float squareArea_ = 0.0F;
};

/// By level of detail: a model's own triangles, a stand-in for the middle distance, and one for far off.
enum class Detail : std::uint8_t { Full, Middle, Far };
inline constexpr std::size_t kDetailCount = 3;

/// What to draw at each level of detail. Where a stand-in would save little or look wrong, the level before it serves.
[[nodiscard]] std::array<std::shared_ptr<const Model>, kDetailCount>
versionsOf(const std::shared_ptr<const Model>& model, const ModelOutline& outline, bool isNatural);

[[nodiscard]] std::size_t triangleCountOf(const Model& model);

} // namespace camber
