#include "trackformat/limits.hpp"

#include <fmt/format.h>

namespace camber {

void requireWidthInLimits(double metres, const Place& place) {
    if (!isWidthInLimits(metres)) {
        throw Error(
            fmt::format("a width of {:g} m is outside the limit; use 1 to 1,000 m (a row is 'x y z width bank')",
                        metres),
            place);
    }
}

void requireCornerCountInLimits(std::size_t count, const Place& place) {
    if (count > kMaxCorners) {
        throw Error("the layout is over the limit of 1,000,000 corners; split it, or thin out its corners", place);
    }
}

} // namespace camber
