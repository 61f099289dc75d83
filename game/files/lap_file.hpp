#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/recorded_lap.hpp"
#include "trackformat/error.hpp"
#include "trackformat/track.hpp"

#include <filesystem>

namespace camber {

inline constexpr int kLapFileVersion = 1;

/// A file name for the best lap of this road, car and handling model. It follows the road's shape and the car's
/// numbers, so an edited track or a tuned car starts afresh.
[[nodiscard]] std::string lapFileName(const Track& track, const CarSetup& car);

/// Throws Error. `file` only labels messages.
[[nodiscard]] RecordedLap parseLap(std::string_view bytes, const std::string& file = {});
[[nodiscard]] RecordedLap readLap(const std::filesystem::path& path);

[[nodiscard]] std::string formatLap(const RecordedLap& lap);

/// Replaces the file whole or, throwing Error, leaves it as it was. The folder must exist.
void writeLap(const RecordedLap& lap, const std::filesystem::path& path);

} // namespace camber
