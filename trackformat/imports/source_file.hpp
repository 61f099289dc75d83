#pragma once

#include "trackformat/error.hpp"
#include "trackformat/imports/source_path.hpp"

#include <string_view>

namespace camber {

inline constexpr std::size_t kMaxSourcePoints = 2'000'000;
inline constexpr std::size_t kMaxSourcePaths = 100'000;
/// Shapes, groups and style rules. It leaves room for each path to lie in groups of its own.
inline constexpr std::size_t kMaxSvgElements = 500'000;
/// Of the document in a KMZ file. It has room for kMaxSourcePoints as Google Earth writes them.
inline constexpr std::size_t kMaxUnpackedKmlBytes = std::size_t{128} << 20U;
/// How deep XML elements or JSON values may lie inside one another.
inline constexpr std::size_t kMaxNesting = 200;

/// As XML and JSON define it.
inline constexpr std::string_view kWhitespace = " \t\r\n";

/// The lines in a file that another program wrote.
struct SourceFile {
    std::string name = {};
    std::vector<SourcePath> paths = {};  ///< In the file's order, then any that were joined from its pieces.
    std::vector<std::string> notes = {}; ///< How the reader took the file.
    bool isDrawing = false;              ///< A drawing's units have no real size.
    std::vector<Warning> warnings = {};
    bool isExact = false; ///< Camber wrote it, so its points have no error, and every one is meant.
};

// Each reader throws Error, with a line where it has one, and finds at least one path of two points.
[[nodiscard]] SourceFile parseCsv(std::string_view bytes);
[[nodiscard]] SourceFile parseGpx(std::string_view bytes);
[[nodiscard]] SourceFile parseKml(std::string_view bytes);
[[nodiscard]] SourceFile parseGeoJson(std::string_view bytes);
[[nodiscard]] SourceFile parseSvg(std::string_view bytes);
[[nodiscard]] SourceFile parseKmz(std::string_view bytes);
[[nodiscard]] SourceFile parseNmea(std::string_view bytes);
[[nodiscard]] SourceFile parseVbo(std::string_view bytes);
[[nodiscard]] SourceFile parseOsm(std::string_view bytes);
[[nodiscard]] SourceFile parseOverpass(std::string_view bytes);

/// Whether a sentence from a satellite receiver stands anywhere in the text.
[[nodiscard]] bool holdsNmea(std::string_view text);

} // namespace camber
