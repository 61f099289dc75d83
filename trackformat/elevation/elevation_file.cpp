#include "trackformat/elevation/elevation_file.hpp"

#include "trackformat/data/values.hpp"
#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/layout_files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>

namespace camber {
namespace {

constexpr std::array<std::string_view, 6> kElevationOptionNames = {"east", "north", "width", "low", "high", "unit"};
constexpr std::array<std::optional<double> ElevationOptions::*, kElevationOptionNames.size()> kElevationOptions = {
    &ElevationOptions::east, &ElevationOptions::north, &ElevationOptions::width,
    &ElevationOptions::low,  &ElevationOptions::high,  &ElevationOptions::unit};
constexpr std::string_view kOptionSeparators = " \t,;";

std::string extensionOfElevation(const std::filesystem::path& path) {
    return lowerCase(path.extension().string());
}

double readElevationOption(std::string_view name, std::string_view value) {
    const std::optional<double> unit = name == "unit" ? heightUnitNamed(value) : std::nullopt;
    if (name == "unit" && !unit && !(parseTypedNumber(value).value_or(0.0) > 0.0)) {
        throw Error(fmt::format("{} is no unit of height; write unit=m or unit=ft", inQuotes(value)));
    }
    return unit ? *unit : data::readNumber(value, {});
}

/// Each value runs from its '=' to the name before the next.
ElevationOptions readElevationOptions(std::string_view text) {
    ElevationOptions options;
    while (!(text = trimmed(text, kOptionSeparators)).empty()) {
        const std::size_t mark = text.find('=');
        const std::string_view name = trimmed(text.substr(0, mark));
        const std::optional<std::size_t> index = indexOfWord(kElevationOptionNames, name);
        if (!index || mark == std::string_view::npos) {
            throw Error(fmt::format("{} is no option of an elevation file; did you mean '{}='?", inQuotes(name),
                                    nearestWord(kElevationOptionNames, name)));
        }
        text.remove_prefix(mark + 1);
        std::size_t end = std::min(text.find('='), text.size());
        if (end < text.size()) {
            end = text.substr(0, text.substr(0, end).find_last_not_of(" \t") + 1).find_last_of(kOptionSeparators) + 1;
        }
        options.*kElevationOptions[*index] =
            readElevationOption(kElevationOptionNames[*index], trimmed(text.substr(0, end), kOptionSeparators));
        text.remove_prefix(end);
    }
    return options;
}

void requireFittingOptions(const ElevationFile& file) {
    const ElevationOptions& options = file.options;
    const std::string extension = extensionOfElevation(file.path);
    ElevationOptions unusable = options;
    if (extension == ".png") {
        requirePictureSize(options);
        unusable = {.unit = options.unit};
    } else if (extension == ".asc" || extension.starts_with(".tif")) {
        unusable.unit.reset();
    }
    for (std::size_t index = 0; index < kElevationOptions.size(); ++index) {
        if (unusable.*kElevationOptions[index]) {
            throw Error(
                fmt::format("a {} file has no option '{}='; remove it", extension, kElevationOptionNames[index]));
        }
    }
}

/// A pipe or a device might never end, and a stranger's track can name any path.
bool isPlainFile(const std::filesystem::path& path) {
    std::error_code missing;
    return !path.generic_string().starts_with("//") && std::filesystem::is_regular_file(path, missing);
}

std::string readElevationBytes(const std::filesystem::path& path) {
    return readFile(path, "cut out the part round the track, or convert it to a GeoTIFF, which has no such limit");
}

/// A neighbour is named as the tile in hand is, but for its place.
TileFinder neighboursOf(const std::filesystem::path& path) {
    return [path](const std::string& tile) -> std::optional<std::string> {
        std::vector<std::string> names = {tile + ".hgt", tile + ".hgt.zip", tile + ".hgt.gz"};
        std::string alike = path.filename().string();
        if (const std::string own = hgtTileIn(alike); !own.empty()) {
            const std::size_t at = lowerCase(alike).find(lowerCase(own));
            names.insert(names.begin(), alike.replace(at, own.size(), alike[at] == own[0] ? tile : lowerCase(tile)));
        }
        for (const std::string& name : names) {
            if (isPlainFile(path.parent_path() / name)) {
                return readElevationBytes(path.parent_path() / name);
            }
        }
        return std::nullopt;
    };
}

std::string prjBeside(std::filesystem::path path) {
    for (const char* const extension : {".prj", ".PRJ"}) {
        if (isPlainFile(path.replace_extension(extension))) {
            return readFile(path);
        }
    }
    return {};
}

Elevation readElevation(const std::filesystem::path& path, const ElevationSite& site, const ElevationOptions& options) {
    if (!isPlainFile(path)) {
        const std::string tile = site.location ? srtmTileAt(locationOf(site.road[0], *site.location)) : "";
        throw Error(fmt::format("the elevation file is missing, or is not a plain file on this computer; put it there, "
                                "or change 'ground'{}",
                                tile.empty() ? "" : fmt::format(" (the track starts in the SRTM tile {}.hgt)", tile)));
    }
    const std::string extension = extensionOfElevation(path);
    if (extension.starts_with(".tif")) {
        std::ifstream file(path, std::ios::binary);
        if (!file) {
            throw Error("cannot read the file; check its permissions");
        }
        return readGeoTiff(file, site, options);
    }
    const std::string bytes = readElevationBytes(path);
    if (extension == ".asc") {
        return parseAsciiGrid(bytes, prjBeside(path), site, options);
    }
    if (extension == ".png") {
        return parseHeightPng(bytes, site, options);
    }
    return parseHgt(bytes, path.filename().string(), site, neighboursOf(path));
}

ElevationSite siteOf(const Layout& layout) {
    ElevationSite site = {.location = layout.location};
    if (!layout.corners.empty()) {
        site.road.clear();
        for (const Corner& corner : layout.corners) {
            site.road.emplace_back(corner.position.x, corner.position.z);
        }
        site.road.push_back(layout.closed ? site.road.front() : site.road.back());
    }
    return site;
}

} // namespace

bool isElevationFile(const std::filesystem::path& path) {
    const std::string extension = extensionOfElevation(path);
    return indexOfWord(kElevationExtensions, extension) &&
           (extension != ".gz" || extensionOfElevation(path.stem()) == ".hgt");
}

ElevationFile parseElevationFile(std::string_view ground) {
    // The name may hold spaces and semicolons of its own, so it ends with the last extension that options follow.
    const std::string lower = lowerCase(ground);
    std::size_t end = 0;
    for (const std::string_view extension : kElevationExtensions) {
        const std::size_t at = lower.rfind(extension);
        const std::size_t after = at + extension.size();
        if (at != std::string::npos && (after == lower.size() || lower.find_first_of(" \t,;\"", after) == after)) {
            end = std::max(end, after);
        }
    }
    std::string name(trimmed(ground.substr(0, end), " \t\""));
    std::ranges::replace(name, '\\', '/'); // So that a track from Windows opens anywhere.
    if (!isElevationFile(name)) {
        throw Error(fmt::format("{} is no kind of ground; write land, flat, sky, or an elevation file: .hgt (zipped "
                                "or not), .tif, .asc or .png",
                                inQuotes(ground)));
    }
    if (name.find("://") != std::string::npos) {
        throw Error("Camber fetches nothing from the network; download the elevation file, and name your copy");
    }
    ElevationFile file = {name, readElevationOptions(trimmed(ground.substr(end), "\""))};
    requireFittingOptions(file);
    return file;
}

std::string formatElevationFile(const ElevationFile& file) {
    std::vector<std::string> options;
    for (std::size_t index = 0; index < kElevationOptions.size(); ++index) {
        if (const std::optional<double> value = file.options.*kElevationOptions[index]) {
            const bool isUnit = kElevationOptions[index] == &ElevationOptions::unit;
            const std::string_view word = !isUnit ? "" : *value == kFootMetres ? "ft" : *value == 1.0 ? "m" : "";
            options.push_back(fmt::format("{}={}", kElevationOptionNames[index],
                                          word.empty() ? fmt::to_string(*value) : std::string(word)));
        }
    }
    return fmt::format("{}{}{}", file.path.generic_string(), options.empty() ? "" : "; ", fmt::join(options, " "));
}

std::shared_ptr<const Elevation> loadElevation(const Layout& layout, const std::filesystem::path& folder) {
    if (groundKindOf(layout) != GroundKind::File) {
        return nullptr;
    }
    const ElevationFile file = parseElevationFile(layout.ground);
    const std::filesystem::path path = folder / file.path;
    try {
        return std::make_shared<const Elevation>(readElevation(path, siteOf(layout), file.options));
    } catch (const Error& error) {
        // The name came from a file, and is about to be printed.
        const std::string name = error.place().file.empty() ? path.string() : error.place().file;
        throw Error(error.what(), {oneLine(name), error.place().line});
    }
}

std::string movedGround(const std::string& ground, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (groundKindOf({.ground = ground}) != GroundKind::File) {
        return ground;
    }
    const ElevationFile file = parseElevationFile(ground);
    const std::filesystem::path moved = movedPath(file.path, from, to);
    return moved == file.path ? ground : formatElevationFile({moved, file.options});
}

} // namespace camber
