#pragma once

#include "course/branch_map.hpp"
#include "course/vectors.hpp"

namespace camber {

/// One spell away from the road, and whether it was a short cut.
class Excursion {
public:
    Excursion() = default;
    /// The car was last on a road at this place and position.
    Excursion(const RoadPlace& place, const Vec3& position) : from_(place), position_(position) {}

    /// Call after each time step, with the metres of the lap that it gained.
    void extend(const Vec3& position, double gained);

    /// m by which the car's way to `now` has been shorter than the way by road. 0 if that is too little to call a cut.
    [[nodiscard]] double metresCut(const BranchMap& map, const RoadPlace& now) const;

private:
    RoadPlace from_;
    Vec3 position_ = {0.0, 0.0, 0.0};
    double gained_ = 0.0; ///< m of the lap.
    double driven_ = 0.0; ///< m
};

} // namespace camber
