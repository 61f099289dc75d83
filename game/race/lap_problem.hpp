#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/standing.hpp"
#include "trackformat/track.hpp"

namespace camber {

struct Route;

/// Where a lap goes wrong, and why.
struct LapProblem {
    double distance = 0.0;           ///< m along the lap: to the place, or to where its branch leaves.
    std::size_t span = 0;            ///< Into Track::spans.
    Vec3 position = {0.0, 0.0, 0.0}; ///< m, from Track::origin.
    std::string reason = {};         ///< "what is wrong; what to do", without the place.
};

/// Where the plan in `route` expects the car to fail: any stunt that it cannot do, then the rest in driving order.
[[nodiscard]] std::vector<LapProblem> expectedProblems(const Track& track, const Route& route, const CarSetup& car);

/// Why a robot fell or got stuck.
[[nodiscard]] LapProblem explain(const Incident& incident, const Track& track, const CarSetup& car);

/// The first gap, or road on its side or upside down, if the track has any: `drifter` cannot drive those.
[[nodiscard]] std::optional<LapProblem> findStunt(const Track& track);

} // namespace camber
