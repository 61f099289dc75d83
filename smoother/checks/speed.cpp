#include "smoother/checks/speed.hpp"

#include <algorithm>

namespace camber {
namespace {

// Squares of speeds grow in proportion to distance, so the passes work in those.
constexpr float kTopSquared = kCheckTopSpeed * kCheckTopSpeed;
constexpr float kCrawlSquared = 1.0F;

float squaredCorneringSpeed(const Segment& segment) {
    const float unheldBend = std::abs(segment.bend) - std::max(segment.sag, 0.0F);
    if (segment.gap || segment.up.y < kSteepestHold || unheldBend <= 0.0F) {
        return kTopSquared;
    }
    const float grip = kCheckGravity * (segment.up.y - (segment.bend > 0.0F ? segment.left().y : -segment.left().y));
    return std::clamp(grip / unheldBend, kCrawlSquared, kTopSquared);
}

/// Over the segment at full throttle, if `direction` is 1; if it is -1, backwards from its end under full braking.
float squaredSpeedAfter(const Segment& segment, float squared, float direction) {
    const float load = segment.gap ? 0.0F : squared * segment.sag + kCheckGravity * segment.up.y;
    const float push = std::clamp(load, 0.0F, kCheckGravity) - direction * kCheckGravity * segment.forward.y;
    return std::max(squared + 2.0F * push * segment.length, kCrawlSquared);
}

/// Lowers each speed to what the segments before it allow. A closed track goes round again until nothing changes.
template <typename Iterator>
void limitSpeeds(Iterator first, Iterator last, bool closed, float direction) {
    float squared = closed || direction < 0.0F ? kTopSquared : kCrawlSquared;
    for (int lap = 0; lap < (closed ? 2 : 1); ++lap) {
        for (Iterator segment = first; segment != last && (lap == 0 || squared < segment->speed); ++segment) {
            // What follows a jump is no reason to take it slowly.
            squared = segment->gap && direction < 0.0F ? kTopSquared : squared;
            segment->speed = std::min(segment->speed, squared);
            squared = squaredSpeedAfter(*segment, segment->speed, direction);
        }
    }
}

} // namespace

void planSpeeds(SegmentedRoad& road) {
    for (Segment& segment : road.segments) {
        segment.speed = squaredCorneringSpeed(segment);
    }
    limitSpeeds(road.segments.rbegin(), road.segments.rend(), road.closed, -1.0F);
    limitSpeeds(road.segments.begin(), road.segments.end(), road.closed, 1.0F);
    for (Segment& segment : road.segments) {
        segment.speed = std::sqrt(segment.speed);
    }
}

} // namespace camber
