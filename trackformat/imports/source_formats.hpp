#pragma once

#include "trackformat/imports/source_file.hpp"

#include <filesystem>

namespace camber {

using SourceReader = SourceFile (*)(std::string_view bytes);

/// By the file's extension; null if no reader has it. Throws Error, with the command, if GPSBabel can convert it.
[[nodiscard]] SourceReader sourceReaderFor(const std::filesystem::path& file);

} // namespace camber
