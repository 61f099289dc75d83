// What is too sharp for a car at one spot. The errors are for a car about 4 m long with 0.2 m under its floor.

#include "smoother/checks/problem_kinds.hpp"
#include "smoother/checks/speed.hpp"

#include <glm/trigonometric.hpp>

namespace camber {
namespace {

constexpr float kTurningCircleMetres = 5.5F; ///< The radius of the outer front wheel's path at full lock.
constexpr float kSteepSine = 0.4226F;        ///< Of 25°.
constexpr float kGroundingMetres = 6.0F;     ///< On a tighter crest or dip, the floor or the bumpers touch.
constexpr float kHarshCrestMetres = 60.0F;   ///< A car takes off from about 90 km/h.
constexpr float kHarshDipMetres = 25.0F;
constexpr float kHarshCrestLoad = 2.0F * kCheckGravity;
constexpr float kHarshDipLoad = 4.0F * kCheckGravity;
constexpr float kWheelLiftTwist = 0.06F; ///< Radians a metre: all of the suspension's travel.
constexpr float kGroundingTwist = 0.18F;

/// Reports a stretch of bad segments once, at its worst.
class WorstOfStretch {
public:
    WorstOfStretch(ProblemKind kind, std::vector<RawProblem>& problems) : kind_(kind), problems_(problems) {}

    void note(const Segment& segment, float badness, bool isError, float value, float other = 0.0F) {
        const RawProblem raw = {kind_, isError ? Severity::Error : Severity::Warning, segment.row, value, other};
        if (&segment != following_) {
            index_ = problems_.size();
            problems_.push_back(raw);
            badness_ = badness;
        } else if (std::pair(raw.severity, badness) > std::pair(problems_[index_].severity, badness_)) {
            problems_[index_] = raw;
            badness_ = badness;
        }
        following_ = &segment + 1;
    }

private:
    ProblemKind kind_;
    std::vector<RawProblem>& problems_;
    const Segment* following_ = nullptr;
    std::size_t index_ = 0;
    float badness_ = 0.0F;
};

/// A ramp or a landing may be steeper than a hill, since a car crosses it in a moment.
bool isPartOfJump(const Buffer<Segment>& segments, std::size_t index) {
    constexpr float kLongestRampMetres = 40.0F;
    for (const std::ptrdiff_t direction : {-1, 1}) {
        float distance = 0.0F;
        for (std::size_t at = index; at < segments.size() && distance < kLongestRampMetres; at += direction) {
            if (segments[at].gap) {
                return true;
            }
            distance += segments[at].length;
        }
    }
    return false;
}

} // namespace

void findSharpShapes(const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    WorstOfStretch bends(ProblemKind::TightBend, problems);
    WorstOfStretch slopes(ProblemKind::Slope, problems);
    WorstOfStretch crests(ProblemKind::Crest, problems);
    WorstOfStretch dips(ProblemKind::Dip, problems);
    WorstOfStretch twists(ProblemKind::Twist, problems);
    for (std::size_t index = 0; index < road.segments.size(); ++index) {
        const Segment& segment = road.segments[index];
        if (segment.gap) {
            continue;
        }
        if (const float bend = std::abs(segment.bend); bend * 2.0F * segment.halfWidth > 1.0F) {
            bends.note(segment, bend, 1.0F / bend + segment.halfWidth < kTurningCircleMetres, 1.0F / bend,
                       2.0F * segment.halfWidth);
        }
        const float sine = std::min(std::abs(segment.forward.y), 1.0F);
        if (sine > kSteepSine && !segment.inStunt && (sine > kSteepestHold || !isPartOfJump(road.segments, index))) {
            slopes.note(segment, sine, sine > kSteepestHold, glm::degrees(std::asin(sine)));
        }
        const float load = segment.speed * segment.speed * segment.sag;
        const bool grounds = std::abs(segment.sag) * kGroundingMetres > 1.0F;
        if (segment.sag * kHarshCrestMetres < -1.0F && (grounds || (load < -kHarshCrestLoad && !segment.inStunt))) {
            crests.note(segment, -segment.sag, grounds, -1.0F / segment.sag,
                        kKilometresAnHour * std::sqrt(-kCheckGravity / segment.sag));
        }
        if (segment.sag * kHarshDipMetres > 1.0F && (grounds || (load > kHarshDipLoad && !segment.inStunt))) {
            dips.note(segment, segment.sag, grounds, 1.0F / segment.sag, 1.0F + load / kCheckGravity);
        }
        if (segment.twist > (segment.inStunt ? kGroundingTwist : kWheelLiftTwist)) {
            twists.note(segment, segment.twist, segment.twist > kGroundingTwist, glm::degrees(segment.twist));
        }
    }
}

} // namespace camber
