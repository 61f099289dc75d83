#pragma once

#include "smoother/land/site.hpp"

namespace camber::land {

/// Two panels of different stretches that lie over or close beside each other.
struct Encounter {
    std::size_t panel = 0;
    std::size_t other = 0;
    double distance = 0.0;     ///< m between them, as seen from above.
    double greatestRise = 0.0; ///< m by which `panel` is above `other`, where they are close.
    double leastRise = 0.0;    ///< m
    bool overhangs = false;    ///< No land could meet the edges of both, because `panel` is the higher.
};

/// Two stretches further apart than this leave room for both their shoulders and a tunnel's wall.
inline constexpr double kEncounterMetres = 4.0;

/// Each encounter stands twice, once for each of its panels. Gaps count. Throws Error if a hairpin is too long.
[[nodiscard]] std::vector<Encounter> findEncounters(const Site& site, unsigned threads);

} // namespace camber::land
