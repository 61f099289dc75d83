#pragma once

namespace camber {

/// A place on the Earth, on the WGS84 ellipsoid.
struct Location {
    double latitude = 0.0;  ///< Degrees north, -90 to 90.
    double longitude = 0.0; ///< Degrees east.

    bool operator==(const Location&) const = default;
};

} // namespace camber
