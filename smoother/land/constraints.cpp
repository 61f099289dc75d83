// Forces edges into a triangulation by flipping those in their way, after Sloan (1993).

#include "smoother/land/triangulation.hpp"

#include <glm/common.hpp>

namespace camber::land {
namespace {

/// A line that crosses a few others needs a few parts. Rounded crossings can breed more without end.
constexpr int kMaxPartsOfALine = 2000;

} // namespace

bool Triangulation::constrain(Index from, Index to) {
    std::vector<Line> pending = {{from, to}};
    for (int parts = 0; parts < kMaxPartsOfALine && !pending.empty(); ++parts) {
        const Line line = pending.back();
        pending.pop_back();
        if (line[0] != line[1]) {
            constrainFirstPart(line, pending);
        }
    }
    return pending.empty();
}

/// The two must be joined.
Triangulation::Index Triangulation::edgeBetween(Index from, Index to) const {
    // The triangles round a corner of the frame do not close, so go round the other end.
    const bool backwards = isFrame(from);
    Index edge = edgeFrom_[backwards ? to : from];
    while (endOf(edge) != (backwards ? from : to)) {
        edge = twins_[previous(edge)];
    }
    return backwards ? twins_[edge] : edge;
}

/// The half-edge from `from` that runs along the line to `to`, or else the first to its right.
Triangulation::Index Triangulation::edgeRightOf(Index from, Index to) const {
    Index edge = edgeFrom_[from];
    while (sideOf(from, endOf(edge), to) < 0 || sideOf(from, apexOf(edge), to) >= 0) {
        edge = twins_[previous(edge)];
    }
    return edge;
}

/// Goes as far as the first vertex on the line, and leaves the rest pending.
void Triangulation::constrainFirstPart(Line line, std::vector<Line>& pending) {
    const Index first = edgeRightOf(line[0], line[1]);
    std::vector<Line> crossing;
    Index reached = endOf(first);
    // Each crossed half-edge runs from the line's right to its left.
    for (Index edge = next(first); sideOf(line[0], line[1], reached) != 0;) {
        if (constrained_[edge] != 0) {
            splitAtCrossing(line, edge, pending);
            return;
        }
        crossing.push_back({starts_[edge], endOf(edge)});
        const Index beyond = twins_[edge];
        reached = apexOf(beyond);
        edge = sideOf(line[0], line[1], reached) > 0 ? next(beyond) : previous(beyond);
    }
    flipAway({line[0], reached}, std::move(crossing));
    pending.push_back({reached, line[1]});
}

void Triangulation::splitAtCrossing(Line line, Index edge, std::vector<Line>& pending) {
    const Line other = {starts_[edge], endOf(edge)};
    const double before = static_cast<double>(sideOf(line[0], line[1], other[0]));
    const double after = static_cast<double>(sideOf(line[0], line[1], other[1]));
    const glm::vec2 crossing =
        glm::mix(glm::dvec2(positions_[other[0]]), glm::dvec2(positions_[other[1]]), before / (before - after));
    join(edge, twins_[edge], false);
    suspects_.push_back(edge);
    restoreDelaunay();
    const Index vertex = insert(addVertex(crossing), edge / 3);
    pending.insert(pending.end(), {{vertex, line[1]}, {line[0], vertex}, {other[0], vertex}, {vertex, other[1]}});
}

void Triangulation::flipAway(Line line, std::vector<Line> crossing) {
    const auto areOpposite = [](std::int64_t a, std::int64_t b) { return (a > 0 && b < 0) || (a < 0 && b > 0); };
    std::vector<Index> changed;
    for (std::size_t at = 0; at < crossing.size(); ++at) {
        const Line old = crossing[at];
        const Index edge = edgeBetween(old[0], old[1]);
        const Line flipped = {apexOf(edge), apexOf(twins_[edge])};
        if (!areOpposite(sideOf(flipped[0], flipped[1], old[0]), sideOf(flipped[0], flipped[1], old[1]))) {
            crossing.push_back(old); // Its two triangles are not convex yet.
            continue;
        }
        changed.insert(changed.end(), {edge / 3, twins_[edge] / 3});
        flip(edge);
        if (areOpposite(sideOf(line[0], line[1], flipped[0]), sideOf(line[0], line[1], flipped[1]))) {
            crossing.push_back(flipped);
        }
    }
    const Index edge = edgeBetween(line[0], line[1]);
    join(edge, twins_[edge], true);
    for (const Index triangle : changed) {
        suspects_.insert(suspects_.end(), {3 * triangle, 3 * triangle + 1, 3 * triangle + 2});
    }
    restoreDelaunay();
}

} // namespace camber::land
