#pragma once

#include "course/point_car.hpp"
#include "course/road_place.hpp"
#include "trackformat/track.hpp"

#include <optional>

namespace camber {

/// An open track finishes this far before its end, in metres.
inline constexpr double kRunOffMetres = 5.0;

/// How far behind its line the first car stands, in metres.
inline constexpr double kGridSetbackMetres = 3.0;

/// m along the centre line to the front of a grid of `cars`: as soon after the first corner as the road is fairly
/// straight. Throws Error if there is no room.
[[nodiscard]] double findGridLine(const Track& track, std::size_t cars);

/// The last line, at or before `distance`, where a grid of `cars` stands safely with run-up enough for whatever
/// comes next. On a closed track it is not taken round again, so it may be negative.
[[nodiscard]] std::optional<double> findSafeLine(const Track& track, const PointCar& car, std::size_t cars,
                                                 double distance);

/// Where a car stands: side by side in pairs behind the line, or in single file where the road is narrow.
[[nodiscard]] RoadPlace gridPlace(const Track& track, double line, std::size_t slot, std::size_t cars);

// The painted grid of a track that has timing lines: staggered, pole on the left, and the same for any number of cars.

/// Where the middle of a car stands in a slot, from 0, behind the start line at `line`. It is not taken round again,
/// so its distance may be negative.
[[nodiscard]] RoadPlace slotPlace(const Track& track, double line, std::size_t slot);

/// m from the start line to the back of the last of `slots`.
[[nodiscard]] double gridDepth(const Track& track, double line, int slots);

/// How many of `wanted` slots stand on upright road that is wide and straight enough, with no gap up to the line.
[[nodiscard]] int slotsThatFit(const Track& track, double line, int wanted);

} // namespace camber
