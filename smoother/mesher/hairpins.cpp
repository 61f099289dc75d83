#include "smoother/mesher/hairpins.hpp"

#include "smoother/mesher/edge_crossing.hpp"

#include <deque>
#include <limits>
#include <unordered_map>

namespace camber::mesher {
namespace {

/// Legs further apart than this share of the half-width pass at different heights; joining them would make a step.
constexpr float kSameHeightShare = 0.15F;
constexpr float kShareToMeeting = 0.9F;
constexpr float kMaxHeldTurnCosine = -0.7F; // 135°
constexpr float kNarrowing = 0.75F;
constexpr int kMaxNarrowings = 16;

/// Fans the rows out from one point. If a cell would fold, leaves them as they were.
bool tryFan(Edge& edge, EdgeRows rows, const glm::vec3& point) {
    std::vector<glm::vec3> before;
    for (std::ptrdiff_t row = rows.first; row <= rows.last; ++row) {
        before.push_back(edge.point(row));
        edge.move(row, point);
    }
    bool sound = true;
    for (std::ptrdiff_t step = rows.first - 1; step <= rows.last && sound; ++step) {
        sound = !edge.folds(step);
    }
    for (std::ptrdiff_t row = rows.first; row <= rows.last && !sound; ++row) {
        edge.move(row, before[row - rows.first]);
    }
    return sound;
}

/// Holds the edge at one end of a reversal until the rows, in `direction` 1 or -1, have caught up with it. Declines
/// where that would be wrong: round most of a U-turn, or up a slope.
bool tryHoldingEdge(Edge& edge, EdgeRows reversal, int direction) {
    const std::ptrdiff_t held = direction > 0 ? reversal.first : reversal.last;
    const Row& start = edge.row(held);
    const glm::vec3 point = edge.point(held);
    for (std::ptrdiff_t last = direction > 0 ? reversal.last : reversal.first;
         std::abs(last - held) + 1 < edge.stepCount(); last += direction) {
        const std::ptrdiff_t next = last + direction;
        if (!edge.hasRoad(std::min(last, next)) ||
            glm::dot(start.tangent, edge.row(last).tangent) < kMaxHeldTurnCosine ||
            std::abs(glm::dot(point - edge.point(last), start.up())) > kSameHeightShare * start.halfWidth) {
            return false;
        }
        const glm::vec3 motion = static_cast<float>(direction) * (edge.point(next) - point);
        if (glm::dot(motion, edge.row(next).tangent) > 0.0F && glm::dot(motion, edge.row(last).tangent) > 0.0F) {
            return tryFan(edge, {std::min(held, last), std::max(held, last)}, point);
        }
    }
    return false;
}

/// m from the row's centre to where its half would meet the line of a neighbour's.
float distanceToMeeting(const Edge& edge, std::ptrdiff_t row) {
    float distance = std::numeric_limits<float>::infinity();
    for (const std::ptrdiff_t other : {row - 1, row + 1}) {
        if (edge.hasRoad(std::min(row, other))) {
            const glm::vec3 towards = static_cast<float>(other - row) * edge.row(other).tangent;
            const float closing = glm::dot(edge.outward(row), towards);
            const float apart = glm::dot(edge.row(other).centre - edge.row(row).centre, towards);
            distance = closing > 0.0F && apart > 0.0F ? std::min(distance, apart / closing) : distance;
        }
    }
    return distance;
}

/// Ends the half-row short of its neighbours. False if it already did.
bool shorten(Edge& edge, std::ptrdiff_t row) {
    const float length = kShareToMeeting * distanceToMeeting(edge, row);
    if (length >= 0.999F * glm::distance(edge.point(row), edge.row(row).centre)) {
        return false;
    }
    edge.move(row, edge.row(row).centre + length * edge.outward(row));
    return true;
}

void shortenAround(Edge& edge, EdgeRows reversal) {
    for (std::ptrdiff_t row = reversal.first; row <= reversal.last; ++row) {
        shorten(edge, row);
    }
    while (edge.hasRoad(reversal.first - 1) && shorten(edge, reversal.first - 1)) {
        --reversal.first;
    }
    while (edge.hasRoad(reversal.last) && shorten(edge, reversal.last + 1)) {
        ++reversal.last;
    }
}

void unfold(Edge& edge, EdgeRows reversal) {
    const std::optional<EdgeCrossing> crossing = findEdgeCrossing(edge, reversal);
    const float firstHalfWidth = edge.row(reversal.first).halfWidth;
    if (crossing && crossing->apart > kSameHeightShare * firstHalfWidth) {
        shortenAround(edge, reversal);
        return;
    }
    // The wider end goes first, since holding the edge there cuts no road away.
    const int direction = firstHalfWidth >= edge.row(reversal.last).halfWidth ? 1 : -1;
    const bool fanned = (crossing && tryFan(edge, crossing->loop, crossing->point)) ||
                        tryHoldingEdge(edge, reversal, direction) || tryHoldingEdge(edge, reversal, -direction);
    if (!fanned) {
        shortenAround(edge, reversal);
    }
}

EdgeRows reversalAround(const Edge& edge, std::ptrdiff_t step) {
    EdgeRows rows = {step, step + 1};
    while (rows.last - rows.first < edge.stepCount() && edge.runsBackwards(rows.first - 1)) {
        --rows.first;
    }
    while (rows.last - rows.first < edge.stepCount() && edge.runsBackwards(rows.last)) {
        ++rows.last;
    }
    return rows;
}

/// The last resort, for cells that a steep or twisted hairpin still folds: narrow their rows until they do not.
void narrowFolds(Edge& edge, std::deque<std::ptrdiff_t> steps, std::vector<std::size_t>& apexes) {
    std::unordered_map<std::size_t, int> narrowings;
    for (; !steps.empty(); steps.pop_front()) {
        const std::ptrdiff_t step = steps.front();
        if (!edge.folds(step) || ++narrowings[edge.wrapped(step)] > kMaxNarrowings) {
            continue;
        }
        const auto lengthOf = [&edge](std::ptrdiff_t row) {
            return glm::distance(edge.point(row), edge.row(row).centre);
        };
        const float length = kNarrowing * std::max(lengthOf(step), lengthOf(step + 1));
        for (const std::ptrdiff_t row : {step, step + 1}) {
            edge.move(row, edge.row(row).centre + std::min(length, lengthOf(row)) * edge.outward(row));
        }
        steps.insert(steps.end(), {step, step - 1, step + 1});
        if (narrowings[edge.wrapped(step)] == 1) {
            apexes.push_back(edge.wrapped(step));
        }
    }
}

} // namespace

std::vector<std::size_t> unfoldHairpins(Edge& edge, std::span<const std::size_t> stepsThatMayFold) {
    std::vector<std::size_t> apexes;
    std::ptrdiff_t unfoldedUpTo = 0;
    for (const std::ptrdiff_t step : stepsThatMayFold) {
        if (step >= unfoldedUpTo && edge.runsBackwards(step)) {
            const EdgeRows reversal = reversalAround(edge, step);
            unfold(edge, reversal);
            apexes.push_back(edge.wrapped((reversal.first + reversal.last) / 2));
            unfoldedUpTo = reversal.last;
        }
    }
    std::deque<std::ptrdiff_t> steps(stepsThatMayFold.begin(), stepsThatMayFold.end());
    for (const std::ptrdiff_t row : edge.movedRows()) {
        steps.insert(steps.end(), {row - 1, row});
    }
    narrowFolds(edge, std::move(steps), apexes);
    return apexes;
}

} // namespace camber::mesher
