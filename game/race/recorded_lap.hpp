#pragma once

#include "game/physics/pose.hpp"

#include <optional>
#include <vector>

namespace camber {

/// A lap as poses, not inputs, so that it outlives changes to the physics.
struct RecordedLap {
    double seconds = 0.0;
    double interval = 0.0;        ///< Seconds between poses.
    std::vector<Pose> poses = {}; ///< Of the centre of mass, from the lap's start. Never empty.

    /// Held at the last pose once the lap is over.
    [[nodiscard]] Pose poseAt(double time) const;
};

/// Records one car's laps, and keeps the best.
class LapRecorder {
public:
    explicit LapRecorder(std::optional<RecordedLap> best) : best_(std::move(best)) {}

    /// Call before each time step.
    void record(const Pose& pose);
    void endLap(double seconds);
    /// Ends a lap that cannot be the best.
    void discardLap();

    [[nodiscard]] const std::optional<RecordedLap>& best() const { return best_; }

private:
    std::optional<RecordedLap> best_;
    std::vector<Pose> poses_;
    long timeSteps_ = 0;
};

} // namespace camber
