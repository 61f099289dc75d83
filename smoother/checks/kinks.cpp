// At a low level the road is a polygon of flat plates, and a car feels every joint.

#include "smoother/checks/car_size.hpp"
#include "smoother/checks/finders.hpp"
#include "trackformat/row_geometry.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

// The sharpest joints that a car takes as it would the curve.
constexpr float kMaxTurnDegrees = 35.0F;
constexpr float kMaxFoldDegrees = 8.0F;
/// A narrow road leaves no room to round a joint off: it may turn this much for each metre beside the car,
constexpr float kTurnDegreesPerSpareMetre = 12.0F;
constexpr float kSlightTurnDegrees = 15.0F; ///< and this much in any case.

/// Degrees by which a line along the road folds up or down at a row.
float foldAt(const Track& track, std::size_t before, std::size_t row, int column) {
    const auto along = [&](std::size_t step) {
        const glm::vec3 chord =
            track.road.positions[track.vertexAt(step + 1, column)] - track.road.positions[track.vertexAt(step, column)];
        return chord / std::max(glm::length(chord), static_cast<float>(kShortestSegmentMetres));
    };
    return glm::degrees(std::abs(glm::dot(along(row) - along(before), track.up(row))));
}

} // namespace

void findKinks(const Track& written, std::vector<RawProblem>& problems) {
    const std::size_t steps = written.stepCount();
    RawProblem worst = {.kind = ProblemKind::LowLevel, .other = static_cast<float>(written.level)};
    float worstShare = 1.0F;
    for (std::size_t row = written.closed ? 0 : 1; row < steps; ++row) {
        const std::size_t before = (row + steps - 1) % steps;
        if (written.spanOfStep(before).gap || written.spanOfStep(row).gap) {
            continue;
        }
        const float chord = glm::distance(forwardAt(written, row), forwardAt(written, before));
        const float turn = glm::degrees(2.0F * std::asin(std::min(0.5F * chord, 1.0F)));
        const float spare = widthAt(written, row) - kWheelsApartMetres;
        const float maxTurn = std::clamp(kTurnDegreesPerSpareMetre * spare, kSlightTurnDegrees, kMaxTurnDegrees);
        // A change of bank folds the two halves of the road, though not its middle.
        const float fold = std::max(foldAt(written, before, row, 1), foldAt(written, before, row, written.across - 2));
        const float share = std::max(turn / maxTurn, fold / kMaxFoldDegrees);
        if (share > worstShare) {
            worstShare = share;
            worst.row = row;
            worst.value = std::max(turn, fold);
        }
    }
    if (worstShare > 1.0F) {
        problems.push_back(worst);
    }
}

} // namespace camber
