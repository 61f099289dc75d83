#pragma once

#include "game/physics/world.hpp"
#include "game/race/race_settings.hpp"

namespace camber {

/// An open track finishes this far before its end, in metres.
inline constexpr double kRunOffMetres = 5.0;

/// m along the centre line to the front of a grid of `cars`: as soon after the first corner as the road is fairly
/// straight. Throws Error if there is no room.
[[nodiscard]] double findGridLine(const Track& track, std::size_t cars);

/// The last line, at or before `distance`, where a grid of `cars` stands safely with run-up enough for whatever
/// comes next. On a closed track it is not taken round again, so it may be negative.
[[nodiscard]] std::optional<double> findSafeLine(const Track& track, const CarSetup& car, std::size_t cars,
                                                 double distance);

struct GridSlot {
    double distance = 0.0; ///< m along the centre line.
    Placement placement = {};
};

/// Side by side in pairs behind the line, or in single file where the road is narrow.
[[nodiscard]] GridSlot gridSlot(const Track& track, double line, std::size_t slot, std::size_t cars);

/// The slot, changed as `start` asks.
[[nodiscard]] GridSlot movedSlot(const World& world, GridSlot slot, const FreeStart& start);

/// How far behind its line the first car stands, in metres.
inline constexpr double kGridSetbackMetres = 3.0;

} // namespace camber
