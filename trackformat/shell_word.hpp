#pragma once

#include <filesystem>
#include <string>

namespace camber {

/// As a shell needs it typed.
[[nodiscard]] std::string shellWord(const std::filesystem::path& path);

} // namespace camber
