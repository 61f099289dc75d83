#pragma once

#include "game/physics/road.hpp"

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
        const double scale = 1.0 / direction[z_];
        shear_ = {direction[x_] * scale, direction[y_] * scale, scale};
    }

    /// z is the distance along the ray.
    [[nodiscard]] Vec3 operator()(const glm::vec3& vertex) const {
        const float* parts = &vertex.x;
        const double depth = parts[z_] - origin_.z;
        return {parts[x_] - origin_.x - shear_.x * depth, parts[y_] - origin_.y - shear_.y * depth, shear_.z * depth};
    }

private:
    int x_;
    int y_;
    int z_;
    Vec3 origin_;
    Vec3 shear_;
};

/// One cell of the grid, seen along a ray. Its corners are 0 back left, 1 back right, 2 front left, 3 front right.
class RayCell {
public:
    RayCell(const Track& track, const RaySpace& space, RoadCell cell)
        : across_(track.across), first_(track.vertexAt(cell.step, static_cast<int>(cell.column))),
          normals_(track.road.normals.data()) {
        const glm::vec3* back = &track.road.positions[first_];
        corners_ = {space(back[0]), space(back[1]), space(back[across_]), space(back[across_ + 1])};
    }

    /// Positive if the ray passes to the left of the edge from one corner to another.
    template <int From, int To>
    [[nodiscard]] double side() const {
        return corners_[From].x * corners_[To].y - corners_[From].y * corners_[To].x;
    }

    /// Sets the distance and normal if one of the cell's `triangles` is hit within `reach`.
    [[nodiscard]] bool meet(unsigned triangles, double reach, RoadHit& hit) const {
        return ((triangles & 4U) != 0 && meet<0, 1, 3>(reach, hit)) ||
               ((triangles & 2U) != 0 && meet<0, 3, 2>(reach, hit)) ||
               ((triangles & 8U) != 0 && meet<0, 1, 2>(reach, hit)) ||
               ((triangles & 1U) != 0 && meet<1, 3, 2>(reach, hit));
    }

private:
    template <int A, int B, int C>
    [[nodiscard]] bool meet(double reach, RoadHit& hit) const {
        const double a = side<B, C>();
        const double b = side<C, A>();
        const double c = side<A, B>();
        if (std::min({a, b, c}) < 0.0 && std::max({a, b, c}) > 0.0) {
            return false;
        }
        const double distance = (a * corners_[A].z + b * corners_[B].z + c * corners_[C].z) / (a + b + c);
        if (!(distance >= 0.0 && distance <= reach)) {
            return false;
        }
        // From below, the weights are negative, which turns the normal to face the ray.
        const Vec3 normal = a * normalAt(A) + b * normalAt(B) + c * normalAt(C);
        const double square = glm::dot(normal, normal);
        hit.distance = distance;
        hit.normal = square > 0.0 ? normal * (1.0 / std::sqrt(square)) : Vec3(0.0, 1.0, 0.0);
        return true;
    }

    [[nodiscard]] Vec3 normalAt(int corner) const { return normals_[first_ + corner / 2 * across_ + corner % 2]; }

    std::size_t across_;
    std::size_t first_;
    const glm::vec3* normals_;
    std::array<Vec3, 4> corners_;
};

} // namespace camber
