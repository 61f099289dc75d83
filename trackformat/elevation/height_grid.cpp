#include "trackformat/elevation/height_grid.hpp"

#include "trackformat/elevation/bicubic.hpp"
#include "trackformat/error.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The grid of half the size has settled the broad shape, so few sweeps are left to do.
constexpr int kMembraneSweeps = 12;

/// Each cell is the mean of those of its four that are known.
HeightGrid halved(const HeightGrid& grid) {
    HeightGrid half = {(grid.size + 1) / 2};
    half.heights.reserve(static_cast<std::size_t>(half.size.x) * half.size.y);
    for (int row = 0; row < grid.size.y; row += 2) {
        for (int column = 0; column < grid.size.x; column += 2) {
            float sum = 0.0F;
            float count = 0.0F;
            for (int corner = 0; corner < 4; ++corner) {
                if (const float height = grid.cell(column + corner % 2, row + corner / 2); !std::isnan(height)) {
                    sum += height;
                    count += 1.0F;
                }
            }
            half.heights.push_back(count > 0.0F ? sum / count : kVoid);
        }
    }
    return half;
}

} // namespace

float HeightGrid::cell(int column, int row) const {
    return heights[static_cast<std::size_t>(std::clamp(row, 0, size.y - 1)) * size.x +
                   std::clamp(column, 0, size.x - 1)];
}

double HeightGrid::at(glm::dvec2 point) const {
    // The surface has levelled out one cell beyond the last. fmax turns NaN into a number.
    const glm::dvec2 shifted = {std::fmin(std::fmax(point.x + 1.0, 0.0), size.x + 1.0),
                                std::fmin(std::fmax(point.y + 1.0, 0.0), size.y + 1.0)};
    if (shifted.x >= 2.0 && shifted.y >= 2.0 && shifted.x < size.x - 1 && shifted.y < size.y - 1) {
        return bicubic(point, [this](int column, int row) { return heights[row * size.x + column]; });
    }
    return bicubic(shifted, [this](int column, int row) { return cell(column - 1, row - 1); });
}

// Laplace's equation, solved from the coarsest grid to the finest.
void fillVoids(HeightGrid& grid) {
    std::vector<glm::ivec2> voids;
    for (int row = 0; row < grid.size.y; ++row) {
        for (int column = 0; column < grid.size.x; ++column) {
            if (std::isnan(grid.heights[row * grid.size.x + column])) {
                voids.emplace_back(column, row);
            }
        }
    }
    if (voids.size() == grid.heights.size()) {
        throw Error("the file has only voids round the track; check 'location', or fetch another file");
    }
    if (voids.empty()) {
        return;
    }
    HeightGrid half = halved(grid);
    fillVoids(half);
    for (const glm::ivec2& at : voids) {
        grid.heights[at.y * grid.size.x + at.x] = static_cast<float>(half.at(0.5 * glm::dvec2(at) - 0.25));
    }
    for (int sweep = 0; sweep < kMembraneSweeps; ++sweep) {
        for (const glm::ivec2& at : voids) {
            grid.heights[at.y * grid.size.x + at.x] = 0.25F * (grid.cell(at.x + 1, at.y) + grid.cell(at.x, at.y - 1) +
                                                               grid.cell(at.x, at.y + 1) + grid.cell(at.x - 1, at.y));
        }
    }
}

} // namespace camber
