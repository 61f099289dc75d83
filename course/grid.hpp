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

} // namespace camber
