// SRTM's tiles: one degree square, big-endian 16-bit metres, the northern row first. Neighbours share their edge rows.

#include "trackformat/archives.hpp"
#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace camber {
namespace {

constexpr int kFineHgtSide = 3601;
constexpr int kCoarseHgtSide = 1201;
/// More than a track at the limit of size needs, short of the poles.
constexpr double kMaxHgtTiles = 64.0;

constexpr std::size_t hgtBytes(int side) {
    return std::size_t{2} * side * side;
}

int sideOfHgt(std::string_view bytes, const std::string& tile) {
    if (bytes.size() != hgtBytes(kCoarseHgtSide) && bytes.size() != hgtBytes(kFineHgtSide)) {
        throw Error(fmt::format("the tile {} has {} bytes, which is neither 1201 nor 3601 heights square; download it "
                                "again",
                                tile, bytes.size()));
    }
    return bytes.size() == hgtBytes(kFineHgtSide) ? kFineHgtSide : kCoarseHgtSide;
}

/// The tiles in one file.
class HgtFile {
public:
    HgtFile(std::string_view bytes, const std::string& name) : bytes_(bytes) {
        if (!isZip(bytes)) {
            if (hgtTileIn(name).empty()) {
                throw Error("only its name says where an .hgt file lies, and this one's does not; give it back its "
                            "name, such as N43E007.hgt");
            }
            entries_[hgtTileIn(name)] = 0;
            return;
        }
        const std::vector<std::string>& names = archive_.emplace(bytes).names();
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::string entry = lowerCase(names[index].substr(names[index].find_last_of("/\\") + 1));
            // macOS adds a hidden twin of each file.
            if (entry.ends_with(".hgt") && !entry.starts_with('.') && !hgtTileIn(entry).empty()) {
                entries_.emplace(hgtTileIn(entry), index);
            }
        }
        if (entries_.empty()) {
            throw Error("the ZIP file holds no tile with a name such as N43E007.hgt; unpack it, and name the "
                        "elevation file inside");
        }
    }

    [[nodiscard]] bool has(const std::string& tile) const { return entries_.contains(tile); }
    [[nodiscard]] const std::string& firstTile() const { return entries_.begin()->first; }

    [[nodiscard]] std::string unpack(const std::string& tile) const {
        if (archive_) {
            return archive_->unpack(entries_.at(tile), hgtBytes(kFineHgtSide));
        }
        return isGzip(bytes_) ? gunzip(bytes_, hgtBytes(kFineHgtSide)) : std::string(bytes_);
    }

private:
    std::string_view bytes_;
    std::optional<ZipArchive> archive_;
    std::map<std::string, std::size_t> entries_;
};

struct HgtTile {
    std::string name;
    CellWindow cells;
    std::optional<std::string> neighbour; ///< The bytes of its file, unless the named file has it.
};

/// Cells are counted east from Greenwich and south from the equator, so that all tiles are one grid.
std::vector<HgtTile> tilesWithin(const Area& reach, int cellsPerDegree, const HgtFile& file, const TileFinder& find) {
    const glm::dvec2 first = glm::floor(reach.low / static_cast<double>(cellsPerDegree));
    const glm::dvec2 last = glm::floor(reach.high / static_cast<double>(cellsPerDegree));
    if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) > kMaxHgtTiles) {
        throw Error("the land round the track lies in over the limit of 64 tiles; check 'location', or use a GeoTIFF");
    }
    std::vector<HgtTile> tiles;
    for (glm::ivec2 at(first); at.y <= last.y; ++at.y) {
        for (at.x = static_cast<int>(first.x); at.x <= last.x; ++at.x) {
            HgtTile tile = {
                srtmTileAt({-at.y - 0.5, at.x + 0.5}), {at * cellsPerDegree, (at + 1) * cellsPerDegree + 1}, {}};
            tile.neighbour = file.has(tile.name) || !find ? std::nullopt : find(tile.name);
            if (file.has(tile.name) || tile.neighbour) {
                tiles.push_back(std::move(tile));
            }
        }
    }
    return tiles;
}

std::string unpackNeighbour(const HgtTile& tile) {
    try {
        const HgtFile file(*tile.neighbour, tile.name);
        return file.unpack(file.has(tile.name) ? tile.name : file.firstTile());
    } catch (const Error& error) {
        throw Error(fmt::format("in the tile {} beside it, {}", tile.name, error.what()));
    }
}

void readHgtTile(std::string_view bytes, const HgtTile& tile, const CellWindow& window, const RowSink& sink) {
    const int side = tile.cells.high.x - tile.cells.low.x;
    if (sideOfHgt(bytes, tile.name) != side) {
        throw Error(fmt::format("the tile {} is not {} heights square, as its neighbour is; fetch both from one source",
                                tile.name, side));
    }
    const CellWindow part = window.within(tile.cells);
    std::vector<float> heights(part.high.x - part.low.x);
    for (int row = part.low.y; row < part.high.y; ++row) {
        std::size_t at = std::size_t{2} * ((row - tile.cells.low.y) * side + part.low.x - tile.cells.low.x);
        for (float& height : heights) {
            height = static_cast<float>(static_cast<std::int8_t>(bytes[at]) * 256 +
                                        static_cast<std::uint8_t>(bytes[at + 1]));
            at += 2;
        }
        sink({part.low.x, row}, heights);
    }
}

void requireTilesUnderRoad(const Raster& raster, const ElevationSite& site, int cellsPerDegree) {
    std::set<std::string> missing;
    for (const glm::dvec2& point : site.road) {
        if (const glm::dvec2 cell = raster.map.cellAt(point); !isCovered(raster.extents, cell)) {
            missing.insert(srtmTileAt({-cell.y / cellsPerDegree, cell.x / cellsPerDegree}) + ".hgt");
        }
    }
    if (!missing.empty()) {
        throw Error(fmt::format("the file does not cover {}the track; check 'location', or fetch {} into its folder",
                                raster.extents.empty() ? "" : "all of ", fmt::join(missing, " and ")));
    }
}

} // namespace

std::string hgtTileIn(std::string_view name) {
    const std::string text = lowerCase(name);
    for (std::size_t at = 0; at + 7 <= text.size(); ++at) {
        std::string tile = text.substr(at, 7);
        if ((tile[0] == 'n' || tile[0] == 's') && (tile[3] == 'e' || tile[3] == 'w') &&
            std::ranges::count_if(tile, isDigit) == 5) {
            tile[0] = tile[0] == 'n' ? 'N' : 'S';
            tile[3] = tile[3] == 'e' ? 'E' : 'W';
            return tile;
        }
    }
    return {};
}

Elevation parseHgt(std::string_view bytes, const std::string& name, const ElevationSite& site,
                   const TileFinder& findNeighbour) {
    const HgtFile file(bytes, name);
    const Location origin = requireLocation(site);
    const std::string firstTile = file.unpack(file.firstTile());
    const int cellsPerDegree = sideOfHgt(firstTile, file.firstTile()) - 1;
    const CellMap map(landAround(site), [&](glm::dvec2 xz) {
        const Location place = locationOf(xz, origin);
        return static_cast<double>(cellsPerDegree) * glm::dvec2(place.longitude, -place.latitude);
    });
    const std::vector<HgtTile> tiles = tilesWithin(map.reach(), cellsPerDegree, file, findNeighbour);
    Raster raster = {map, {}, [&](const CellWindow& window, const RowSink& sink) {
                         for (const HgtTile& tile : tiles) {
                             if (tile.name == file.firstTile()) {
                                 readHgtTile(firstTile, tile, window, sink);
                             } else {
                                 readHgtTile(tile.neighbour ? unpackNeighbour(tile) : file.unpack(tile.name), tile,
                                             window, sink);
                             }
                         }
                     }};
    for (const HgtTile& tile : tiles) {
        raster.extents.push_back(tile.cells);
    }
    requireTilesUnderRoad(raster, site, cellsPerDegree);
    return sampleRaster(raster, site);
}

} // namespace camber
