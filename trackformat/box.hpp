#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace camber {

/// Along the world's axes. It starts empty.
struct Box {
    glm::vec3 low = glm::vec3(std::numeric_limits<float>::max());
    glm::vec3 high = glm::vec3(std::numeric_limits<float>::lowest());

    void add(const glm::vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    [[nodiscard]] Box grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.z <= other.high.z && high.z >= other.low.z &&
               low.y <= other.high.y && high.y >= other.low.y;
    }
};

} // namespace camber
