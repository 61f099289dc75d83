// Whether a car's wheels fit on the road.

#include "smoother/checks/car_size.hpp"
#include "smoother/checks/finders.hpp"

#include <numbers>

namespace camber {
namespace {

constexpr float kClearanceMetres = 0.3F; ///< What a driver needs on each side.
/// The radius of the outer front wheel's path at full lock, with a metre in hand.
constexpr float kEasyTurnMetres = 6.0F;
/// The same with so much in hand that a corner, however sharp, is no trouble.
constexpr float kRoomyTurnMetres = 10.0F;
/// The same at the very limit, where a car slides its tail round and hangs a wheel over the edge.
constexpr float kTightestTurnMetres = 3.7F;

/// m of road that a car takes up. In a bend its back wheels cut inside its front ones.
float sweptWidth(const Segment& segment) {
    const float reach = segment.leftWall || segment.rightWall ? kBackAxleToBumperMetres : kWheelbaseMetres;
    return kCarWidthMetres + 0.5F * reach * reach * std::min(std::abs(segment.bend), 1.0F / kEasyTurnMetres);
}

/// The centre line where it passes a row.
struct Joint {
    float angle = 0.0F;  ///< Radians to the left.
    float length = 0.0F; ///< m, from the middle of one step to the middle of the next.
};

/// A row of a closed track may be counted on into the next lap.
Joint jointAt(const Track& track, std::size_t row) {
    const std::size_t steps = track.stepCount();
    if (!track.closed && (row == 0 || row >= steps)) {
        return {};
    }
    const std::size_t here = row % steps;
    const glm::vec3 in = track.centre(here) - track.centre((row + steps - checkStride(track)) % steps);
    const glm::vec3 out = track.centre(here + checkStride(track)) - track.centre(here);
    return {std::atan2(glm::dot(glm::cross(in, out), track.up(here)), glm::dot(in, out)),
            0.5F * (glm::length(in) + glm::length(out))};
}

/// m; the radius of the widest arc through the sharp bend that starts at a row, for a car's outer wheels. It runs from
/// the outer edge, past the inner edge at the apex, and back to the outer edge.
float widestTurnFrom(const Track& track, std::size_t first, float halfWidth) {
    constexpr int kMaxJoints = 64; // Keeps the time linear where corners are very close.
    const float way = std::copysign(1.0F, jointAt(track, first).angle);
    const float spare = std::max(2.0F * halfWidth - kWheelsApartMetres, 0.0F);
    float widest = HUGE_VALF;
    Joint bend;
    for (int count = 0; count < kMaxJoints && bend.angle < std::numbers::pi_v<float>; ++count) {
        const Joint joint = jointAt(track, first + count * checkStride(track));
        if (way * joint.angle * kEasyTurnMetres <= joint.length) {
            break;
        }
        bend = {bend.angle + way * joint.angle, bend.length + joint.length};
        const float cosine = std::max(std::cos(0.5F * bend.angle), 0.0F);
        widest =
            std::min(widest, bend.length / bend.angle + halfWidth + spare * cosine / std::max(1.0F - cosine, 1e-3F));
    }
    return widest;
}

struct Turn {
    float radius = HUGE_VALF; ///< m, of the centre line at its tightest.
    float widest = HUGE_VALF; ///< m; see widestTurnFrom().
};

/// A small corner may lie wholly inside one segment, so where the road turns much, its own rows are measured.
Turn tightestTurnIn(const Track& track, const Buffer<Segment>& segments, std::size_t index) {
    constexpr float kMuchRadians = 0.3F;
    const Segment& segment = segments[index];
    const bool isLast = index + 1 == segments.size();
    const float turned = segments[isLast ? index : index + 1].turned - segments[index > 0 ? index - 1 : 0].turned;
    Turn turn = {.radius = 1.0F / std::max(std::abs(segment.bend), 1e-6F)};
    if ((turned < kMuchRadians && index > 0 && !isLast) || segment.halfWidth > kEasyTurnMetres) {
        return turn;
    }
    const std::size_t end = isLast ? track.stepCount() : segments[index + 1].row;
    for (std::size_t row = segment.row; row < end; row += checkStride(track)) {
        const bool landsHere = row > 0 && track.spanOfStep(row - 1).gap;
        if (const float widest = landsHere ? HUGE_VALF : widestTurnFrom(track, row, segment.halfWidth);
            widest < HUGE_VALF) {
            const Joint joint = jointAt(track, row);
            turn = {std::min(turn.radius, joint.length / std::abs(joint.angle)), std::min(turn.widest, widest)};
        }
    }
    return turn;
}

} // namespace

void findTightPlaces(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    WorstOfStretch bends(ProblemKind::TightBend, problems);
    WorstOfStretch narrows(ProblemKind::Narrow, problems);
    for (std::size_t index = 0; index < road.segments.size(); ++index) {
        const Segment& segment = road.segments[index];
        if (segment.gap) {
            continue;
        }
        const float width = 2.0F * segment.halfWidth;
        if (const Turn turn = tightestTurnIn(track, road.segments, index);
            std::abs(segment.bend) * std::max(width, kEasyTurnMetres) > 1.0F || turn.widest < kRoomyTurnMetres) {
            bends.note(segment, -turn.radius, errorIf(turn.widest < kTightestTurnMetres), turn.radius, width);
        }
        if (const float needed = sweptWidth(segment) + 2.0F * kClearanceMetres; width < needed) {
            const bool fits = width >= (segment.leftWall && segment.rightWall ? kCarWidthMetres : kWheelsApartMetres);
            narrows.note(segment, needed - width, errorIf(!fits), width, fits ? needed : kCarWidthMetres);
        }
    }
}

} // namespace camber
