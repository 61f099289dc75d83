#pragma once

#include "game/physics/facet.hpp"
#include "trackformat/track.hpp"

#include <algorithm>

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

private:
    int x_;
    int y_;
    int z_;
    Vec3 origin_;
    Vec3 direction_;
};

/// One cell of the grid, seen along a ray. Its corners are 0 back left, 1 back right, 2 front left, 3 front right.
/// Its triangle k is the one that leaves out corner k.
class RayCell {
public:
    RayCell(const Track& track, const RaySpace& space, std::size_t step, std::size_t column)
        : road_(track.road), back_(track.vertexAt(step, static_cast<int>(column))),
          front_(back_ + track.across), corners_{space(road_.positions[back_]), space(road_.positions[back_ + 1]),
                                                 space(road_.positions[front_]), space(road_.positions[front_ + 1])} {}

    /// Positive if the ray passes to the left of the edge from one corner to another.
    [[nodiscard]] double side(int from, int to) const {
        return corners_[from].x * corners_[to].y - corners_[from].y * corners_[to].x;
    }

    /// Whether the ray's line passes through a triangle, from either side.
    [[nodiscard]] bool pierces(int triangle) const {
        const std::array<int, 3>& at = kTriangles[triangle];
        const std::array<double, 3> sides = {side(at[0], at[1]), side(at[1], at[2]), side(at[2], at[0])};
        return (std::min({sides[0], sides[1], sides[2]}) < 0.0) != (std::max({sides[0], sides[1], sides[2]}) > 0.0);
    }

    [[nodiscard]] Facet facet(int triangle) const {
        const auto vertex = [&](int corner) { return (corner < 2 ? back_ : front_) + corner % 2; };
        const std::array<int, 3>& at = kTriangles[triangle];
        return {road_, {vertex(at[0]), vertex(at[1]), vertex(at[2])}};
    }

private:
    static constexpr std::array<std::array<int, 3>, 4> kTriangles = {{{1, 3, 2}, {0, 3, 2}, {0, 1, 3}, {0, 1, 2}}};

    const Mesh& road_;
    std::size_t back_;
    std::size_t front_;
    std::array<glm::dvec2, 4> corners_;
};

} // namespace camber
