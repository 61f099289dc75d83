#pragma once

#include "trackformat/layout.hpp"

#include <filesystem>

// The files that a layout names, when it is saved in another folder.
namespace camber {

/// What names, from the folder `to`, the file that `path` names from the folder `from`. An absolute path stays as it
/// is.
[[nodiscard]] std::filesystem::path movedPath(const std::filesystem::path& path, const std::filesystem::path& from,
                                              const std::filesystem::path& to);

/// Does that for the elevation file, the objects' models and the textures. What was loaded of them stays loaded.
void moveFileNames(Layout& layout, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace camber
