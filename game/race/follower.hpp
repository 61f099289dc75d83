#pragma once

#include "course/centre_line.hpp"
#include "game/physics/chassis.hpp"

namespace camber {

/// m along the centre line to the piece of road nearest a point, looking at all of it.
[[nodiscard]] double distanceNearest(const Track& track, const Vec3& point);

/// Follows a car along the road from step to step, so that bridges and hairpins never confuse it.
class Follower {
public:
    void reset(const Track& track, double distance, const Vec3& position);

    /// Returns the metres gained; negative backwards.
    double follow(const Track& track, const Chassis& chassis);

    [[nodiscard]] double distance() const { return distance_; } ///< m along the centre line.
    [[nodiscard]] const RoadFrame& frame() const { return frame_; }
    [[nodiscard]] double offset() const { return offset_; } ///< m to the right of the centre line.
    /// The point of the road, or of a gap's chord, that is nearest the car.
    [[nodiscard]] Vec3 nearest() const;

private:
    void slideTo(const Track& track, const Vec3& position);

    std::size_t step_ = 0;
    double distance_ = 0.0;
    double offset_ = 0.0;
    RoadFrame frame_;
};

} // namespace camber
