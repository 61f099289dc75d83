#pragma once

#include "game/race/standing.hpp"

#include <array>

namespace camber {

/// What decides a point, for one of the two cars.
struct Duellist {
    double progress = 0.0; ///< m
    bool out = false;      ///< It has fallen, or the like.
    double secondsOut = 0.0;
    bool onRoad = true;     ///< Most of its wheels are.
    bool onLand = false;    ///< It stands on its wheels, off the road.
    double metresCut = 0.0; ///< Already taken off `progress`.
};

/// The point, if one has been decided. `finish` is the progress at an open track's finish.
[[nodiscard]] std::optional<Point> decidePoint(const std::array<Duellist, 2>& cars, double leadMetres,
                                               std::optional<double> finish);

} // namespace camber
