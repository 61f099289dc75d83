#pragma once

#include "game/view/input/bindings.hpp"

#include <filesystem>

namespace camber {

inline constexpr int kControlsVersion = 1;
/// In the user's settings folder. The game writes it, and the editor reads it too.
inline constexpr const char* kControlsFileName = "controls.json";

/// What is left out keeps its default, unless the file gives that to something else. Throws Error; `file` only labels
/// messages.
[[nodiscard]] Bindings parseControls(std::string_view bytes, const std::string& file = {});
/// The defaults, if there is no such file. Throws Error.
[[nodiscard]] Bindings readControls(const std::filesystem::path& path);

/// Makes the folder if need be. Replaces the file whole or, throwing Error, leaves it as it was.
void writeControls(const Bindings& bindings, const std::filesystem::path& path);

} // namespace camber
