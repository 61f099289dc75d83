#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace camber::land {

/// A constrained Delaunay triangulation of points in a plane, inside a frame of four more. Points are rounded to a
/// fine grid, on which the test of which side of a line a point lies is exact: so no triangle folds, whatever the
/// input.
class Triangulation {
public:
    /// Of a vertex, a triangle or a half-edge. Triangle t has the half-edges 3t to 3t + 2, counter-clockwise.
    using Index = std::uint32_t;
    static constexpr Index kNone = ~Index{0};

    /// Point i becomes vertex i, unless it repeats another. Quickest when neighbours in the list lie close together.
    explicit Triangulation(std::span<const glm::vec2> points);

    /// The vertex that stands for a point: its own, or that of the point that it repeats.
    [[nodiscard]] Index vertexOf(Index point) const { return vertexOfPoint_[point]; }

    /// Makes the line between two vertices a chain of edges that stay. Where it crosses another such line, a vertex is
    /// added. False if so many lines nearly coincide there that it gave up.
    bool constrain(Index from, Index to);

    [[nodiscard]] std::span<const glm::vec2> positions() const { return positions_; }
    [[nodiscard]] bool isFrame(Index vertex) const { return vertex - firstOfFrame_ < 4; }
    [[nodiscard]] Index triangleCount() const { return static_cast<Index>(starts_.size() / 3); }
    [[nodiscard]] std::array<Index, 3> corners(Index triangle) const {
        return {starts_[3 * triangle], starts_[3 * triangle + 1], starts_[3 * triangle + 2]};
    }

    /// The triangle beyond the side that starts at a corner, from 0 to 2. The frame's own sides have none.
    [[nodiscard]] Index neighbour(Index triangle, Index corner) const { return twins_[3 * triangle + corner] / 3; }

    /// For each triangle, the number of its region: triangles that no constrained edge parts. They count from 0.
    [[nodiscard]] std::vector<Index> regions() const;

    /// The triangle that holds a point, found by walking from another. Outside the frame, it is one on the frame.
    [[nodiscard]] Index locate(const glm::vec2& point, Index from) const { return walk(onGrid(point), from); }

private:
    using GridPoint = glm::vec<2, std::int32_t>;
    using Line = std::array<Index, 2>;

    [[nodiscard]] static Index next(Index edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    [[nodiscard]] static Index previous(Index edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }
    [[nodiscard]] Index endOf(Index edge) const { return starts_[next(edge)]; }
    [[nodiscard]] Index apexOf(Index edge) const { return starts_[previous(edge)]; }
    [[nodiscard]] GridPoint onGrid(const glm::vec2& point) const;
    /// Positive if c lies left of the line from a to b.
    [[nodiscard]] static std::int64_t sideOf(const GridPoint& a, const GridPoint& b, const GridPoint& c) {
        return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
    }
    [[nodiscard]] std::int64_t sideOf(Index a, Index b, Index c) const { return sideOf(grid_[a], grid_[b], grid_[c]); }

    Index addVertex(const glm::vec2& position);
    void setTriangle(Index triangle, Index a, Index b, Index c);
    void join(Index edge, Index twin, bool constrained);
    [[nodiscard]] Index walk(const GridPoint& point, Index triangle) const;
    /// Returns the vertex that is now at that place.
    Index insert(Index vertex, Index nearTriangle);
    void fanOut(Index vertex, std::span<const Index> rim, std::span<const Index> triangles);
    void flip(Index edge);
    [[nodiscard]] bool isWorthFlipping(Index edge) const;
    void restoreDelaunay();

    // These are in constraints.cpp.
    [[nodiscard]] Index edgeBetween(Index from, Index to) const;
    [[nodiscard]] Index edgeRightOf(Index from, Index to) const;
    void constrainFirstPart(Line line, std::vector<Line>& pending);
    void splitAtCrossing(Line line, Index edge, std::vector<Line>& pending);
    void flipAway(Line line, std::vector<Line> crossing);

    glm::dvec2 middle_ = {0.0, 0.0};
    double gridScale_ = 1.0;
    Index firstOfFrame_ = 0;
    std::vector<glm::vec2> positions_;
    std::vector<GridPoint> grid_;
    std::vector<Index> vertexOfPoint_;
    std::vector<Index> edgeFrom_; ///< For each vertex, a half-edge that starts there.
    std::vector<Index> starts_;   ///< For each half-edge, its first vertex.
    std::vector<Index> twins_;
    std::vector<std::uint8_t> constrained_;
    std::vector<Index> suspects_; ///< Half-edges that may not be Delaunay.
};

} // namespace camber::land
