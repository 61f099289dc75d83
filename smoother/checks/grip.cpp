// Where the tyres cannot do what the slope, the bank or a boost pad asks of them.

#include "course/vectors.hpp"
#include "smoother/checks/finders.hpp"

#include <glm/trigonometric.hpp>

namespace camber {
namespace {

/// Of an ordinary car's grip. A road that takes less than this to stand on needs no closer look.
constexpr double kHarmlessTiltShare = 0.3;
/// Of its side grip. A bank that takes more leaves too little to steer and drive with.
constexpr float kMaxBankShare = 0.85F;
/// m/s. Any slower, and one slip of the wheels stops a car on a hill.
constexpr double kStallSpeed = 3.0;
/// m/s². With any less to spare, it hardly gets away from such a speed.
constexpr double kMinPull = 0.25;

bool isHarmless(const Segment& segment, const PointCar& car) {
    const double tangent = kHarmlessTiltShare * car.sideGrip(segment.surface);
    return segment.gap || (squared(segment.up.y) * (1.0 + squared(tangent)) > 1.0 && segment.up.y > 0.0F &&
                           propertiesOf(segment.surface).boost == 0.0);
}

float degreesOf(float sine) {
    return glm::degrees(std::asin(std::min(std::abs(sine), 1.0F)));
}

bool hasWallBelow(const Segment& segment) {
    return segment.left().y > 0.0F ? segment.rightWall : segment.leftWall;
}

/// Whether the bank carries even the fast car further than the road is wide, with no wall to catch it.
bool slidesOff(const Segment& segment, float speed, float grip, Drift& drift) {
    // Entered at the low edge and aimed up the bank, a car stays on for twice as long, and so drifts four times as far.
    constexpr float kWidthsOfDrift = 4.0F;
    const float unheld = hasWallBelow(segment) ? 0.0F : unheldAcceleration(segment, speed, grip);
    drift.add(unheld, segment.length / speed);
    return drift.metres > kWidthsOfDrift * 2.0F * segment.halfWidth;
}

/// Whether a car that enters the segment at a speed is left with no more than `stallSpeed`, and gains under `minPull`
/// at full throttle.
bool stalls(const Segment& segment, double speed, const SpeedProfile& profile, double stallSpeed, double minPull) {
    const PointCar& car = profile.car();
    const PathPoint path = profile.pathOver(segment);
    const double gaining = car.driving(path, speed) + car.coasting(path, speed);
    return gaining < minPull && speedAfter(speed, std::min(gaining, 0.0), segment.length) <= stallSpeed;
}

/// Whether a car gains speed on full brakes, and must so enter the segment at a crawl to make the bends beyond.
bool runsAway(const Segment& segment, double safeSpeed, const SpeedProfile& profile) {
    const PointCar& car = profile.car();
    const PathPoint path = profile.pathOver(segment);
    return safeSpeed <= kCrawlSpeed && car.braking(path, safeSpeed) < car.coasting(path, safeSpeed);
}

} // namespace

void findLossOfGrip(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
                    std::vector<RawProblem>& problems) {
    WorstOfStretch slides(ProblemKind::Slide, problems);
    WorstOfStretch stallings(ProblemKind::Stall, problems);
    WorstOfStretch runaways(ProblemKind::Runaway, problems);
    Drift drift;
    for (std::size_t index = 0; index < road.segments.size(); ++index) {
        const Segment& segment = road.segments[index];
        if (isHarmless(segment, ordinary.car())) {
            drift = {};
            continue;
        }
        const SegmentSpeeds speeds = ordinary.at(index);
        const float bank = degreesOf(segment.left().y);
        const float slope = degreesOf(segment.forward.y);
        const float grip = kMaxBankShare * ordinary.gripOn(segment.surface);
        if (!segment.inStunt && unheldAcceleration(segment, speeds.reached, grip) > 0.0F) {
            slides.note(segment, bank,
                        errorIf(slidesOff(segment, fast.at(index).reached, fast.gripOn(segment.surface), drift)), bank);
        } else {
            drift = {};
        }
        if (!segment.inStunt && segment.forward.y > 0.0F &&
            stalls(segment, speeds.reached, ordinary, kStallSpeed, kMinPull)) {
            stallings.note(segment, slope, errorIf(stalls(segment, fast.at(index).reached, fast, 0.0, 0.0)), slope);
        }
        if (!segment.inStunt && runsAway(segment, speeds.safe, ordinary)) {
            runaways.note(segment, slope, Severity::Warning, slope);
        }
    }
}

} // namespace camber
