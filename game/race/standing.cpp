#include "game/race/standing.hpp"

namespace camber {

std::optional<double> Standing::bestLapSeconds() const {
    std::optional<double> best;
    for (std::size_t lap = 0; lap < laps.size(); ++lap) {
        if (validLaps[lap] && (!best || laps[lap] < *best)) {
            best = laps[lap];
        }
    }
    return best;
}

} // namespace camber
