#pragma once

#include <algorithm>

// Cubics that never leave the range of their end values, after Fritsch and Carlson (1980).
namespace camber::mesher {

/// A slope held between zero and twice the gentler of the two chords that meet there; zero at a peak or a dip.
[[nodiscard]] constexpr double limitSlope(double slope, double chordBefore, double chordAfter) {
    return std::clamp(slope, std::min(0.0, 2.0 * std::max(chordBefore, chordAfter)),
                      std::max(0.0, 2.0 * std::min(chordBefore, chordAfter)));
}

/// A Hermite cubic over t from 0 to 1. Its slopes are by t.
struct Cubic {
    double start = 0.0;
    double change = 0.0;
    double startSlope = 0.0;
    double endSlope = 0.0;

    [[nodiscard]] constexpr double at(double t) const { return start + t * (startSlope + t * (square() + t * cube())); }
    [[nodiscard]] constexpr double slopeAt(double t) const {
        return startSlope + t * (2.0 * square() + 3.0 * t * cube());
    }

private:
    [[nodiscard]] constexpr double square() const { return 3.0 * change - 2.0 * startSlope - endSlope; }
    [[nodiscard]] constexpr double cube() const { return startSlope + endSlope - 2.0 * change; }
};

} // namespace camber::mesher
