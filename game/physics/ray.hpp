#pragma once

#include "game/physics/pose.hpp"
#include "trackformat/box.hpp"
#include "trackformat/surface.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace camber {

struct Ray {
    Vec3 origin = {0.0, 0.0, 0.0};
    Vec3 direction = {0.0, -1.0, 0.0}; ///< Unit length.
    double length = 0.0;               ///< m

    [[nodiscard]] Box bounds() const {
        const Vec3 end = origin + direction * length;
        return {glm::min(origin, end), glm::max(origin, end)};
    }
};

/// The stretch of one road between two rows.
struct RoadStep {
    std::uint32_t road = 0; ///< As in RoadPlace.
    std::uint32_t step = 0;
};

struct RayHit {
    double distance = 0.0;              ///< m along the ray.
    Vec3 normal = {0.0, 1.0, 0.0};      ///< Smooth, and on the ray's side.
    Surface surface = Surface::Asphalt; ///< Boost: the ray passed through a pad on its way to the asphalt.
    std::optional<RoadStep> road = {};  ///< None if what it hit is not a road.
};

/// Tells which boxes of a tree a ray may enter.
class RayBoxTest {
public:
    explicit RayBoxTest(const Ray& ray) : ray_(ray), bounds_(ray.bounds()), inverse_(1.0 / ray.direction) {}

    /// Within `reach` metres of its origin.
    [[nodiscard]] bool mayEnter(const Box& box, double reach) const {
        constexpr double kShortRayMetres = 4.0; // Up to here, the box around the ray is as good as the ray.
        return box.overlaps(bounds_) && (ray_.length < kShortRayMetres || crossesSlabs(box, reach));
    }

private:
    [[nodiscard]] bool crossesSlabs(const Box& box, double reach) const {
        constexpr double kSlack = 1e-6; // m, for rounding.
        const Vec3 toLow = (Vec3(box.low) - kSlack - ray_.origin) * inverse_;
        const Vec3 toHigh = (Vec3(box.high) + kSlack - ray_.origin) * inverse_;
        const Vec3 enter = glm::min(toLow, toHigh);
        const Vec3 leave = glm::max(toLow, toHigh);
        return std::max({enter.x, enter.y, enter.z, 0.0}) <= std::min({leave.x, leave.y, leave.z, reach});
    }

    Ray ray_;
    Box bounds_;
    Vec3 inverse_;
};

} // namespace camber
