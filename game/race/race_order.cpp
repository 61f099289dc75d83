#include "game/race/race_order.hpp"

#include <algorithm>
#include <numeric>

namespace camber {

double raceSecondsOf(const Standing& standing) {
    return std::accumulate(standing.laps.begin(), standing.laps.end(), 0.0);
}

bool hasCutALap(const Standing& standing) {
    return std::ranges::count(standing.validLaps, false) > 0;
}

bool isPlacedAhead(const Standing& standing, const Standing& other) {
    if (standing.finished != other.finished) {
        return standing.finished;
    }
    if (!standing.finished) {
        return standing.fairProgress() > other.fairProgress();
    }
    if (hasCutALap(standing) != hasCutALap(other)) {
        return hasCutALap(other);
    }
    return raceSecondsOf(standing) < raceSecondsOf(other);
}

} // namespace camber
