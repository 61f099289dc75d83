// What is too sharp for a car at one spot. The errors are for a car about 4 m long with 0.2 m under its floor.

#include "smoother/checks/finders.hpp"

#include <glm/trigonometric.hpp>

namespace camber {
namespace {

constexpr float kSteepSine = 0.4226F;        ///< Of 25°.
constexpr float kCliffSine = 0.7547F;        ///< Of 49°, which is past the grip of any tyre.
constexpr float kLongestCliffMetres = 50.0F; ///< Speed takes a car up or down a shorter one.
constexpr float kScrapingMetres = 6.0F;      ///< On a tighter crest or dip, the floor or the bumpers touch.
constexpr float kGroundingMetres = 2.5F;     ///< On one tighter still, they stop the car.
constexpr float kHarshCrestMetres = 60.0F;   ///< A car takes off from about 90 km/h.
constexpr float kHarshDipMetres = 25.0F;
constexpr float kHarshCrestLoad = 2.0F * kCheckGravity;
constexpr float kHarshDipLoad = 4.0F * kCheckGravity;
constexpr float kWheelLiftTwist = 0.06F; ///< Radians a metre: all of the suspension's travel.
constexpr float kScrapingTwist = 0.18F;
constexpr float kGroundingTwist = 0.45F;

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

void findSharpShapes(const SegmentedRoad& road, SpeedProfile& speeds, std::vector<RawProblem>& problems) {
    WorstOfStretch slopes(ProblemKind::Slope, problems);
    WorstOfStretch crests(ProblemKind::Crest, problems);
    WorstOfStretch dips(ProblemKind::Dip, problems);
    WorstOfStretch twists(ProblemKind::Twist, problems);
    float cliff = 0.0F; // m of road, up to here, that is too steep for the tyres to hold.
    for (std::size_t index = 0; index < road.segments.size(); ++index) {
        const Segment& segment = road.segments[index];
        if (segment.gap) {
            continue;
        }
        const float sine = std::min(std::abs(segment.forward.y), 1.0F);
        cliff = sine > kCliffSine ? cliff + segment.length : 0.0F;
        if (sine > kSteepSine && !segment.inStunt && (sine > kSteepestHold || !isPartOfJump(road.segments, index))) {
            slopes.note(segment, sine, errorIf(cliff > kLongestCliffMetres), glm::degrees(std::asin(sine)));
        }
        const auto load = [&] { return segment.sag * speeds.at(index).reached * speeds.at(index).reached; };
        const float sag = std::abs(segment.sag);
        // In a hairpin a car keeps well outside the centre line, where the road is gentler.
        const bool isUnderCar = std::abs(segment.bend) * 2.0F * segment.halfWidth < 1.0F;
        const Severity ofSag = errorIf(isUnderCar && sag * kGroundingMetres > 1.0F);
        const bool scrapes = sag * kScrapingMetres > 1.0F;
        if (segment.sag * kHarshCrestMetres < -1.0F && (scrapes || (!segment.inStunt && load() < -kHarshCrestLoad))) {
            crests.note(segment, sag, ofSag, 1.0F / sag, kKilometresAnHour * std::sqrt(kCheckGravity / sag));
        }
        if (segment.sag * kHarshDipMetres > 1.0F && (scrapes || (!segment.inStunt && load() > kHarshDipLoad))) {
            dips.note(segment, sag, ofSag, 1.0F / sag, 1.0F + load() / kCheckGravity);
        }
        if (segment.twist > (segment.inStunt ? kScrapingTwist : kWheelLiftTwist)) {
            twists.note(segment, segment.twist, errorIf(isUnderCar && segment.twist > kGroundingTwist),
                        glm::degrees(segment.twist));
        }
    }
}

} // namespace camber
