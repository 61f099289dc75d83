#include "smoother/mesher/edge.hpp"

#include "smoother/mesher/triangles.hpp"

namespace camber::mesher {

std::size_t Edge::wrapped(std::ptrdiff_t row) const {
    const bool inside = row >= 0 && row < stepCount();
    return inside || !track_.closed ? row : (row % stepCount() + stepCount()) % stepCount();
}

bool Edge::hasRoad(std::ptrdiff_t step) const {
    return (track_.closed || (step >= 0 && step < stepCount())) && !track_.spanOfStep(wrapped(step)).gap;
}

bool Edge::runsBackwards(std::ptrdiff_t step) const {
    if (!hasRoad(step)) {
        return false;
    }
    // From the rows, not the stored points, whose rounding would fake a reversal on a short step.
    const Row& from = row(step);
    const Row& to = row(step + 1);
    const float halfWidth = std::max(from.halfWidth, to.halfWidth);
    const float turnToThisSide = glm::dot(to.tangent - from.tangent, outward(step) + outward(step + 1)) / 2.0F;
    constexpr float kHarmlessShare = 0.25F; // Of the step, that the turn takes from this edge.
    if (turnToThisSide * halfWidth < kHarmlessShare * glm::distance(from.centre, to.centre)) {
        return false;
    }
    const glm::vec3 motion = point(step + 1) - point(step);
    return glm::dot(motion, from.tangent) < 0.0F || glm::dot(motion, to.tangent) < 0.0F;
}

bool Edge::folds(std::ptrdiff_t step) const {
    const int firstColumn = std::min(edgeColumn(side_), kMiddleColumn);
    for (int column = firstColumn; column < firstColumn + kMiddleColumn && hasRoad(step); ++column) {
        if (!triangulateCell(track_.road, track_.vertexAt(wrapped(step), column))) {
            return true;
        }
    }
    return false;
}

void Edge::move(std::ptrdiff_t index, const glm::vec3& point) {
    place(wrapped(index), point);
    if (track_.closed && wrapped(index) == 0) {
        place(stepCount(), point);
    }
    movedRows_.push_back(wrapped(index));
}

void Edge::place(std::size_t index, const glm::vec3& point) {
    const Row& row = rows_[index];
    for (int out = 1; out <= kMiddleColumn; ++out) {
        const float share = static_cast<float>(out) / kMiddleColumn;
        track_.road.positions[track_.vertexAt(index, kMiddleColumn + side_ * out)] =
            out == kMiddleColumn ? point : row.centre + share * (point - row.centre);
    }
    std::fill_n(&track_.road.normals[track_.vertexAt(index, 0)], kAcross, row.up());
}

} // namespace camber::mesher
