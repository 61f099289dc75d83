#pragma once

#include "game/files/lap_key.hpp"
#include "game/race/recorded_lap.hpp"
#include "trackformat/error.hpp"

#include <filesystem>

namespace camber {

inline constexpr int kLapFileVersion = 1;

/// The lap in `folder` under lapFileName(), or else under legacyLapFileName(). Throws Error if it is damaged.
[[nodiscard]] std::optional<RecordedLap> findBestLap(const std::filesystem::path& folder, const Track& track,
                                                     const CarSetup& car);

/// Throws Error. `file` only labels messages.
[[nodiscard]] RecordedLap parseLap(std::string_view bytes, const std::string& file = {});
[[nodiscard]] RecordedLap readLap(const std::filesystem::path& path);

[[nodiscard]] std::string formatLap(const RecordedLap& lap);

/// Replaces the file whole or, throwing Error, leaves it as it was. The folder must exist.
void writeLap(const RecordedLap& lap, const std::filesystem::path& path);

} // namespace camber
