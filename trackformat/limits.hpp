#pragma once

#include "trackformat/error.hpp"

#include <cstddef>

namespace camber {

inline constexpr std::size_t kMaxCorners = 1'000'000;
inline constexpr std::size_t kMaxGroundPoints = 10'000;
inline constexpr double kMinGroundRadiusMetres = 1.0;
inline constexpr double kMaxGroundRadiusMetres = 20'000.0;
inline constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20U;
inline constexpr double kMaxExtentMetres = 200'000.0;
inline constexpr double kMinWidthMetres = 1.0;
inline constexpr double kMaxWidthMetres = 1'000.0;
inline constexpr int kMaxLevel = 10;
inline constexpr std::size_t kMaxTriangles = 50'000'000;
inline constexpr double kMaxLengthOnLandMetres = 300'000.0;
inline constexpr std::size_t kMaxStepsOnLand = 1'000'000;
inline constexpr double kMaxRunoffMetres = 200.0;
inline constexpr int kMaxGridSlots = 64;
inline constexpr std::size_t kMaxSectorLines = 16;
inline constexpr std::size_t kMaxBranches = 64;
/// That a layout's `[objects]` place, with each copy in a row counted.
inline constexpr std::size_t kMaxObjects = 200'000;

[[nodiscard]] constexpr bool isWidthInLimits(double metres) {
    return metres >= kMinWidthMetres && metres <= kMaxWidthMetres;
}

/// Each throws an Error that names the limit.
void requireWidthInLimits(double metres, const Place& place = {});
void requireCornerCountInLimits(std::size_t count, const Place& place = {});

} // namespace camber
