#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <filesystem>

namespace camber {

struct LoadedLayout {
    Layout layout;
    std::vector<Warning> warnings;
};

/// Reads the bytes of a `.data` file, or rows pasted from a spreadsheet. `file` only labels messages.
/// Throws Error.
[[nodiscard]] LoadedLayout parseData(std::string_view bytes, const std::string& file = {});
[[nodiscard]] LoadedLayout readData(const std::filesystem::path& path);

/// The text that parseData() turns back into this layout, every number exactly.
[[nodiscard]] std::string formatData(const Layout& layout);

/// Replaces the file whole or, throwing Error, leaves it as it was.
void writeData(const Layout& layout, const std::filesystem::path& path);

} // namespace camber
