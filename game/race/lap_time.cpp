#include "game/race/lap_time.hpp"

#include <fmt/format.h>

#include <cmath>

namespace camber {

std::string formatLapTime(double seconds, int decimals) {
    // Rounded first, so that a hair short of a minute is not written as 0:60.00.
    const long long perSecond = std::llround(std::pow(10.0, decimals));
    const long long ticks = std::llround(seconds * static_cast<double>(perSecond));
    return fmt::format("{}:{:02}.{:0{}}", ticks / perSecond / 60, ticks / perSecond % 60, ticks % perSecond, decimals);
}

} // namespace camber
