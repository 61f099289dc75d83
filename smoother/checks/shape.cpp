// What is too sharp for a car at one spot. The errors are for a car about 4 m long with 0.2 m under its floor.

#include "smoother/checks/findings.hpp"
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

/// Reports a stretch of bad steps once, at its worst.
class WorstOfStretch {
public:
    WorstOfStretch(Flaw flaw, std::vector<Finding>& findings) : flaw_(flaw), findings_(findings) {}

    void note(const Step& step, float badness, bool isError, float value, float other = 0.0F) {
        const Finding finding = {flaw_, isError ? Severity::Error : Severity::Warning, step.row, value, other};
        if (&step != following_) {
            index_ = findings_.size();
            findings_.push_back(finding);
            badness_ = badness;
        } else if (std::pair(finding.severity, badness) > std::pair(findings_[index_].severity, badness_)) {
            findings_[index_] = finding;
            badness_ = badness;
        }
        following_ = &step + 1;
    }

private:
    Flaw flaw_;
    std::vector<Finding>& findings_;
    const Step* following_ = nullptr;
    std::size_t index_ = 0;
    float badness_ = 0.0F;
};

/// A ramp or a landing may be steeper than a hill, since a car crosses it in a moment.
bool isPartOfJump(const Buffer<Step>& steps, std::size_t index) {
    constexpr float kLongestRampMetres = 40.0F;
    for (const std::ptrdiff_t direction : {-1, 1}) {
        float distance = 0.0F;
        for (std::size_t at = index; at < steps.size() && distance < kLongestRampMetres; at += direction) {
            if (steps[at].gap) {
                return true;
            }
            distance += steps[at].length;
        }
    }
    return false;
}

} // namespace

void findSharpShapes(const RoadSteps& road, std::vector<Finding>& findings) {
    WorstOfStretch bends(Flaw::TightBend, findings);
    WorstOfStretch slopes(Flaw::Slope, findings);
    WorstOfStretch crests(Flaw::Crest, findings);
    WorstOfStretch dips(Flaw::Dip, findings);
    WorstOfStretch twists(Flaw::Twist, findings);
    for (std::size_t index = 0; index < road.steps.size(); ++index) {
        const Step& step = road.steps[index];
        if (step.gap) {
            continue;
        }
        if (const float bend = std::abs(step.bend); bend * 2.0F * step.halfWidth > 1.0F) {
            bends.note(step, bend, 1.0F / bend + step.halfWidth < kTurningCircleMetres, 1.0F / bend,
                       2.0F * step.halfWidth);
        }
        const float sine = std::min(std::abs(step.forward.y), 1.0F);
        if (sine > kSteepSine && !step.inStunt && (sine > kSteepestHold || !isPartOfJump(road.steps, index))) {
            slopes.note(step, sine, sine > kSteepestHold, glm::degrees(std::asin(sine)));
        }
        const float load = step.speed * step.speed * step.sag;
        const bool grounds = std::abs(step.sag) * kGroundingMetres > 1.0F;
        if (step.sag * kHarshCrestMetres < -1.0F && (grounds || (load < -kHarshCrestLoad && !step.inStunt))) {
            crests.note(step, -step.sag, grounds, -1.0F / step.sag,
                        kKilometresAnHour * std::sqrt(-kCheckGravity / step.sag));
        }
        if (step.sag * kHarshDipMetres > 1.0F && (grounds || (load > kHarshDipLoad && !step.inStunt))) {
            dips.note(step, step.sag, grounds, 1.0F / step.sag, 1.0F + load / kCheckGravity);
        }
        if (step.twist > (step.inStunt ? kGroundingTwist : kWheelLiftTwist)) {
            twists.note(step, step.twist, step.twist > kGroundingTwist, glm::degrees(step.twist));
        }
    }
}

} // namespace camber
