#pragma once

#include "trackformat/elevation/elevation.hpp"
#include "trackformat/elevation/site.hpp"
#include "trackformat/layout.hpp"

#include <array>
#include <filesystem>
#include <string_view>

namespace camber {

inline constexpr std::array<std::string_view, 7> kElevationExtensions = {".hgt",  ".zip", ".gz", ".tif",
                                                                         ".tiff", ".asc", ".png"};

/// By its extension.
[[nodiscard]] bool isElevationFile(const std::filesystem::path& path);

/// In Layout::ground it reads `FILE`, or `FILE; width=W low=L high=H` and so on.
struct ElevationFile {
    std::filesystem::path path = {};
    ElevationOptions options = {};

    bool operator==(const ElevationFile&) const = default;
};

/// Opens nothing. Throws Error if the words name no elevation file, or options that it cannot have or lacks.
[[nodiscard]] ElevationFile parseElevationFile(std::string_view ground);
[[nodiscard]] std::string formatElevationFile(const ElevationFile& file);

/// The heights round the layout's corners, from the file that its `ground` names; null if that names none. A relative
/// path starts from `folder`. Reads only regular files. Throws Error, with the elevation file as its place.
[[nodiscard]] std::shared_ptr<const Elevation> loadElevation(const Layout& layout, const std::filesystem::path& folder);

/// What a track's `ground` must say in the folder `to`, to name the file that it names from the folder `from`. An
/// absolute path, or a word such as "land", stays as it is.
[[nodiscard]] std::string movedGround(const std::string& ground, const std::filesystem::path& from,
                                      const std::filesystem::path& to);

} // namespace camber
