#pragma once

#include "game/race/race.hpp"

#include <deque>

namespace camber {

/// The last minutes of a race, as poses.
class ReplayTape {
public:
    /// A car at one moment of it.
    struct Moment {
        CarState state = {};      ///< Only what is seen and heard of it is filled in.
        double lapDistance = 0.0; ///< As in Standing.
    };

    /// Call after each time step.
    void record(const Race& race);

    [[nodiscard]] double seconds() const;
    /// `time` is from the tape's start, and is held to its ends. The tape must not be empty.
    [[nodiscard]] Moment at(const World& world, std::size_t car, double time) const;

private:
    struct Sample {
        glm::vec3 position;
        glm::quat orientation;
        std::array<float, kWheelCount> hubHeights;
        float steerAngle;
        float slowing; ///< N, along the car.
        float rpm;
        float engineLoad;
        float lapDistance;
        int placings;
    };

    std::size_t cars_ = 1;
    long steps_ = 0;
    std::deque<Sample> samples_; ///< Every car's for one moment, and then for the next.
};

} // namespace camber
