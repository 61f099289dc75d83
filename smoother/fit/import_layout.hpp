#pragma once

#include "trackformat/data_file.hpp"
#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <array>
#include <filesystem>

namespace camber {

/// What importLayout() reads.
inline constexpr std::array<std::string_view, 14> kImportExtensions = {".data", ".csv",  ".gpx", ".kml",  ".geojson",
                                                                       ".svg",  ".kmz",  ".vbo", ".nmea", ".log",
                                                                       ".osm",  ".json", ".tsv", ".txt"};

/// Whatever is left out is taken from the file, or guessed.
struct ImportOptions {
    std::string path = {};              ///< Which path: its name, its id, or its number from 1.
    std::optional<int> lap = {};        ///< One lap of a recording, by ImportedLap::number, in place of their average.
    std::optional<bool> closed = {};    ///< Overrules the guess.
    bool flat = false;                  ///< Ignores heights.
    std::optional<double> fit = {};     ///< m; see FitOptions::tolerance.
    std::optional<double> width = {};   ///< m; where the source has none.
    std::optional<double> length = {};  ///< m; scales the layout so that the road is this long.
    std::optional<int> level = {};      ///< Overrules the layout's own; `length` holds at this level.
    std::vector<Setting> settings = {}; ///< Keys, as if they were typed in the file.
    bool drape = false;                 ///< See draped(). For importLayout() only.
    bool raiseCrossings = false;        ///< See withCrossingsRaised().
    /// The file is one edge of the road, and this one holds the other. For importLayout() only.
    std::filesystem::path otherEdge = {};
};

/// One of the lines in a file. Its number is its index plus one.
struct PathCandidate {
    std::string name = {}; ///< The file's name for it, or else its id; may be empty.
    std::size_t pointCount = 0;
    double length = 0.0; ///< m, before any scaling.
};

/// One whole lap of a recording, as it was driven.
struct ImportedLap {
    int number = 0;                      ///< The logger's own, or else its place from 1.
    double length = 0.0;                 ///< m
    std::vector<glm::dvec3> points = {}; ///< m, before any scaling.
};

struct ImportedLayout {
    Layout layout;
    std::vector<std::string> notes = {}; ///< What was chosen or guessed, one line of plain text each.
    std::vector<Warning> warnings = {};
    std::vector<PathCandidate> candidates = {}; ///< Empty for a `.data` file.
    std::size_t chosen = 0;                     ///< Index into `candidates`.
    int lapCount = 0;                           ///< Whole laps in the chosen path; 0 unless it is a recording of laps.
    int lap = 0;                                ///< The one taken, or that guided the average; 0 likewise.
    std::vector<ImportedLap> laps = {};
};

/// Reads any file that holds a centre line, by its extension, and fits corners to it. The corners of a `.data`
/// file stay as they are. Loads the elevation file, models and pictures that it names from the file's folder. Throws
/// Error.
[[nodiscard]] ImportedLayout importLayout(const std::filesystem::path& path, const ImportOptions& options = {});

/// The same from bytes, opening no file. `file` chooses the format and labels messages.
[[nodiscard]] ImportedLayout parseLayout(std::string_view bytes, const std::filesystem::path& file,
                                         const ImportOptions& options = {});

} // namespace camber
