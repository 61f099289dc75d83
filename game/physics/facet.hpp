#pragma once

#include "game/physics/ray.hpp"
#include "trackformat/mesh.hpp"

namespace camber {

/// One triangle, worked out once into the form that answers a ray soonest. An empty one meets no ray.
class Facet {
public:
    /// Where a ray's line meets the triangle's plane.
    struct Intersection {
        double distance; ///< m along the ray.
        double u;        ///< The second corner's share of the point.
        double v;        ///< The third corner's.
        bool fromAbove;

        /// So far inside that no rounding could give the ray to a neighbour.
        [[nodiscard]] bool isWellInside() const {
            constexpr double kRim = 1e-6;
            return u > kRim && v > kRim && u + v < 1.0 - kRim;
        }
    };

    Facet() = default;

    /// The corners go counter-clockwise seen from above.
    Facet(const Mesh& mesh, const std::array<std::size_t, 3>& corners)
        : corner_(mesh.positions[corners[0]]), normal_(mesh.normals[corners[0]]),
          normalByU_(Vec3(mesh.normals[corners[1]]) - normal_), normalByV_(Vec3(mesh.normals[corners[2]]) - normal_) {
        const Vec3 first = Vec3(mesh.positions[corners[1]]) - corner_;
        const Vec3 second = Vec3(mesh.positions[corners[2]]) - corner_;
        plane_ = glm::cross(first, second);
        const double scale = 1.0 / glm::dot(plane_, plane_);
        toU_ = glm::cross(second, plane_) * scale;
        toV_ = glm::cross(plane_, first) * scale;
    }

    /// In place of the blend of its corners' normals.
    void useOwnNormal() {
        normal_ = glm::normalize(plane_);
        normalByU_ = normalByV_ = Vec3(0.0);
    }

    [[nodiscard]] Intersection intersect(const Ray& ray) const {
        const Vec3 start = ray.origin - corner_;
        const double descent = -glm::dot(ray.direction, plane_);
        const double distance = glm::dot(start, plane_) / descent;
        const Vec3 point = start + ray.direction * distance;
        return {distance, glm::dot(point, toU_), glm::dot(point, toV_), descent > 0.0};
    }

    /// The smooth normal, on the ray's side.
    [[nodiscard]] Vec3 normalAt(const Intersection& intersection) const {
        const Vec3 blend = normal_ + normalByU_ * intersection.u + normalByV_ * intersection.v;
        // On a smooth road the blend is all but of unit length, and a series is quicker than a root and a division.
        constexpr double kNearlyUnit = 1e-3;
        const double lack = 1.0 - glm::dot(blend, blend);
        const Vec3 normal =
            std::abs(lack) < kNearlyUnit ? blend * (1.0 + lack * (0.5 + 0.375 * lack)) : unitOr(blend, normal_);
        return intersection.fromAbove ? normal : -normal;
    }

private:
    Vec3 corner_ = {0.0, 0.0, 0.0};
    Vec3 plane_ = {0.0, 1.0, 0.0};
    Vec3 toU_ = {0.0, 0.0, 0.0};
    Vec3 toV_ = {0.0, 0.0, 0.0};
    Vec3 normal_ = {0.0, 1.0, 0.0};
    Vec3 normalByU_ = {0.0, 0.0, 0.0};
    Vec3 normalByV_ = {0.0, 0.0, 0.0};
};

} // namespace camber
