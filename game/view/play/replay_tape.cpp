#include "game/view/play/replay_tape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

constexpr long kStepsPerSample = static_cast<long>(kTimeStepsPerSecond) / 20;
constexpr double kTapeSampleSeconds = static_cast<double>(kStepsPerSample) * kTimeStep;
constexpr double kLongestTapeSeconds = 600.0; ///< 13 MB for 16 cars.

} // namespace

void ReplayTape::record(const Race& race) {
    if (race.phase() == RacePhase::Countdown || race.phase() == RacePhase::Finished ||
        steps_++ % kStepsPerSample != 0) {
        return;
    }
    cars_ = race.world().carCount();
    for (std::size_t car = 0; car < cars_; ++car) {
        const CarState& state = race.world().state(car);
        Sample sample{glm::vec3(state.pose.position),
                      glm::quat(state.pose.orientation),
                      {},
                      static_cast<float>(state.wheels[0].steerAngle),
                      static_cast<float>(-glm::dot(state.forces.friction, state.pose.forward())),
                      static_cast<float>(state.rpm),
                      static_cast<float>(state.engineLoad),
                      static_cast<float>(race.standing(car).lapDistance),
                      race.standing(car).placings};
        for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
            sample.hubHeights[wheel] = static_cast<float>(state.wheels[wheel].hub.y);
        }
        samples_.push_back(sample);
    }
    if (seconds() > kLongestTapeSeconds) {
        samples_.erase(samples_.begin(), samples_.begin() + static_cast<std::ptrdiff_t>(cars_));
    }
}

double ReplayTape::seconds() const {
    const std::size_t moments = samples_.size() / cars_;
    return moments > 0 ? static_cast<double>(moments - 1) * kTapeSampleSeconds : 0.0;
}

ReplayTape::Moment ReplayTape::at(const World& world, std::size_t car, double time) const {
    const std::size_t last = samples_.size() / cars_ - 1;
    const double place = std::clamp(time / kTapeSampleSeconds, 0.0, static_cast<double>(last));
    const std::size_t index = static_cast<std::size_t>(place);
    const Sample& from = samples_[index * cars_ + car];
    const Sample& next = samples_[std::min(index + 1, last) * cars_ + car];
    // A car that was put back does not slide there.
    const Sample& to = next.placings == from.placings ? next : from;
    const double share = place - static_cast<double>(index);

    Moment moment{.lapDistance = from.lapDistance};
    CarState& state = moment.state;
    state.pose = between(Pose{from.position, glm::normalize(Quat(from.orientation))},
                         Pose{to.position, glm::normalize(Quat(to.orientation))}, share);
    state.velocity = Vec3(to.position - from.position) / kTapeSampleSeconds;
    state.forces.friction = state.pose.forward() * -static_cast<double>(from.slowing);
    state.rpm = from.rpm;
    state.engineLoad = from.engineLoad;
    const CarSpec& spec = world.setup(car).spec;
    const double rolled = from.lapDistance + share * kTapeSampleSeconds * state.forwardSpeed();
    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
        WheelState& shown = state.wheels[wheel];
        shown.hub = spec.restingHub(wheel);
        shown.steerAngle = isFrontWheel(wheel) ? from.steerAngle : 0.0;
        shown.hub.y = from.hubHeights[wheel];
        shown.spinAngle = std::remainder(rolled / spec.wheels.radius, 2.0 * std::numbers::pi);
    }
    return moment;
}

} // namespace camber
