// How a robot with a skill races. When two cars are near, each keeps to a line in its own half of the road, so that
// both know where the other will be; the quicker one then gets by where it brakes later or pulls harder.
#pragma once

#include "game/race/line_book.hpp"
#include "game/race/traffic.hpp"

namespace camber {

/// The least between the centres of cars in the two lanes.
inline constexpr double kLaneGapMetres = 3.1;

class Racecraft {
public:
    /// On the grid, or wherever the car has been set down: it keeps to its side until the first bend.
    void start(const Lines& lines, const Rival& self, long here);

    /// Chooses the lane, and says what the others leave to the car. The arguments are as for roomAmong().
    [[nodiscard]] Room update(const Lines& lines, std::span<const Rival> cars, std::size_t self, long here,
                              double braking);

    [[nodiscard]] Lane lane() const { return lane_; }

private:
    [[nodiscard]] std::optional<Lane> laneFor(const Lines& lines, const Rival& me, const Rival& other, long here) const;

    Lane lane_ = Lane::Racing;
    double metresToHold_ = 0.0; ///< Before it goes back to the racing line, if nothing else asks for a lane.
    double secondsInLane_ = 0.0;
    long lookedFrom_ = -1; ///< The station from which it last looked for stunts.
    bool isNearStunt_ = false;
};

} // namespace camber
