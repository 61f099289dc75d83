#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace camber {

/// A whole input file. Throws Error if it cannot be read or is over kMaxInputBytes.
[[nodiscard]] std::string
readFile(const std::filesystem::path& path,
         std::string_view cureIfTooLarge = "check that it is the right one, and split it or thin it out");

/// UTF-8 from text as editors save it: UTF-8, or UTF-16 with a byte-order mark. Other bytes become kNotUtf8.
[[nodiscard]] std::string decodeText(std::string_view bytes);
inline constexpr std::string_view kNotUtf8 = "\xEF\xBF\xBD";

/// Replaces the file whole or, throwing Error, leaves it as it was.
void saveFile(const std::filesystem::path& path, std::span<const std::string_view> pieces);
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes the folder that a file is to be saved in, if it can. If not, saveFile() will say what is wrong.
void makeFolderFor(const std::filesystem::path& path);

} // namespace camber
