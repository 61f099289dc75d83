#include "trackformat/objects/shapes.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace camber::objects {
namespace {

glm::vec3 cornerOf(const Lathe& lathe, const Ring& ring, int level, int side) {
    side %= lathe.sides;
    const auto stray = [&](std::uint32_t which) {
        return lathe.roughness * (2.0F * whiteNoise(side, level, 3 * lathe.seed + which) - 1.0F);
    };
    const float turn = lathe.roughness > 0.0F ? 0.5F * level + 0.37F * lathe.seed : 0.5F;
    const float angle = 2.0F * std::numbers::pi_v<float> * (side + turn) / lathe.sides;
    const float radius = ring.radius * (1.0F + stray(1));
    return lathe.centre +
           glm::vec3(radius * std::sin(angle), ring.y + 0.6F * ring.radius * stray(2), radius * std::cos(angle));
}

} // namespace

void addFace(Model& model, const std::vector<glm::vec3>& corners, const Shading& shading) {
    const glm::vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    ModelBatch& batch = model.batchWith({});
    const std::uint32_t first = static_cast<std::uint32_t>(batch.vertices.size());
    for (const glm::vec3& corner : corners) {
        batch.vertices.push_back({corner, normal, {0.0F, 0.0F}, shading});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
        batch.indices.insert(batch.indices.end(), {first, first + corner - 1, first + corner});
    }
}

void addSheet(Model& model, std::vector<glm::vec3> corners, const Shading& shading) {
    // Apart by a hair, so that a viewer that draws back faces still shows each side's own.
    const glm::vec3 gap = 0.01F * glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    addFace(model, corners, shading);
    std::reverse(corners.begin(), corners.end());
    for (glm::vec3& corner : corners) {
        corner -= gap;
    }
    addFace(model, corners, shading);
}

void addBar(Model& model, const glm::vec3& from, const glm::vec3& to, float thickness, const Shading& shading) {
    const glm::vec3 along = glm::normalize(to - from);
    const glm::vec3 aside = std::abs(along.z) < 0.9F ? glm::vec3(0.0F, 0.0F, 1.0F) : glm::vec3(1.0F, 0.0F, 0.0F);
    const glm::vec3 u = 0.5F * thickness * glm::normalize(glm::cross(aside, along));
    const glm::vec3 v = glm::cross(along, u);
    const std::array<glm::vec3, 5> round = {u + v, v - u, -u - v, u - v, u + v};
    for (std::size_t side = 0; side < 4; ++side) {
        addFace(model, {from + round[side], from + round[side + 1], to + round[side + 1], to + round[side]}, shading);
    }
}

void addPrism(Model& model, float fromX, float toX, const std::vector<glm::vec2>& outline, const Shading& shading) {
    const std::size_t count = outline.size();
    const auto at = [&](float x, std::size_t point) {
        return glm::vec3(x, outline[point % count].y, outline[point % count].x);
    };
    std::vector<glm::vec3> start(count);
    std::vector<glm::vec3> end(count);
    for (std::size_t point = 0; point < count; ++point) {
        addFace(model, {at(fromX, point), at(fromX, point + 1), at(toX, point + 1), at(toX, point)}, shading);
        start[count - 1 - point] = at(fromX, point);
        end[point] = at(toX, point);
    }
    addFace(model, start, shading);
    addFace(model, end, shading);
}

void addPanel(Model& model, glm::vec2 low, glm::vec2 high, float z, const SharedTexture& picture) {
    model.addQuad({{{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}}, {}, picture);
}

void addLathe(Model& model, const Lathe& lathe, const std::vector<Ring>& rings) {
    for (int level = 0; level + 1 < static_cast<int>(rings.size()); ++level) {
        const Ring& lower = rings[level];
        const Ring& upper = rings[level + 1];
        for (int side = 0; side < lathe.sides; ++side) {
            const auto shade = [&](int face) {
                return shaded(lower.shading, 1.0F + lathe.roughness * (whiteNoise(face, level, lathe.seed) - 0.5F));
            };
            const glm::vec3 lowLeft = cornerOf(lathe, lower, level, side);
            const glm::vec3 lowRight = cornerOf(lathe, lower, level, side + 1);
            const glm::vec3 highLeft = cornerOf(lathe, upper, level + 1, side);
            const glm::vec3 highRight = cornerOf(lathe, upper, level + 1, side + 1);
            if (lathe.roughness == 0.0F && lower.radius > 0.0F && upper.radius > 0.0F) {
                addFace(model, {lowLeft, lowRight, highRight, highLeft}, lower.shading);
                continue;
            }
            if (lower.radius > 0.0F) {
                addFace(model, {lowLeft, lowRight, highLeft}, shade(2 * side));
            }
            if (upper.radius > 0.0F) {
                addFace(model, {highLeft, lowRight, highRight}, shade(2 * side + 1));
            }
        }
    }
}

Shading shaded(Shading shading, float brightness) {
    shading.colour = glm::min(shading.colour * brightness, 1.0F);
    return shading;
}

} // namespace camber::objects
