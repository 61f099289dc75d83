#pragma once

#include "trackformat/elevation/elevation.hpp"
#include "trackformat/elevation/site.hpp"

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

// One reader for each format of elevation file. Each throws Error, also if the file does not cover the site's road.
namespace camber {

/// The most that are unpacked to read one site.
inline constexpr double kMaxElevationCells = 1e9;
void requireElevationCellsInLimits(double count);

/// The bytes of the file that holds a tile such as "N43E007", if there is one.
using TileFinder = std::function<std::optional<std::string>(const std::string& tile)>;

/// An SRTM tile, bare or in gzip, or a ZIP of one or more. `name` is the file's, which says where a tile lies.
[[nodiscard]] Elevation parseHgt(std::string_view bytes, const std::string& name, const ElevationSite& site,
                                 const TileFinder& findNeighbour = {});

/// The tile that a file's name holds, such as "N43E007" for "n43e007.SRTMGL1.hgt.zip"; empty if it holds none.
[[nodiscard]] std::string hgtTileIn(std::string_view name);

[[nodiscard]] Elevation parseGeoTiff(std::string_view bytes, const ElevationSite& site,
                                     const ElevationOptions& options = {});
/// Reads only the part that the site needs, so the file may be of any size.
[[nodiscard]] Elevation readGeoTiff(std::istream& file, const ElevationSite& site,
                                    const ElevationOptions& options = {});

/// ESRI's ASCII grid. `prj` is the bytes of the `.prj` file beside it, if there is one.
[[nodiscard]] Elevation parseAsciiGrid(std::string_view bytes, std::string_view prj, const ElevationSite& site,
                                       const ElevationOptions& options = {});

void requirePictureSize(const ElevationOptions& options);
[[nodiscard]] Elevation parseHeightPng(std::string_view bytes, const ElevationSite& site,
                                       const ElevationOptions& options);

} // namespace camber
