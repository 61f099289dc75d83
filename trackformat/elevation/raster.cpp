#include "trackformat/elevation/raster.hpp"

#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The land is drawn for 4 km, and the road strays a little from the box round its corners.
constexpr double kLandReachMetres = 4500.0;
constexpr double kDetailReachMetres = 400.0;
constexpr double kCoarseCellMetres = 60.0;
constexpr double kDetailCellMetres = 2.0;

/// A window of up to this many cells is kept whole, in the coarse grid.
constexpr double kWholeWindowCells = 5e5;
constexpr double kMaxCoarseCells = 4e6;
constexpr std::size_t kMaxDetailCells = 8'000'000;

constexpr double kMinCellMetres = 0.01;
constexpr double kMaxCellMetres = 100'000.0;
/// Keeps every sum of columns or rows within an int.
constexpr double kMaxCellNumber = 5e8;

/// Files mark voids with numbers such as -9999 and -32768, and do not always say so.
bool isRealHeight(float metres) {
    return metres > -9000.0F && metres < 25'000.0F;
}

Area boxOf(const ElevationSite& site) {
    Area box = {site.road[0], site.road[0]};
    for (const glm::dvec2& point : site.road) {
        box = {glm::min(box.low, point), glm::max(box.high, point)};
    }
    return box;
}

CellWindow windowOf(const Raster& raster) {
    const glm::dvec2 cell = raster.map.cellMetres();
    const Area reach = raster.map.reach().grown(3.0); // What the bicubic reads.
    if (!(std::min(cell.x, cell.y) >= kMinCellMetres && std::max(cell.x, cell.y) <= kMaxCellMetres) ||
        std::max({-reach.low.x, -reach.low.y, reach.high.x, reach.high.y}) > kMaxCellNumber) {
        throw Error(fmt::format("the file's cells are {:.3g} by {:.3g} m at the track, outside the limit of 1 cm to "
                                "100 km; check its size and its coordinate system",
                                cell.x, cell.y));
    }
    const CellWindow window = {glm::floor(reach.low), glm::ceil(reach.high)};
    double count = 0.0;
    for (const CellWindow& extent : raster.extents) {
        count += extent.within(window).cellCount();
    }
    requireElevationCellsInLimits(count);
    return window;
}

/// The largest blocks that are no larger than `metres`, or single cells.
Blocks blocksOf(double metres, const CellWindow& window, const CellMap& map) {
    constexpr double kSlack = 1.01; // A projection's metre is not quite a true one.
    const glm::dvec2 size(window.high - window.low);
    return {window.low, glm::clamp(glm::floor(kSlack * metres / map.cellMetres()), glm::dvec2(1.0), size)};
}

Blocks coarseBlocksOf(const CellWindow& window, const CellMap& map) {
    if (window.cellCount() <= kWholeWindowCells) {
        return {window.low};
    }
    for (double metres = kCoarseCellMetres;; metres *= 1.25) {
        const Blocks blocks = blocksOf(metres, window, map);
        if (CellWindow{{0, 0}, blocks.countsIn(window)}.cellCount() <= kMaxCoarseCells) {
            return blocks;
        }
    }
}

/// Takes the finest detail that fits in memory, if that is finer than the coarse grid.
void layOutDetail(const ElevationSite& site, const CellWindow& window, Elevation::Grids& grids) {
    for (double metres = kDetailCellMetres; !grids.detail; metres *= 1.5) {
        const Blocks blocks = grids.detailBlocks = blocksOf(metres, window, grids.map);
        if (blocks.step.x >= grids.coarseBlocks.step.x && blocks.step.y >= grids.coarseBlocks.step.y) {
            return;
        }
        std::vector<glm::dvec2> road;
        for (const glm::dvec2& point : site.road) {
            road.push_back(blocks.blockAt(grids.map.cellAt(point)));
        }
        const glm::dvec2 reach = kDetailReachMetres / (grids.map.cellMetres() * glm::dvec2(blocks.step));
        grids.detail = DetailGrid::along(road, reach, blocks.countsIn(window), kMaxDetailCells);
    }
}

/// The mean of the known heights in each block, gathered as the rows arrive.
class BlockMeans {
public:
    BlockMeans(const Blocks& blocks, std::span<float> means) : blocks_(blocks), means_(means), counts_(means.size()) {}

    /// indexOf(column, row) is a block's place among the means, or DetailGrid::kNowhere.
    template <typename IndexOf>
    void add(glm::ivec2 first, std::span<const float> heights, const IndexOf& indexOf) {
        const glm::ivec2 offset = first - blocks_.first;
        glm::ivec2 block = offset / blocks_.step;
        for (std::size_t count = blocks_.step.x - offset.x % blocks_.step.x; !heights.empty(); count = blocks_.step.x) {
            const std::span<const float> run = heights.first(std::min(count, heights.size()));
            if (const std::size_t index = indexOf(block.x++, block.y); index != DetailGrid::kNowhere) {
                addRun(index, run);
            }
            heights = heights.subspan(run.size());
        }
    }

private:
    void addRun(std::size_t index, std::span<const float> run) {
        double sum = 0.0;
        std::uint32_t count = 0;
        for (const float height : run) {
            sum += isRealHeight(height) ? height : 0.0F;
            count += isRealHeight(height) ? 1 : 0;
        }
        if (count > 0) {
            const double before = counts_[index] > 0 ? static_cast<double>(means_[index]) * counts_[index] : 0.0;
            counts_[index] += count;
            means_[index] = static_cast<float>((before + sum) / counts_[index]);
        }
    }

    Blocks blocks_;
    std::span<float> means_;
    std::vector<std::uint32_t> counts_;
};

void readMeans(const Raster& raster, const CellWindow& window, Elevation::Grids& grids) {
    BlockMeans coarse(grids.coarseBlocks, grids.coarse.heights);
    BlockMeans detail(grids.detailBlocks, grids.detail ? grids.detail->values() : std::span<float>());
    raster.read(window, [&](glm::ivec2 first, std::span<const float> heights) {
        const CellWindow part = window.within({first, first + glm::ivec2(heights.size(), 1)});
        if (part.cellCount() == 0.0) {
            return;
        }
        heights = heights.subspan(part.low.x - first.x, part.high.x - part.low.x);
        coarse.add(part.low, heights, [&](int column, int row) { return row * grids.coarse.size.x + column; });
        if (grids.detail) {
            detail.add(part.low, heights, [&](int column, int row) { return grids.detail->indexOf(column, row); });
        }
    });
}

/// Leaves in the detail only what the coarse grid misses.
void subtractCoarse(Elevation::Grids& grids) {
    const std::span<float> values = grids.detail->values();
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (!std::isnan(values[index])) {
            const glm::dvec2 cell = grids.detailBlocks.middleOf(grids.detail->cellOf(index));
            values[index] -= static_cast<float>(grids.coarse.at(grids.coarseBlocks.blockAt(cell)));
        }
    }
    const glm::ivec2 ratio = grids.coarseBlocks.step / grids.detailBlocks.step;
    grids.detail->fillVoids(std::max({ratio.x, ratio.y, 2}));
}

} // namespace

void requireElevationCellsInLimits(double count) {
    if (count > kMaxElevationCells) {
        throw Error(fmt::format("the file has {:.0f} cells to read round the track, over the limit of 1,000,000,000; "
                                "make a coarser one, as with 'gdalwarp -tr 2 2'",
                                count));
    }
}

bool isCovered(std::span<const CellWindow> extents, glm::dvec2 cell) {
    constexpr double kSlackCells = 1e-6;
    return std::ranges::any_of(extents, [cell](const CellWindow& extent) {
        return Area{glm::dvec2(extent.low) - 0.5, glm::dvec2(extent.high) - 0.5}.grown(kSlackCells).contains(cell);
    });
}

Area landAround(const ElevationSite& site) {
    const Area box = boxOf(site);
    if (const glm::dvec2 size = box.high - box.low; !(size.x <= kMaxExtentMetres && size.y <= kMaxExtentMetres)) {
        throw Error("the layout is over the limit of 200 km across; check its corners (units are metres)");
    }
    return box.grown(kLandReachMetres);
}

std::optional<glm::dvec2> firstUncovered(const Raster& raster, const ElevationSite& site) {
    const auto point = std::ranges::find_if_not(
        site.road, [&](glm::dvec2 xz) { return isCovered(raster.extents, raster.map.cellAt(xz)); });
    return point == site.road.end() ? std::nullopt : std::optional(*point);
}

Elevation sampleRaster(const Raster& raster, const ElevationSite& site) {
    const CellWindow window = windowOf(raster);
    Elevation::Grids grids = {.map = raster.map,
                              .extents = raster.extents,
                              .coarseBlocks = coarseBlocksOf(window, raster.map),
                              .nearRoad = boxOf(site).grown(kDetailReachMetres)};
    grids.coarse.size = grids.coarseBlocks.countsIn(window);
    grids.coarse.heights.assign(static_cast<std::size_t>(grids.coarse.size.x) * grids.coarse.size.y, kVoid);
    layOutDetail(site, window, grids);
    readMeans(raster, window, grids);
    fillVoids(grids.coarse);
    if (grids.detail) {
        subtractCoarse(grids);
    }
    return Elevation(std::make_shared<const Elevation::Grids>(std::move(grids)));
}

} // namespace camber
