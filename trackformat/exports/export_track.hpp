#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <array>
#include <filesystem>

namespace camber {

enum class ExportFormat : std::uint8_t { Trk, Glb, Obj, Svg, Csv, Data, Xodr };

/// In the order of ExportFormat.
inline constexpr std::array<std::string_view, 7> kExportExtensions = {".trk", ".glb",  ".obj", ".svg",
                                                                      ".csv", ".data", ".xodr"};

struct ExportOptions {
    bool godotCollision = false; ///< Names the solid nodes of a `.glb` so that Godot gives them collision.
    bool trackWidths = false;    ///< A `.csv` has the columns `x_m,y_m,w_tr_right_m,w_tr_left_m`.
};

/// The format that the path's extension names, in any letter case. Throws Error if it names none.
[[nodiscard]] ExportFormat exportFormatOf(const std::filesystem::path& path);

/// Writes the layout, or `track`, its smoothed road, in the format of the path's extension. An `.obj` gets its `.mtl`
/// and textures beside it. All are replaced whole or, throwing Error, left as they were.
void exportTrack(const Layout& layout, const Track& track, const std::filesystem::path& path,
                 const ExportOptions& options = {});

} // namespace camber
