#pragma once

#include "game/physics/ray.hpp"

#include <algorithm>
#include <utility>

namespace camber {

/// Space sheared so that a ray is the z axis, where a hit is a matter of signs in two dimensions. Each vertex lands
/// in one place whichever triangle asks, so neighbours agree about their shared edge.
/// After Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013.
class RaySpace {
public:
    explicit RaySpace(const Ray& ray) {
        const Vec3 size = glm::abs(ray.direction);
        z_ = size.y >= size.x && size.y >= size.z ? 1 : size.x >= size.z ? 0 : 2;
        x_ = z_ == 2 ? 0 : z_ + 1;
        y_ = 3 - x_ - z_;
        const double* direction = &ray.direction.x;
        if (direction[z_] > 0.0) {
            std::swap(x_, y_); // Keeps the driving side counter-clockwise.
        }
        const double* origin = &ray.origin.x;
        origin_ = {origin[x_], origin[y_], origin[z_]};
        direction_ = {direction[x_], direction[y_], direction[z_]};
    }

    /// Not to scale, since only signs matter.
    [[nodiscard]] glm::dvec2 operator()(const glm::vec3& vertex) const {
        const float* parts = &vertex.x;
        const double depth = parts[z_] - origin_.z;
        return {(parts[x_] - origin_.x) * direction_.z - direction_.x * depth,
                (parts[y_] - origin_.y) * direction_.z - direction_.y * depth};
    }

    /// Positive if the ray passes to the left of the edge between two points of this space.
    [[nodiscard]] static double side(const glm::dvec2& from, const glm::dvec2& to) {
        return from.x * to.y - from.y * to.x;
    }

    /// Whether the ray's line passes through a triangle of this space, from either side.
    [[nodiscard]] static bool pierces(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
        const double first = side(a, b);
        const double second = side(b, c);
        const double third = side(c, a);
        return (std::min({first, second, third}) < 0.0) != (std::max({first, second, third}) > 0.0);
    }

private:
    int x_;
    int y_;
    int z_;
    Vec3 origin_;
    Vec3 direction_;
};

} // namespace camber
