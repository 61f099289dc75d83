#include "trackformat/elevation/cell_map.hpp"

#include "trackformat/error.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace camber {
namespace {

/// Over this distance the Earth's curve moves a point by about 2 cm.
constexpr double kCellMapStepMetres = 1000.0;
constexpr double kMaxCellMapSteps = 256.0;

} // namespace

CellMap::CellMap(const Area& area, const CellFunction& exact)
    : low_(area.low), steps_(glm::clamp(glm::ceil((area.high - area.low) / kCellMapStepMetres), 1.0, kMaxCellMapSteps)),
      stepsPerMetre_(glm::dvec2(steps_) / (area.high - area.low)) {
    for (int row = 0; row <= steps_.y; ++row) {
        for (int column = 0; column <= steps_.x; ++column) {
            const glm::dvec2 cell = exact(low_ + glm::dvec2(column, row) / stepsPerMetre_);
            if (!std::isfinite(cell.x + cell.y)) {
                throw Error("the track lies off the file's map, or that needs a correction grid, which Camber does not "
                            "open; check 'location', or convert the file, as with 'gdalwarp -t_srs EPSG:4326'");
            }
            cells_.push_back(cell);
        }
    }
    const glm::dvec2 middle = 0.5 * (area.low + area.high);
    const glm::dvec2 east = cellAt(middle + glm::dvec2(1.0, 0.0)) - cellAt(middle);
    const glm::dvec2 south = cellAt(middle + glm::dvec2(0.0, 1.0)) - cellAt(middle);
    cellMetres_ = {1.0 / std::hypot(east.x, south.x), 1.0 / std::hypot(east.y, south.y)};
}

glm::dvec2 CellMap::cellAt(glm::dvec2 xz) const {
    const glm::dvec2 steps = (xz - low_) * stepsPerMetre_;
    // fmax turns NaN into zero.
    const int column = static_cast<int>(std::fmin(std::fmax(steps.x, 0.0), steps_.x - 1.0));
    const int row = static_cast<int>(std::fmin(std::fmax(steps.y, 0.0), steps_.y - 1.0));
    const glm::dvec2* const north = &cells_[row * (steps_.x + 1) + column];
    const glm::dvec2* const south = north + steps_.x + 1;
    const glm::dvec2 above = north[0] + (steps.x - column) * (north[1] - north[0]);
    const glm::dvec2 below = south[0] + (steps.x - column) * (south[1] - south[0]);
    return above + (steps.y - row) * (below - above);
}

Area CellMap::reach() const {
    Area reach = {cells_[0], cells_[0]};
    for (const glm::dvec2& cell : cells_) {
        reach = {glm::min(reach.low, cell), glm::max(reach.high, cell)};
    }
    return reach;
}

} // namespace camber
