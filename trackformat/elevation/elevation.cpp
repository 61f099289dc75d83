#include "trackformat/elevation/elevation.hpp"

#include "trackformat/elevation/raster.hpp"
#include "trackformat/error.hpp"

#include <algorithm>

namespace camber {
namespace {

Elevation::Grids gridsOf(glm::dvec2 northWest, double cellMetres, int columns, std::vector<float> heights) {
    if (columns < 1 || heights.empty() || heights.size() % columns != 0 || !(cellMetres > 0.0)) {
        throw Error("the heights do not make a grid; give whole rows, and a cell size above zero");
    }
    const glm::ivec2 size(columns, heights.size() / columns);
    const Area area = {northWest - cellMetres, northWest + cellMetres * glm::dvec2(size)};
    HeightGrid grid = {size, std::move(heights)};
    fillVoids(grid);
    return {.map = CellMap(area, [&](glm::dvec2 xz) { return (xz - northWest) / cellMetres; }),
            .extents = {{{0, 0}, size}},
            .coarse = std::move(grid),
            .nearRoad = area};
}

} // namespace

Elevation::Elevation(glm::dvec2 northWest, double cellMetres, int columns, std::vector<float> heights)
    : grids_(std::make_shared<const Grids>(gridsOf(northWest, cellMetres, columns, std::move(heights)))) {}

Elevation::Elevation(std::shared_ptr<const Grids> grids) : grids_(std::move(grids)) {}

double Elevation::heightAt(glm::dvec2 xz) const {
    const glm::dvec2 cell = grids_->map.cellAt(xz);
    const double coarse = grids_->coarse.at(grids_->coarseBlocks.blockAt(cell));
    return grids_->detail ? coarse + grids_->detail->at(grids_->detailBlocks.blockAt(cell)) : coarse;
}

double Elevation::cellMetres() const {
    return std::max(grids_->map.cellMetres().x, grids_->map.cellMetres().y);
}

bool Elevation::covers(glm::dvec2 xz) const {
    return isCovered(grids_->extents, grids_->map.cellAt(xz));
}

bool Elevation::hasDetailAt(glm::dvec2 xz) const {
    return grids_->detail ? grids_->detail->isWholeAt(grids_->detailBlocks.blockAt(grids_->map.cellAt(xz)))
                          : grids_->nearRoad.contains(xz);
}

} // namespace camber
