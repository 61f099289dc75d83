#pragma once

#include "course/centre_line.hpp"
#include "course/road_place.hpp"
#include "game/physics/car_state.hpp"

namespace camber {

/// Follows a car along one road as it moves, so that bridges and hairpins never confuse it. `track` is always the
/// whole track, and the place says which of its roads.
class Follower {
public:
    /// Finds the place that is abreast of `position`, starting from one near it.
    void reset(const Track& track, const RoadPlace& start, const Vec3& position);

    /// Returns the metres gained along its road; negative backwards. It waits for a car that is far out on the land.
    double follow(const Track& track, const CarState& car);

    [[nodiscard]] const RoadPlace& place() const { return place_; }
    [[nodiscard]] const RoadFrame& frame() const { return frame_; }
    /// The point of the road, or of a gap's chord, that is nearest the car.
    [[nodiscard]] Vec3 nearest() const;

private:
    void slideTo(const Track& road, const Vec3& position);

    std::size_t step_ = 0;
    RoadPlace place_;
    RoadFrame frame_;
};

} // namespace camber
