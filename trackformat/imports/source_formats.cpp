#include "trackformat/imports/source_formats.hpp"

#include "trackformat/files.hpp"
#include "trackformat/shell_word.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace camber {
namespace {

/// Formats that share an extension show which they are within this much of the file.
constexpr std::size_t kTellingBytes = std::size_t{64} << 10U;

SourceFile parseAnyJson(std::string_view bytes) {
    const std::string head = decodeText(bytes.substr(0, kTellingBytes));
    const bool isOverpass =
        head.find("\"elements\"") < std::min(head.find("\"features\""), head.find("\"coordinates\""));
    return isOverpass ? parseOverpass(bytes) : parseGeoJson(bytes);
}

SourceFile parseAnyText(std::string_view bytes) {
    const std::string head = decodeText(bytes.substr(0, kTellingBytes));
    if (lowerCase(head).find("[column names]") != std::string::npos) {
        return parseVbo(bytes);
    }
    return holdsNmea(head) ? parseNmea(bytes) : parseCsv(bytes);
}

struct SourceFormat {
    std::string_view extension;
    SourceReader read;
};

constexpr std::array kSourceFormats = std::to_array<SourceFormat>({{".csv", parseCsv},
                                                                   {".tsv", parseCsv},
                                                                   {".txt", parseAnyText},
                                                                   {".log", parseAnyText},
                                                                   {".nmea", parseNmea},
                                                                   {".vbo", parseVbo},
                                                                   {".gpx", parseGpx},
                                                                   {".kml", parseKml},
                                                                   {".kmz", parseKmz},
                                                                   {".geojson", parseAnyJson},
                                                                   {".json", parseAnyJson},
                                                                   {".osm", parseOsm},
                                                                   {".svg", parseSvg}});

} // namespace

SourceReader sourceReaderFor(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".fit" || extension == ".tcx") {
        throw Error(fmt::format("Camber does not read {} files; make a GPX file with GPSBabel, and import that: "
                                "gpsbabel -i {} -f {} -o gpx -F {}",
                                extension, extension == ".fit" ? "garmin_fit" : "gtrnctr", shellWord(file),
                                shellWord(std::filesystem::path(file).replace_extension(".gpx"))));
    }
    const auto format = std::ranges::find(kSourceFormats, extension, &SourceFormat::extension);
    return format == kSourceFormats.end() ? nullptr : format->read;
}

} // namespace camber
