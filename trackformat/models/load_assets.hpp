#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <filesystem>
#include <string_view>

namespace camber {

/// Whether a line of `[objects]` names a file, and not a built-in object.
[[nodiscard]] bool namesModelFile(std::string_view model);

/// Reads the files that a layout's `[objects]` and `texture-NAME` keys name, from `folder`; null if they name none.
/// One that cannot be read is left out, with a warning. What `layout.assets` already holds is kept, and not read again.
[[nodiscard]] std::shared_ptr<const Assets> loadAssets(const Layout& layout, const std::filesystem::path& folder,
                                                       std::vector<Warning>& warnings);

} // namespace camber
