#pragma once

#include <filesystem>
#include <string_view>

namespace camber {

/// If the path is a layout and not a `.trk` road, throws an Error with the commands that smooth it and then give it
/// to `program`.
void refuseLayout(const std::filesystem::path& path, std::string_view program);

} // namespace camber
