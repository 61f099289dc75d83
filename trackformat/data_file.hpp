#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <filesystem>
#include <span>

namespace camber {

struct LoadedLayout {
    Layout layout;
    std::vector<Warning> warnings;
};

/// Reads the bytes of a `.data` file, or rows pasted from a spreadsheet. `file` only labels messages.
/// Throws Error.
[[nodiscard]] LoadedLayout parseData(std::string_view bytes, const std::string& file = {});

/// Also loads the elevation file, models and pictures that it names. parseData() does not, so an editor can open a
/// track whose elevation file is missing, and then try loadElevation().
[[nodiscard]] LoadedLayout readData(const std::filesystem::path& path);

/// A key and its value, as they would be typed in a file. No value clears a key that may be left to Camber.
struct Setting {
    std::string key = {};
    std::string value = {};
};

/// As if the file had these keys in place of its own.
[[nodiscard]] LoadedLayout parseData(std::string_view bytes, const std::string& file,
                                     std::span<const Setting> settings);

/// Throws Error if the key is unknown or the value makes no sense.
void applySetting(Layout& layout, const Setting& setting);

/// The text that parseData() turns back into this layout, every number exactly.
[[nodiscard]] std::string formatData(const Layout& layout);

/// The same for a layout that was read from `typedBytes` and then edited: the lines that hold no edit stay as they were
/// typed. Where that cannot be done, or the bytes cannot be read, it gives formatData().
[[nodiscard]] std::string formatDataLike(const Layout& layout, std::string_view typedBytes);

/// Replaces the file whole or, throwing Error, leaves it as it was.
void writeData(const Layout& layout, const std::filesystem::path& path);

} // namespace camber
