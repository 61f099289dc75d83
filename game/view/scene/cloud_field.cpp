#include "game/view/scene/cloud_field.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace camber {
namespace {

constexpr int kFieldCells = CloudField::kCells;
constexpr float kSunSlope = 0.42F; ///< Lower than the real sun, for longer shadows.

std::size_t cellIndex(int x, int y) {
    return std::size_t{kFieldCells} * (y & (kFieldCells - 1)) + (x & (kFieldCells - 1));
}

/// Overlapping domes, one near each point of a grid.
std::vector<float> billows(int spacing) {
    std::vector<float> heights(std::size_t{kFieldCells} * kFieldCells, 0.0F);
    for (int row = 0; row < kFieldCells; row += spacing) {
        for (int column = 0; column < kFieldCells; column += spacing) {
            const glm::vec2 jitter(whiteNoise(column, row, spacing), whiteNoise(column, row, spacing + 1));
            const glm::vec2 centre = glm::vec2(column, row) + jitter * static_cast<float>(spacing);
            const float radius = static_cast<float>(spacing) * (0.6F + 0.45F * whiteNoise(column, row, spacing + 2));
            const glm::ivec2 low(glm::ceil(centre - radius));
            const glm::ivec2 high(glm::floor(centre + radius));
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    const glm::vec2 offset = glm::vec2(x, y) - centre;
                    float& height = heights[cellIndex(x, y)];
                    height = std::max(height, radius - glm::dot(offset, offset) / radius);
                }
            }
        }
    }
    return heights;
}

/// Negative where the sky is clear.
std::vector<float> cloudHeights() {
    std::vector<float> heights(std::size_t{kFieldCells} * kFieldCells);
    for (int y = 0; y < kFieldCells; ++y) {
        for (int x = 0; x < kFieldCells; ++x) {
            const glm::vec2 uv = glm::vec2(x, y) / static_cast<float>(kFieldCells);
            heights[cellIndex(x, y)] = 46.0F * tiledNoise(uv, {5, 5}, 7) - 36.0F;
        }
    }
    for (const int spacing : {32, 16, 8, 4}) {
        const std::vector<float> layer = billows(spacing);
        for (std::size_t i = 0; i < heights.size(); ++i) {
            heights[i] += 0.72F * layer[i];
        }
    }
    return heights;
}

} // namespace

CloudField::CloudField() : cells_(std::size_t{kCells} * kCells) {
    const glm::vec3 sunlit(1.0F, 0.985F, 0.95F);
    const glm::vec3 shaded(0.56F, 0.66F, 0.86F);
    const glm::vec3 sea(0.20F, 0.43F, 0.72F);
    const std::vector<float> heights = cloudHeights();
    for (int y = 0; y < kCells; ++y) {
        // The sweep starts early, to know the shadows that fall across the field's edge.
        float shadowTop = 0.0F;
        for (int x = -kCells / 4; x < kCells; ++x) {
            const float height = heights[cellIndex(x, y)];
            shadowTop = std::max(shadowTop - kSunSlope, height);
            const float facing = (heights[cellIndex(x + 1, y)] - heights[cellIndex(x - 2, y)]) / 3.0F;
            // Light soaks some way into a cloud, which is what makes it look soft.
            const float soaked = 1.0F / (1.0F + (shadowTop - height) / 5.0F);
            const float light = soaked * (0.6F + 0.19F * facing) + height / 130.0F;
            const glm::vec3 cloud = glm::mix(shaded, sunlit, glm::clamp(light, 0.0F, 1.0F));
            const glm::vec3 colour = glm::mix(sea, cloud, glm::smoothstep(-5.0F, 13.0F, height));
            cells_[cellIndex(x, y)] = glm::vec4(colour, std::max(height, 0.0F));
        }
    }
}

glm::vec4 CloudField::at(glm::vec2 place) const {
    // The shift keeps the numbers positive, so that truncation rounds down.
    const glm::vec2 shifted = place + 16.0F * kCells;
    const glm::ivec2 low(shifted);
    const glm::vec2 share = shifted - glm::vec2(low);
    return glm::mix(glm::mix(cells_[cellIndex(low.x, low.y)], cells_[cellIndex(low.x + 1, low.y)], share.x),
                    glm::mix(cells_[cellIndex(low.x, low.y + 1)], cells_[cellIndex(low.x + 1, low.y + 1)], share.x),
                    share.y);
}

} // namespace camber
