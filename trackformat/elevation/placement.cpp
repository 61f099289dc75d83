#include "trackformat/elevation/placement.hpp"

#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <GeographicLib/LocalCartesian.hpp>
#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace camber {
namespace {

constexpr double kEarthRadiusMetres = 6'371'000.0;
/// About 5 km. No grid in metres has cells this small, and no useful one in degrees has larger.
constexpr double kLargestCellDegrees = 0.05;

Area areaOf(const MapGrid& grid) {
    Area area = {grid.firstMiddle, grid.firstMiddle};
    for (const double column : {-0.5, grid.size.x - 0.5}) {
        for (const double row : {-0.5, grid.size.y - 0.5}) {
            const glm::dvec2 corner = grid.firstMiddle + grid.steps * glm::dvec2(column, row);
            area = {glm::min(area.low, corner), glm::max(area.high, corner)};
        }
    }
    return area;
}

bool looksLikeDegrees(const MapGrid& grid) {
    const Area globe = Area{{-180.0, -90.0}, {360.0, 90.0}}.grown(kLargestCellDegrees);
    const Area area = areaOf(grid);
    return glm::length(grid.steps[1]) < kLargestCellDegrees && globe.contains(area.low) && globe.contains(area.high);
}

/// `mapPointOf` gives the file's coordinates of the layout's x and z.
Raster rasterOf(const MapGrid& grid, const ElevationSite& site,
                const std::function<glm::dvec2(glm::dvec2)>& mapPointOf) {
    if (!std::isnormal(glm::determinant(grid.steps)) || !std::isfinite(grid.firstMiddle.x + grid.firstMiddle.y)) {
        throw Error("the file gives its cells no size or no place; export it again");
    }
    const glm::dmat2 cellsPerUnit = glm::inverse(grid.steps);
    return {
        CellMap(landAround(site), [&](glm::dvec2 xz) { return cellsPerUnit * (mapPointOf(xz) - grid.firstMiddle); }),
        {{{0, 0}, grid.size}},
        grid.read};
}

Raster localRasterOf(const MapGrid& grid, const ElevationSite& site) {
    return rasterOf(grid, site, [](glm::dvec2 xz) { return glm::dvec2(xz.x, -xz.y); });
}

/// Null `system` is WGS84's degrees.
Elevation sampleOnEarth(const MapGrid& grid, const MapSystem* system, const ElevationSite& site) {
    const Location origin = requireLocation(site);
    const bool inDegrees = system == nullptr || system->isInDegrees();
    const Area area = areaOf(grid);
    // A file may count longitude from 0 to 360.
    const double turns = std::round((0.5 * (area.low.x + area.high.x) - origin.longitude) / 360.0);
    const Raster raster = rasterOf(grid, site, [&](glm::dvec2 xz) {
        const Location place = locationOf(xz, origin);
        glm::dvec2 point = system == nullptr ? glm::dvec2(place.longitude, place.latitude) : system->pointAt(place);
        if (inDegrees) {
            point.x = place.longitude + std::remainder(point.x - place.longitude, 360.0) + 360.0 * turns;
        }
        return point;
    });
    if (const std::optional<glm::dvec2> missed = firstUncovered(raster, site)) {
        const Location place = locationOf(*missed, origin);
        throw Error(fmt::format("the file does not cover the track at latitude {:.4f}, longitude {:.4f}; check "
                                "'location', or fetch a file that does, such as the SRTM tile {}.hgt",
                                place.latitude, std::remainder(place.longitude, 360.0), srtmTileAt(place)));
    }
    return sampleRaster(raster, site);
}

} // namespace

Location locationOf(glm::dvec2 xz, const Location& origin) {
    // The distance in plan is the chord to the place, which lies below the plane that touches the origin.
    const double halfChord = std::min(glm::length(xz) / (2.0 * kEarthRadiusMetres), 1.0);
    const glm::dvec2 flat = xz * std::sqrt(1.0 - halfChord * halfChord);
    Location place;
    double height = 0.0;
    GeographicLib::LocalCartesian(origin.latitude, origin.longitude)
        .Reverse(flat.x, -flat.y, -glm::length(xz) * halfChord, place.latitude, place.longitude, height);
    place.longitude = origin.longitude + std::remainder(place.longitude - origin.longitude, 360.0);
    return place;
}

std::string srtmTileAt(const Location& place) {
    const int south = static_cast<int>(std::floor(place.latitude));
    const int west = (static_cast<int>(std::floor(std::remainder(place.longitude, 360.0))) + 180) % 360 - 180;
    return fmt::format("{}{:02}{}{:03}", south < 0 ? 'S' : 'N', std::abs(south), west < 0 ? 'W' : 'E', std::abs(west));
}

Location requireLocation(const ElevationSite& site) {
    if (!site.location) {
        throw Error("the track has no location, so it cannot be found on the file's map; add the latitude and "
                    "longitude of x = 0, z = 0, as in 'location: 43.7347 7.4206'");
    }
    return *site.location;
}

Elevation sampleLocalGrid(const MapGrid& grid, const ElevationSite& site) {
    const Raster raster = localRasterOf(grid, site);
    if (const std::optional<glm::dvec2> missed = firstUncovered(raster, site)) {
        const Area area = areaOf(grid);
        throw Error(fmt::format("the file covers {:.0f} to {:.0f} m east and {:.0f} to {:.0f} m north, but not the "
                                "track at {:.0f} m east, {:.0f} m north; {}",
                                area.low.x, area.high.x, area.low.y, area.high.y, missed->x, 0.0 - missed->y,
                                grid.cureForNoSystem));
    }
    return sampleRaster(raster, site);
}

Elevation sampleMapGrid(const MapGrid& grid, const ElevationSite& site) {
    if (!grid.system) {
        return looksLikeDegrees(grid) ? sampleOnEarth(grid, nullptr, site) : sampleLocalGrid(grid, site);
    }
    // A survey's corners may already be in the map's own metres.
    if (!site.location && grid.system->unitMetres() == 1.0) {
        if (const Raster raster = localRasterOf(grid, site); !firstUncovered(raster, site)) {
            return sampleRaster(raster, site);
        }
    }
    return sampleOnEarth(grid, &*grid.system, site);
}

std::optional<double> heightUnitNamed(std::string_view name) {
    constexpr std::array<std::string_view, 5> kMetres = {"m", "metre", "metres", "meter", "meters"};
    // The survey foot is longer by two parts in a million, which no height shows.
    constexpr std::array<std::string_view, 3> kFeet = {"ft", "foot", "feet"};
    for (const std::string& word : wordsOf(name)) {
        if (indexOfWord(kMetres, word) || indexOfWord(kFeet, word)) {
            return indexOfWord(kFeet, word) ? kFootMetres : 1.0;
        }
        if (word == "cm") {
            return 0.01;
        }
    }
    return std::nullopt;
}

double heightUnitOf(const MapGrid& grid, const ElevationOptions& options, std::optional<double> stated) {
    if (options.unit || stated) {
        return options.unit ? *options.unit : *stated;
    }
    if (grid.system && grid.system->heightUnitMetres()) {
        return *grid.system->heightUnitMetres();
    }
    if (grid.system && !grid.system->isInDegrees() && grid.system->unitMetres() != 1.0) {
        throw Error("the file's map is not in metres, and it does not say what its heights are in; add '; unit=ft' or "
                    "'; unit=m' after its name");
    }
    return 1.0;
}

} // namespace camber
