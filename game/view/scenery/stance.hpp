#pragma once

#include "trackformat/circuit.hpp"

#include <glm/vec2.hpp>

#include <cmath>

namespace camber {

/// Where a model stands, and in what light, as scenery.vert takes it.
struct Stance {
    glm::vec3 position = {};
    glm::vec2 turn = {1.0F, 0.0F}; ///< The cosine and sine of its yaw.
    glm::vec3 scale = {1.0F, 1.0F, 1.0F};
    glm::vec3 tint = {1.0F, 1.0F, 1.0F};
    float sun = 1.0F; ///< As in Shelter.

    [[nodiscard]] glm::vec3 turned(const glm::vec3& way) const {
        return {turn.x * way.x + turn.y * way.z, way.y, turn.x * way.z - turn.y * way.x};
    }
    [[nodiscard]] glm::vec3 toScene(const glm::vec3& point) const { return position + turned(scale * point); }
    [[nodiscard]] glm::vec3 toModel(const glm::vec3& point) const {
        const glm::vec3 way = point - position;
        return glm::vec3(turn.x * way.x - turn.y * way.z, way.y, turn.x * way.z + turn.y * way.x) / scale;
    }
};

[[nodiscard]] inline Stance stanceOf(const SceneryObject& object) {
    return {object.position, {std::cos(object.yaw), std::sin(object.yaw)}, object.scale};
}

} // namespace camber
