#pragma once

#include "course/route.hpp"

namespace camber {

enum class LineKind : std::uint8_t {
    Even,     ///< Its curvature changes evenly. It is the same for every car, and an edit moves it only nearby.
    Quickest, ///< For this car. It takes a few times as long to find.
};

/// The route with its racing line and its speeds. An open one starts from rest.
[[nodiscard]] Route planRoute(Route route, const PointCar& car, LineKind kind = LineKind::Even);

/// Sets the speeds along a line that has been laid.
void planSpeeds(Route& route, const PointCar& car);

} // namespace camber
