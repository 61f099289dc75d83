// Incremental insertion with Lawson's flips, in the biased random order of Amenta, Choi and Rote (2003).

#include "smoother/land/triangulation.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::land {
namespace {

/// The frame is at most 2^30 grid units across, so that sideOf() fits in 64 bits.
constexpr int kGridBits = 30;
/// Each round of insertion ends with this many times the points of the one before.
constexpr float kGrowthPerRound = 8.0F;
/// Above the relative error of the circle test in doubles: a flip is then always a gain, and flipping ends.
constexpr double kCircleTestError = 1e-14;

} // namespace

Triangulation::Triangulation(std::span<const glm::vec2> points) : firstOfFrame_(static_cast<Index>(points.size())) {
    glm::vec2 low = points.front();
    glm::vec2 high = low;
    for (const glm::vec2& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    middle_ = glm::round((glm::dvec2(low) + glm::dvec2(high)) / 2.0);
    const double reach = 0.6 * std::max(high.x - low.x, high.y - low.y) + 2.0;
    gridScale_ = std::ldexp(1.0, kGridBits - 2 - std::ilogb(reach));
    for (const glm::vec2& point : points) {
        addVertex(point);
    }
    for (const glm::dvec2& corner : {glm::dvec2(-1, -1), glm::dvec2(1, -1), glm::dvec2(1, 1), glm::dvec2(-1, 1)}) {
        addVertex(middle_ + reach * corner);
    }
    starts_.reserve(6 * positions_.size());
    twins_.reserve(starts_.capacity());
    constrained_.reserve(starts_.capacity());
    setTriangle(0, firstOfFrame_, firstOfFrame_ + 1, firstOfFrame_ + 2);
    setTriangle(1, firstOfFrame_, firstOfFrame_ + 2, firstOfFrame_ + 3);
    join(2, 3, false);

    vertexOfPoint_.assign(points.size(), kNone);
    Index near = 0;
    for (float share = 1.0F / static_cast<float>(positions_.size()); share < 1.0F;) {
        share *= kGrowthPerRound;
        for (Index point = 0; point < points.size(); ++point) {
            if (vertexOfPoint_[point] == kNone && whiteNoise(static_cast<int>(point), 0, 0) < share) {
                vertexOfPoint_[point] = insert(point, near);
                near = edgeFrom_[vertexOfPoint_[point]] / 3;
            }
        }
    }
}

Triangulation::GridPoint Triangulation::onGrid(const glm::vec2& point) const {
    // A point that is asked about may lie far outside the frame, where it would overflow.
    constexpr double kEdge = 1 << (kGridBits - 1);
    return {glm::clamp(glm::floor((glm::dvec2(point) - middle_) * gridScale_ + 0.5), -kEdge, kEdge)};
}

Triangulation::Index Triangulation::addVertex(const glm::vec2& position) {
    positions_.push_back(position);
    grid_.push_back(onGrid(position));
    edgeFrom_.push_back(kNone);
    return static_cast<Index>(positions_.size() - 1);
}

void Triangulation::setTriangle(Index triangle, Index a, Index b, Index c) {
    if (triangle >= triangleCount()) {
        starts_.resize(3 * triangle + 3);
        twins_.resize(starts_.size(), kNone);
        constrained_.resize(starts_.size());
    }
    Index edge = 3 * triangle;
    for (const Index vertex : {a, b, c}) {
        starts_[edge] = vertex;
        edgeFrom_[vertex] = edge++;
    }
}

void Triangulation::join(Index edge, Index twin, bool constrained) {
    twins_[edge] = twin;
    constrained_[edge] = constrained ? 1 : 0;
    if (twin != kNone) {
        twins_[twin] = edge;
        constrained_[twin] = constrained_[edge];
    }
}

Triangulation::Index Triangulation::walk(const GridPoint& point, Index triangle) const {
    // Among constrained edges, a walk that tries the sides in a fixed order can go round in a circle.
    for (int moves = 0;; ++moves) {
        Index edge = 3 * triangle + static_cast<Index>(3.0F * whiteNoise(moves, 0, 0));
        int tried = 0;
        for (; tried < 3 && sideOf(grid_[starts_[edge]], grid_[endOf(edge)], point) >= 0; ++tried) {
            edge = next(edge);
        }
        if (tried == 3 || twins_[edge] == kNone) {
            return triangle;
        }
        triangle = twins_[edge] / 3;
    }
}

Triangulation::Index Triangulation::insert(Index vertex, Index nearTriangle) {
    const Index triangle = walk(grid_[vertex], nearTriangle);
    Index onEdge = kNone;
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        if (grid_[starts_[edge]] == grid_[vertex]) {
            return starts_[edge];
        }
        onEdge = sideOf(starts_[edge], endOf(edge), vertex) == 0 ? edge : onEdge;
    }
    const Index fresh = triangleCount();
    if (onEdge == kNone) {
        fanOut(vertex, std::array{3 * triangle, 3 * triangle + 1, 3 * triangle + 2},
               std::array{triangle, fresh, fresh + 1});
    } else {
        const Index twin = twins_[onEdge];
        const bool wasConstrained = constrained_[onEdge] != 0;
        fanOut(vertex, std::array{next(onEdge), previous(onEdge), next(twin), previous(twin)},
               std::array{triangle, fresh, twin / 3, fresh + 1});
        for (const Index half : {3 * fresh + 1, 3 * (fresh + 1) + 1}) {
            join(half, twins_[half], wasConstrained);
        }
    }
    restoreDelaunay();
    return vertex;
}

/// Joins the vertex to each of three or four half-edges that run round it.
void Triangulation::fanOut(Index vertex, std::span<const Index> rim, std::span<const Index> triangles) {
    std::array<Index, 4> starts = {};
    std::array<Index, 4> twins = {};
    std::array<bool, 4> constrained = {};
    const std::size_t count = rim.size();
    for (std::size_t side = 0; side < count; ++side) {
        starts[side] = starts_[rim[side]];
        twins[side] = twins_[rim[side]];
        constrained[side] = constrained_[rim[side]] != 0;
    }
    for (std::size_t side = 0; side < count; ++side) {
        setTriangle(triangles[side], starts[side], starts[(side + 1) % count], vertex);
    }
    for (std::size_t side = 0; side < count; ++side) {
        join(3 * triangles[side], twins[side], constrained[side]);
        join(3 * triangles[side] + 1, 3 * triangles[(side + 1) % count] + 2, false);
        suspects_.push_back(3 * triangles[side]);
    }
}

/// Afterwards the new diagonal is the last half-edge of both triangles.
void Triangulation::flip(Index edge) {
    const Index twin = twins_[edge];
    const std::array<Index, 4> rim = {previous(edge), next(twin), previous(twin), next(edge)};
    std::array<Index, 4> starts = {};
    std::array<Index, 4> twins = {};
    std::array<bool, 4> constrained = {};
    for (std::size_t side = 0; side < rim.size(); ++side) {
        starts[side] = starts_[rim[side]];
        twins[side] = twins_[rim[side]];
        constrained[side] = constrained_[rim[side]] != 0;
    }
    const std::array<Index, 2> firsts = {edge - edge % 3, twin - twin % 3};
    setTriangle(firsts[0] / 3, starts[0], starts[1], starts[2]);
    setTriangle(firsts[1] / 3, starts[2], starts[3], starts[0]);
    for (Index side = 0; side < rim.size(); ++side) {
        join(firsts[side / 2] + side % 2, twins[side], constrained[side]);
    }
    join(firsts[0] + 2, firsts[1] + 2, false);
}

bool Triangulation::isWorthFlipping(Index edge) const {
    if (constrained_[edge] != 0 || twins_[edge] == kNone) {
        return false;
    }
    const glm::dvec2 across = grid_[apexOf(twins_[edge])];
    const std::array<glm::dvec2, 3> corners = {glm::dvec2(grid_[starts_[edge]]) - across,
                                               glm::dvec2(grid_[endOf(edge)]) - across,
                                               glm::dvec2(grid_[apexOf(edge)]) - across};
    double inside = 0.0;
    double magnitude = 0.0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec2& a = corners[corner];
        const glm::dvec2& b = corners[(corner + 1) % 3];
        const glm::dvec2& c = corners[(corner + 2) % 3];
        const double lift = a.x * a.x + a.y * a.y;
        inside += lift * (b.x * c.y - b.y * c.x);
        magnitude += lift * (std::abs(b.x * c.y) + std::abs(b.y * c.x));
    }
    return inside > kCircleTestError * magnitude;
}

void Triangulation::restoreDelaunay() {
    while (!suspects_.empty()) {
        const Index edge = suspects_.back();
        suspects_.pop_back();
        if (isWorthFlipping(edge)) {
            const Index first = edge - edge % 3;
            const Index second = twins_[edge] - twins_[edge] % 3;
            flip(edge);
            suspects_.insert(suspects_.end(), {first, first + 1, second, second + 1});
        }
    }
}

std::vector<Triangulation::Index> Triangulation::regions() const {
    std::vector<Index> regionOf(triangleCount(), kNone);
    std::vector<Index> reached;
    Index count = 0;
    for (Index seed = 0; seed < triangleCount(); ++seed) {
        if (regionOf[seed] != kNone) {
            continue;
        }
        regionOf[seed] = count;
        for (reached = {seed}; !reached.empty();) {
            const Index triangle = reached.back();
            reached.pop_back();
            for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (constrained_[edge] == 0 && twins_[edge] != kNone && regionOf[twins_[edge] / 3] == kNone) {
                    regionOf[twins_[edge] / 3] = count;
                    reached.push_back(twins_[edge] / 3);
                }
            }
        }
        ++count;
    }
    return regionOf;
}

} // namespace camber::land
