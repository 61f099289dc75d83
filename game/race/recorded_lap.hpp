#pragma once

#include "game/physics/pose.hpp"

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

} // namespace camber
