#include "smoother/fit/import_layout.hpp"

#include "smoother/drape.hpp"
#include "smoother/fit/crossings.hpp"
#include "smoother/fit/source/import_source.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/imports/source_formats.hpp"
#include "trackformat/models/load_assets.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {
namespace {

/// The same fault, at the same line, corner, branch or object, in this file.
Error errorInFile(const Error& error, const std::filesystem::path& file) {
    Place place = error.place();
    place.file = file.string();
    return Error(error.what(), std::move(place));
}

/// Null for a `.data` file, which Notepad may have saved as `.data.txt`.
SourceReader readerFor(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".data" || lowerCase(file.filename().string()).ends_with(".data.txt")) {
        return nullptr;
    }
    if (const SourceReader read = sourceReaderFor(file)) {
        return read;
    }
    const bool isZipped = extension == ".svgz" || extension == ".gz" || extension == ".zip";
    throw Error(fmt::format("the extension names no format that Camber reads; {} ends in one of {}",
                            isZipped ? "unpack it, and give the file inside that" : "give a file that",
                            fmt::join(kImportExtensions, " ")),
                {file.string()});
}

ImportedLayout importCorners(std::string_view bytes, const std::string& file, const ImportOptions& options) {
    LoadedLayout loaded = parseData(bytes, file, options.settings);
    ImportedLayout imported = {.layout = std::move(loaded.layout), .warnings = std::move(loaded.warnings)};
    Layout& layout = imported.layout;
    layout.closed = options.closed.value_or(layout.closed);
    if (options.width && layout.width == kDefaultWidthMetres) {
        layout.width = *options.width;
    } else if (options.width) {
        imported.notes.push_back(
            fmt::format("kept the file's own width of {:g} m; change its 'width:' line", layout.width));
    }
    if (options.flat) {
        for (Corner& corner : layout.corners) {
            corner.position.y = 0.0;
        }
        for (BranchLayout& branch : layout.branches) {
            for (Corner& corner : branch.corners) {
                corner.position.y = 0.0;
            }
        }
    }
    if (options.fit || options.lap || !options.path.empty()) {
        imported.notes.emplace_back("a .data file keeps its corners, so --fit, --lap and --path do nothing");
    }
    return imported;
}

void scaleImport(const ImportOptions& options, ImportedLayout& imported) {
    const std::optional<Location> location = imported.layout.location;
    Layout& layout = imported.layout = scaledToLength(std::move(imported.layout), *options.length);
    if (!location) {
        return;
    }
    if (setsKey(options, "location")) {
        layout.location = location;
        return;
    }
    layout.location.reset();
    const std::string cure = fmt::format("--set location={},{} keeps it", location->latitude, location->longitude);
    if (groundKindOf(layout) == GroundKind::File && !parseElevationFile(layout.ground).options.width) {
        throw Error("scaling drops the location, since the road no longer fits the map, but the elevation file needs "
                    "one; leave out --length, or " +
                    cure);
    }
    imported.notes.push_back("dropped the location, since the scaled road no longer fits the map; " + cure);
}

void raiseImport(ImportedLayout& imported) {
    Layout raised = withCrossingsRaised(imported.layout);
    imported.notes.emplace_back(raised == imported.layout ? "found no level crossing to raise"
                                                          : "raised one road over the other at each level crossing");
    imported.layout = std::move(raised);
}

void drapeImport(const std::filesystem::path& path, ImportedLayout& imported) {
    const std::size_t before = imported.layout.corners.size();
    try {
        imported.layout = draped(std::move(imported.layout));
    } catch (const Error& error) {
        throw errorInFile(error, path);
    }
    const Bounds bounds = boundsOf(imported.layout);
    imported.notes.push_back(fmt::format("draped the road from {:.0f} to {:.0f} m high, with {} corners in place of {}",
                                         bounds.low.y, bounds.high.y, imported.layout.corners.size(), before));
}

SourceFile readEdge(const std::filesystem::path& file) {
    try {
        const SourceReader read = readerFor(file);
        if (read == nullptr) {
            throw Error("a .data file is a whole road, and no edge; give --other-edge a traced or recorded line");
        }
        return read(readFile(file));
    } catch (const Error& error) {
        throw errorInFile(error, file);
    }
}

ImportedLayout importBytes(std::string_view bytes, std::optional<SourceFile> otherEdge,
                           const std::filesystem::path& file, const ImportOptions& options) {
    try {
        const SourceReader read = readerFor(file);
        if (read != parseKmz && bytes.starts_with("PK\x03\x04")) {
            throw Error("the file is a ZIP archive, such as a workbook or a KMZ; save it as CSV or KML");
        }
        if (read != nullptr && trimmed(bytes, " \t\r\n\xEF\xBB\xBF").empty()) {
            throw Error("the file is empty; export or copy it again");
        }
        if (read == nullptr && otherEdge) {
            throw Error("a .data file is a whole road, and no edge; leave out --other-edge");
        }
        ImportedLayout imported = read == nullptr ? importCorners(bytes, file.string(), options)
                                                  : importSource(read(bytes), std::move(otherEdge), file, options);
        imported.layout.level = options.level ? options.level : imported.layout.level;
        if (options.length) {
            scaleImport(options, imported);
        }
        if (options.raiseCrossings) {
            raiseImport(imported);
        }
        return imported;
    } catch (const Error& error) {
        throw errorInFile(error, file);
    }
}

} // namespace

ImportedLayout importLayout(const std::filesystem::path& path, const ImportOptions& options) {
    const std::string bytes = readFile(path);
    ImportedLayout imported = importBytes(
        bytes, options.otherEdge.empty() ? std::nullopt : std::optional(readEdge(options.otherEdge)), path, options);
    imported.layout.elevation = loadElevation(imported.layout, path.parent_path());
    imported.layout.assets = loadAssets(imported.layout, path.parent_path(), imported.warnings);
    if (options.drape) {
        drapeImport(path, imported);
    }
    return imported;
}

ImportedLayout parseLayout(std::string_view bytes, const std::filesystem::path& file, const ImportOptions& options) {
    return importBytes(bytes, {}, file, options);
}

} // namespace camber
