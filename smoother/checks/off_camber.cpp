// Between two bends that turn opposite ways, some road must lean the wrong way. So only the corners, whose banks were
// typed, are judged.

#include "smoother/checks/finders.hpp"

#include <glm/trigonometric.hpp>

namespace camber {
namespace {

constexpr double kMaxCrossfallDegrees = 5.0; ///< Real roads lean up to this much, either way, to drain.
constexpr float kStraightMetres = 500.0F;    ///< The radius from which a road has no inside to lean toward,
constexpr double kStraightDegrees = 15.0;    ///< unless its corners turn by this much.

/// Degrees to the left, seen from above, between the chords that meet at a kept corner.
double turnAtCorner(const Track& track, std::size_t corner) {
    const std::size_t spans = track.spans.size();
    const glm::dvec3 here = track.centre(corner * track.stepsPerSpan());
    const glm::dvec3 in = here - glm::dvec3(track.centre((corner + spans - 1) % spans * track.stepsPerSpan()));
    const glm::dvec3 out = glm::dvec3(track.centre((corner + 1) * track.stepsPerSpan())) - here;
    return glm::degrees(std::atan2(in.z * out.x - in.x * out.z, in.x * out.x + in.z * out.z));
}

} // namespace

void findOffCamber(std::span<const Corner> corners, std::span<const std::size_t> cornerOfSpan, const Track& track,
                   const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    std::size_t index = 0;
    for (std::size_t corner = track.closed ? 0 : 1; corner < track.spans.size(); ++corner) {
        const double bank = std::remainder(corners[cornerOfSpan[corner]].bank, 360.0);
        if (std::abs(bank) <= kMaxCrossfallDegrees ||
            (corner > 0 && cornerOfSpan[corner - 1] == cornerOfSpan[corner])) {
            continue;
        }
        const std::size_t row = corner * track.stepsPerSpan();
        while (index + 1 < road.segments.size() && road.segments[index].row < row) {
            ++index;
        }
        const Segment& segment = road.segments[index];
        const double turn = turnAtCorner(track, corner);
        const bool isBend = std::abs(segment.bend) * kStraightMetres > 1.0F || std::abs(turn) > kStraightDegrees;
        // A positive bank raises the left edge, which is the inside of a left turn.
        if (isBend && turn * bank > 0.0 && segment.bend * bank > 0.0 && !segment.inStunt && !segment.gap) {
            problems.push_back({bank > 0.0 ? ProblemKind::OffCamberLeft : ProblemKind::OffCamberRight,
                                Severity::Warning, row, static_cast<float>(std::abs(bank))});
        }
    }
}

} // namespace camber
