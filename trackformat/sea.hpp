// An elevation file has no sea of its own: it is land that lies dead level at height 0.
#pragma once

#include "trackformat/track.hpp"

#include <cmath>

namespace camber {

inline constexpr double kSeaToleranceMetres = 0.05;

/// `height` is in the layout's coordinates: a position's y plus the origin's.
[[nodiscard]] inline bool isAtSeaLevel(double height) {
    return std::abs(height) < kSeaToleranceMetres;
}

/// Whether level land at sea level is sea. A made-up plain may lie there too, but then so does the lowest road.
[[nodiscard]] inline bool mayHaveSea(const Track& track) {
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        if (track.centre(row).y + track.origin.y < kSeaToleranceMetres) {
            return false;
        }
    }
    return true;
}

} // namespace camber
