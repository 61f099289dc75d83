// Loops, corkscrews, wall rides and jumps: what only speed gets a car through.

#include "smoother/checks/problem_kinds.hpp"
#include "smoother/checks/speed.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kNearlyLevelCosine = 0.996F; ///< Of 5°.
/// How far a car may fall or slide from its line and still be caught by the road.
constexpr float kSafeDriftMetres = 1.5F;
/// How far below the landing's edge the tyres may arrive.
constexpr float kLandingLipMetres = 0.3F;
/// The tangent of how far to either side a driver can aim a jump.
constexpr float kAimTangent = 0.18F;

/// Upside down or on its side. A hill is neither, however steep.
bool needsSpeed(const Segment& segment) {
    return !segment.gap && segment.up.y < kSteepestHold && (segment.up.y < -0.1F || std::abs(segment.left().y) > 0.5F);
}

/// m/s² that the tyres cannot supply, at the best speed that the car can have.
float unheldAcceleration(const Segment& segment) {
    const float sideways = kCheckGravity * segment.left().y;
    const auto shortfall = [&](float squared) {
        const float load = squared * segment.sag + kCheckGravity * segment.up.y;
        const float side = std::abs(squared * segment.bend + sideways);
        return load < 0.0F ? std::hypot(load, side) : side - load;
    };
    const float fastest = segment.speed * segment.speed;
    const float balanced = segment.bend == 0.0F ? 0.0F : std::clamp(-sideways / segment.bend, 0.0F, fastest);
    return std::min(shortfall(fastest), shortfall(balanced));
}

bool canClear(const Segment& lip, float speed, const Segment& landing) {
    const glm::vec3 way = landing.start - lip.end();
    const glm::vec2 flat = {way.x, way.z};
    const float level = std::max(std::hypot(lip.forward.x, lip.forward.z), 1e-3F);
    const glm::vec2 heading = glm::vec2(lip.forward.x, lip.forward.z) / level;
    const float ahead = glm::dot(flat, heading);
    const float aside = glm::length(flat - ahead * heading);
    const float seconds = std::max(ahead, 0.0F) / (speed * level);
    const float rise = seconds * (speed * lip.forward.y - 0.5F * kCheckGravity * seconds);
    return ahead > -landing.halfWidth && aside <= lip.halfWidth + landing.halfWidth + kAimTangent * ahead &&
           rise >= way.y - kLandingLipMetres;
}

} // namespace

void markStunts(SegmentedRoad& road) {
    const std::size_t count = road.segments.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (road.segments[index].inStunt || !needsSpeed(road.segments[index])) {
            continue;
        }
        // The stunt takes in its way in and out: as far as the road is tilted, or still curves up into it.
        for (const std::size_t direction : {count - 1, std::size_t{1}}) {
            for (std::size_t at = index;;) {
                road.segments[at].inStunt = true;
                const bool isEnd = !road.closed && at == (direction == 1 ? count - 1 : 0);
                at = (at + direction) % count;
                const Segment& next = road.segments[at];
                if (isEnd || next.inStunt || next.gap || (next.up.y > kNearlyLevelCosine && next.sag < 0.02F)) {
                    break;
                }
            }
        }
    }
}

void findFalls(const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    float driftSpeed = 0.0F;
    float drift = 0.0F;
    bool reported = false;
    for (const Segment& segment : road.segments) {
        const float acceleration = needsSpeed(segment) ? unheldAcceleration(segment) : 0.0F;
        reported = reported && segment.inStunt;
        if (acceleration <= 0.0F) {
            driftSpeed = 0.0F;
            drift = 0.0F;
            continue;
        }
        const float seconds = segment.length / segment.speed;
        drift += seconds * (driftSpeed + 0.5F * acceleration * seconds);
        driftSpeed += acceleration * seconds;
        if (drift > kSafeDriftMetres && !reported) {
            problems.push_back({ProblemKind::Fall, Severity::Error, segment.row,
                                glm::degrees(std::acos(std::max(segment.up.y, -1.0F))),
                                kKilometresAnHour * segment.speed});
            reported = true;
        }
    }
}

void findImpossibleGaps(const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    const Buffer<Segment>& segments = road.segments;
    const std::size_t count = segments.size();
    if (segments.front().gap && (!road.closed || std::ranges::all_of(segments, &Segment::gap))) {
        problems.push_back({ProblemKind::OpenGap, Severity::Error, 0});
    }
    for (std::size_t lip = 0; lip < (road.closed ? count : count - 1); ++lip) {
        const Segment& flight = segments[lip + 1 < count ? lip + 1 : 0];
        if (segments[lip].gap || !flight.gap) {
            continue;
        }
        std::size_t landing = lip + 1;
        while (segments[landing % count].gap) {
            ++landing;
        }
        if (!road.closed && landing >= count) {
            problems.push_back({ProblemKind::OpenGap, Severity::Error, flight.row});
        } else if (!canClear(segments[lip], flight.speed, segments[landing % count])) {
            problems.push_back({ProblemKind::Gap, Severity::Error, flight.row,
                                glm::distance(flight.start, segments[landing % count].start),
                                kKilometresAnHour * flight.speed});
        }
    }
}

} // namespace camber
