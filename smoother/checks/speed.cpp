#include "smoother/checks/speed.hpp"

#include <algorithm>

namespace camber {
namespace {

// Squares of speeds grow in proportion to distance, so the passes work in those.
constexpr float kTopSquared = kCheckTopSpeed * kCheckTopSpeed;
constexpr float kCrawlSquared = 1.0F;

float squaredCorneringSpeed(const Step& step) {
    const float unheldBend = std::abs(step.bend) - std::max(step.sag, 0.0F);
    if (step.gap || step.up.y < kSteepestHold || unheldBend <= 0.0F) {
        return kTopSquared;
    }
    const float grip = kCheckGravity * (step.up.y - (step.bend > 0.0F ? step.left().y : -step.left().y));
    return std::clamp(grip / unheldBend, kCrawlSquared, kTopSquared);
}

/// Over the step at full throttle, if `direction` is 1; if it is -1, backwards from its end under full braking.
float squaredSpeedAfter(const Step& step, float squared, float direction) {
    const float load = step.gap ? 0.0F : squared * step.sag + kCheckGravity * step.up.y;
    const float push = std::clamp(load, 0.0F, kCheckGravity) - direction * kCheckGravity * step.forward.y;
    return std::max(squared + 2.0F * push * step.length, kCrawlSquared);
}

/// Lowers each speed to what the steps before it allow. A closed track goes round again until nothing changes.
template <typename Iterator>
void limitSpeeds(Iterator first, Iterator last, bool closed, float direction) {
    float squared = closed || direction < 0.0F ? kTopSquared : kCrawlSquared;
    for (int lap = 0; lap < (closed ? 2 : 1); ++lap) {
        for (Iterator step = first; step != last && (lap == 0 || squared < step->speed); ++step) {
            // What follows a jump is no reason to take it slowly.
            squared = step->gap && direction < 0.0F ? kTopSquared : squared;
            step->speed = std::min(step->speed, squared);
            squared = squaredSpeedAfter(*step, step->speed, direction);
        }
    }
}

} // namespace

void planSpeeds(RoadSteps& road) {
    for (Step& step : road.steps) {
        step.speed = squaredCorneringSpeed(step);
    }
    limitSpeeds(road.steps.rbegin(), road.steps.rend(), road.closed, -1.0F);
    limitSpeeds(road.steps.begin(), road.steps.end(), road.closed, 1.0F);
    for (Step& step : road.steps) {
        step.speed = std::sqrt(step.speed);
    }
}

} // namespace camber
