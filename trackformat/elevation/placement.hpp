#pragma once

#include "trackformat/elevation/map_system.hpp"
#include "trackformat/elevation/raster.hpp"

#include <glm/mat2x2.hpp>

// Where a layout lies on the Earth, and on a file's map.
namespace camber {

/// Undoes the projection that imports use, which is true to scale at `origin`. The longitude is within 180° of the
/// origin's, so that it has no jump at the date line.
[[nodiscard]] Location locationOf(glm::dvec2 xz, const Location& origin);

/// Such as "N43E007": the south-west corner of the whole degree that holds the place.
[[nodiscard]] std::string srtmTileAt(const Location& place);

/// Throws an Error that says what to add if the site has none.
[[nodiscard]] Location requireLocation(const ElevationSite& site);

/// A file's one rectangle of cells, in its own coordinates: east and north, or longitude and latitude.
struct MapGrid {
    glm::ivec2 size = {0, 0};
    glm::dvec2 firstMiddle = {0.0, 0.0};  ///< Of the cell in column 0, row 0.
    glm::dmat2 steps = glm::dmat2(1.0);   ///< To the next column, and to the next row.
    std::optional<MapSystem> system = {}; ///< None if the file does not say.
    /// Ends the message for a track that lies outside a grid with no system.
    std::string_view cureForNoSystem = {};
    std::function<void(const CellWindow&, const RowSink&)> read = {};
};

/// A grid with no system is in degrees if its numbers look like degrees, and else in the layout's own metres.
[[nodiscard]] Elevation sampleMapGrid(const MapGrid& grid, const ElevationSite& site);
/// Takes it to be in the layout's own metres, whatever its numbers.
[[nodiscard]] Elevation sampleLocalGrid(const MapGrid& grid, const ElevationSite& site);

inline constexpr double kFootMetres = 0.3048;

/// m in "m", "feet", "US survey foot" and the like; nothing for another word.
[[nodiscard]] std::optional<double> heightUnitNamed(std::string_view name);

/// m in a unit of the grid's heights: what the user says, or else the file. Throws Error if a map in feet does not say.
[[nodiscard]] double heightUnitOf(const MapGrid& grid, const ElevationOptions& options, std::optional<double> stated);

} // namespace camber
