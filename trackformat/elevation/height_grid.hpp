#pragma once

#include <glm/vec2.hpp>

#include <cmath>
#include <limits>
#include <vector>

namespace camber {

/// The height of a cell that has none.
inline constexpr float kVoid = std::numeric_limits<float>::quiet_NaN();

/// A number that a float cannot hold is a void.
[[nodiscard]] inline float heightAsFloat(double metres) {
    return std::abs(metres) <= std::numeric_limits<float>::max() ? static_cast<float>(metres) : kVoid;
}

struct HeightGrid {
    glm::ivec2 size = {0, 0};        ///< Columns and rows.
    std::vector<float> heights = {}; ///< m, row by row.

    /// Beyond the grid, the nearest cell's.
    [[nodiscard]] float cell(int column, int row) const;
    /// Bicubic, and level beyond the grid.
    [[nodiscard]] double at(glm::dvec2 point) const;
};

/// Stretches a membrane over each void. Throws Error if there is nothing but void.
void fillVoids(HeightGrid& grid);

} // namespace camber
