#pragma once

#include "trackformat/elevation/cell_map.hpp"
#include "trackformat/elevation/detail_grid.hpp"
#include "trackformat/elevation/elevation.hpp"
#include "trackformat/elevation/height_grid.hpp"
#include "trackformat/elevation/site.hpp"

#include <glm/common.hpp>

#include <string>

// What every format's reader shares: from a file's cells to an Elevation, in bounded memory.
namespace camber {

/// The cells from `low` up to, but not including, `high`.
struct CellWindow {
    glm::ivec2 low = {0, 0};
    glm::ivec2 high = {0, 0};

    [[nodiscard]] CellWindow within(const CellWindow& other) const {
        const glm::ivec2 first = glm::max(low, other.low);
        return {first, glm::max(first, glm::min(high, other.high))};
    }
    [[nodiscard]] double cellCount() const { return static_cast<double>(high.x - low.x) * (high.y - low.y); }
};

[[nodiscard]] bool isCovered(std::span<const CellWindow> extents, glm::dvec2 cell);

/// Takes heights (m) of cells that follow each other along a row, from `first`. Rows may come in any order, each cell
/// once. What lies outside the window is passed over, and a height that no land has is a void.
using RowSink = std::function<void(glm::ivec2 first, std::span<const float> heights)>;

struct Raster {
    CellMap map;
    std::vector<CellWindow> extents;                             ///< Where the file has cells.
    std::function<void(const CellWindow&, const RowSink&)> read; ///< Gives at least the window's cells.
};

/// The road's box, and the land that is seen round it. Throws Error if the road is over the limit.
[[nodiscard]] Area landAround(const ElevationSite& site);

/// The first point of the road that the file does not reach.
[[nodiscard]] std::optional<glm::dvec2> firstUncovered(const Raster& raster, const ElevationSite& site);

/// Reads what the site needs. The file must cover its road. Throws Error.
[[nodiscard]] Elevation sampleRaster(const Raster& raster, const ElevationSite& site);

/// A grid whose cells are each the mean of a block of the file's.
struct Blocks {
    glm::ivec2 first = {0, 0}; ///< The file's cell at the start of the first block.
    glm::ivec2 step = {1, 1};  ///< The file's cells along a block's sides.

    [[nodiscard]] glm::dvec2 blockAt(glm::dvec2 cell) const {
        return (cell - glm::dvec2(first) + 0.5) / glm::dvec2(step) - 0.5;
    }
    [[nodiscard]] glm::dvec2 middleOf(glm::ivec2 block) const {
        return (glm::dvec2(block) + 0.5) * glm::dvec2(step) - 0.5 + glm::dvec2(first);
    }
    [[nodiscard]] glm::ivec2 countsIn(const CellWindow& window) const {
        return (window.high - first + step - 1) / step;
    }
};

/// A height is the coarse grid's plus the detail's. Both lie along the file's own rows, so nothing is resampled twice.
struct Elevation::Grids {
    CellMap map;
    std::vector<CellWindow> extents = {};
    Blocks coarseBlocks = {};
    HeightGrid coarse = {};
    Blocks detailBlocks = {};
    std::optional<DetailGrid> detail = {}; ///< None if the coarse grid has it all.
    Area nearRoad = {};                    ///< m
};

} // namespace camber
