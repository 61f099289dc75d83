// Loops, corkscrews, wall rides and jumps: what only speed gets a car through.

#include "smoother/checks/finders.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kNearlyLevelCosine = 0.996F; ///< Of 5°.
constexpr float kOnItsSideSine = 0.5F;       ///< Of the bank; a road that is steep with less is a hill or a loop.
constexpr float kOverhangCosine = -0.1F;     ///< Of 96°, which is past any cliff.
constexpr float kIntoLoopSag = 0.02F;        ///< 1/m. Level road that curves up more is the foot of a loop.
/// How far a car may fall or slide from its line and still be caught by the road.
constexpr float kSafeDriftMetres = 1.5F;
/// How far below the landing's edge the tyres may arrive.
constexpr float kLandingLipMetres = 0.3F;
/// Of the speed that an ordinary car reaches: with this, a jump has room for the whole car and a late throttle.
constexpr float kTakeOffShare = 0.95F;
/// The tangent of how far to either side a driver can aim a jump.
constexpr float kAimTangent = 0.18F;

/// Upside down or on its side. A hill is neither, however steep.
bool needsSpeed(const Segment& segment) {
    return !segment.gap && segment.up.y < kSteepestHold &&
           (segment.up.y < kOverhangCosine || std::abs(segment.left().y) > kOnItsSideSine);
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

/// Where a car is first carried too far from its line, in the stunt that starts at `first`.
std::optional<std::size_t> fallFrom(const Buffer<Segment>& segments, std::size_t first, SpeedProfile& speeds) {
    Drift drift;
    for (std::size_t index = first; index < segments.size() && segments[index].inStunt; ++index) {
        const Segment& segment = segments[index];
        const float speed = speeds.at(index).reached;
        const float grip = speeds.gripOn(segment.surface);
        drift.add(needsSpeed(segment) ? unheldAcceleration(segment, speed, grip) : 0.0F, segment.length / speed);
        if (drift.metres > kSafeDriftMetres) {
            return index;
        }
    }
    return std::nullopt;
}

/// Degrees from level.
float tiltOf(const Segment& segment) {
    return glm::degrees(std::acos(std::clamp(segment.up.y, -1.0F, 1.0F)));
}

void findFalls(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
               std::vector<RawProblem>& problems) {
    const Buffer<Segment>& segments = road.segments;
    for (std::size_t first = 0; first < segments.size(); ++first) {
        if (!segments[first].inStunt || (first > 0 && segments[first - 1].inStunt)) {
            continue;
        }
        for (SpeedProfile* speeds : {&fast, &ordinary}) {
            std::optional<std::size_t> at = fallFrom(segments, first, *speeds);
            if (!at) {
                continue;
            }
            const float speed = kKilometresAnHour * speeds->at(*at).reached;
            // A bank is told at its steepest, which is where it was typed.
            while (*at + 1 < segments.size() && segments[*at + 1].up.y < segments[*at].up.y &&
                   std::abs(segments[*at].left().y) > kOnItsSideSine) {
                ++*at;
            }
            problems.push_back(
                {ProblemKind::Fall, errorIf(speeds == &fast), segments[*at].row, tiltOf(segments[*at]), speed});
            break;
        }
    }
}

void findUnclearedGaps(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
                       std::vector<RawProblem>& problems) {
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
            continue;
        }
        const Segment& farSide = segments[landing % count];
        for (SpeedProfile* speeds : {&fast, &ordinary}) {
            const float speed = speeds->at((lip + 1) % count).reached;
            if (!canClear(segments[lip], speeds == &fast ? speed : kTakeOffShare * speed, farSide)) {
                problems.push_back({ProblemKind::Gap, errorIf(speeds == &fast), flight.row,
                                    glm::distance(flight.start, farSide.start), kKilometresAnHour * speed});
                break;
            }
        }
    }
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
                if (isEnd || next.inStunt || next.gap || (next.up.y > kNearlyLevelCosine && next.sag < kIntoLoopSag)) {
                    break;
                }
            }
        }
    }
}

void findFailedStunts(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
                      std::vector<RawProblem>& problems) {
    findFalls(road, fast, ordinary, problems);
    findUnclearedGaps(road, fast, ordinary, problems);
}

} // namespace camber
