#pragma once

#include <glm/vec2.hpp>

#include <array>

namespace camber {

/// The shares of four values in a row, at `t` of the way from the second to the third (Catmull and Rom, 1974).
[[nodiscard]] inline std::array<double, 4> cubicWeights(double t) {
    const double rest = 1.0 - t;
    return {-0.5 * t * rest * rest, 1.0 + t * t * (1.5 * t - 2.5), 1.0 + rest * rest * (1.5 * rest - 2.5),
            -0.5 * rest * t * t};
}

/// A surface through valueAt(column, row), at a point whose coordinates are not negative. It reads from one cell before
/// the point's own to two after it.
template <typename ValueAt>
[[nodiscard]] double bicubic(glm::dvec2 point, const ValueAt& valueAt) {
    const glm::ivec2 cell(point);
    const std::array<double, 4> across = cubicWeights(point.x - cell.x);
    const std::array<double, 4> down = cubicWeights(point.y - cell.y);
    double sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        const int row = cell.y + i - 1;
        sum += down[i] * (across[0] * valueAt(cell.x - 1, row) + across[1] * valueAt(cell.x, row) +
                          across[2] * valueAt(cell.x + 1, row) + across[3] * valueAt(cell.x + 2, row));
    }
    return sum;
}

} // namespace camber
