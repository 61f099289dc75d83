// All that a track can be exported as. The command line and the editor both go by this table.
#pragma once

#include "trackformat/exports/export_track.hpp"
#include "trackformat/exports/package.hpp"
#include "trackformat/exports/race_marks.hpp"

#include <span>

namespace camber {

/// A game that takes a track as a folder of files.
struct Simulator {
    /// The nearest name that the game takes for the folder.
    std::string (*idFrom)(std::string_view name) = nullptr;
    /// The level to smooth at, whatever the layout's, given the bare road. Throws Error if the game cannot hold it.
    int (*levelFor)(const Track& road) = nullptr;
    /// The largest last. Warns of what is left out. Throws Error.
    std::vector<PackedFile> (*filesOf)(const Layout& layout, const Track& track, const RaceMarks& marks,
                                       const std::string& id, std::vector<Warning>& warnings) = nullptr;
    /// Ends the sentence "NAME looks for the folder in ...".
    std::string_view tracksFolder = {};
};

struct ExportTarget {
    std::string_view name = {};  ///< After `--to`.
    std::string_view title = {}; ///< For people.
    /// Either this is set, or `simulator` is.
    std::optional<ExportFormat> format = {};
    ExportOptions options = {};
    bool racingLine = false; ///< A `.csv` holds that in place of the centre line.
    const Simulator* simulator = nullptr;

    /// With its dot. Empty for a folder.
    [[nodiscard]] std::string_view extension() const {
        return format ? kExportExtensions[static_cast<std::size_t>(*format)] : std::string_view();
    }
};

/// Each format's plain target is named as its extension, and comes before the others of that format.
[[nodiscard]] std::span<const ExportTarget> exportTargets();

/// In any letter case. Null if there is none.
[[nodiscard]] const ExportTarget* exportTargetNamed(std::string_view name);
/// The plain target of the path's extension. Throws Error if there is none.
[[nodiscard]] const ExportTarget& exportTargetOf(const std::filesystem::path& path);

} // namespace camber
