#pragma once

#include "smoother/mesher/grid.hpp"

namespace camber::mesher {

/// One edge of the road's grid, to be moved. On a closed track, row and step numbers may run past either end.
class Edge {
public:
    Edge(std::span<const Row> rows, Track& track, int side) : rows_(rows), track_(track), side_(side) {}

    [[nodiscard]] std::ptrdiff_t stepCount() const { return static_cast<std::ptrdiff_t>(rows_.size()) - 1; }
    [[nodiscard]] std::ptrdiff_t stepsPerSpan() const { return static_cast<std::ptrdiff_t>(track_.stepsPerSpan()); }
    [[nodiscard]] std::size_t wrapped(std::ptrdiff_t row) const;
    [[nodiscard]] bool hasRoad(std::ptrdiff_t step) const;

    [[nodiscard]] const Row& row(std::ptrdiff_t index) const { return rows_[wrapped(index)]; }
    [[nodiscard]] glm::vec3 outward(std::ptrdiff_t index) const { return static_cast<float>(side_) * row(index).right; }
    [[nodiscard]] glm::vec3 point(std::ptrdiff_t index) const {
        return track_.road.positions[track_.vertexAt(wrapped(index), edgeColumn(side_))];
    }

    /// Whether the edge moves against the road's direction over the step, because the bend is so tight.
    [[nodiscard]] bool runsBackwards(std::ptrdiff_t step) const;
    /// Whether this half of the step has no sound triangles.
    [[nodiscard]] bool folds(std::ptrdiff_t step) const;

    /// Moves the edge's end of a half-row, and gives the row the centre line's normal.
    void move(std::ptrdiff_t index, const glm::vec3& point);
    [[nodiscard]] const std::vector<std::size_t>& movedRows() const { return movedRows_; }

private:
    void place(std::size_t index, const glm::vec3& point);

    std::span<const Row> rows_;
    Track& track_;
    int side_;
    std::vector<std::size_t> movedRows_;
};

} // namespace camber::mesher
