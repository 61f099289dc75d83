#pragma once

#include "trackformat/error.hpp"
#include "trackformat/track.hpp"

#include <filesystem>

namespace camber {

/// The newest version. A track is written as the oldest that holds it.
inline constexpr int kTrkVersion = 2;

/// Throws Error unless the bytes are a whole track: every count matches, every index is in range and every
/// number is finite. `file` only labels messages.
[[nodiscard]] Track parseTrk(std::string_view bytes, const std::string& file = {});
[[nodiscard]] Track readTrk(const std::filesystem::path& path);

[[nodiscard]] std::string formatTrk(const Track& track);

/// Replaces the file whole or, throwing Error, leaves it as it was.
void writeTrk(const Track& track, const std::filesystem::path& path);

} // namespace camber
