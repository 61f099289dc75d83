#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/standing.hpp"
#include "trackformat/track.hpp"

namespace camber {

class PointCar;
struct Route;

/// Where a lap goes wrong, and why.
struct Trouble {
    double distance = 0.0;           ///< m along the centre line.
    std::size_t span = 0;            ///< Into Track::spans.
    Vec3 position = {0.0, 0.0, 0.0}; ///< m, from Track::origin.
    std::string reason = {};         ///< "what is wrong; what to do", without the place.
};

/// Where the plan in `route` expects the car to fail: any stunt that it cannot do, then the rest in driving order.
[[nodiscard]] std::vector<Trouble> expectedTroubles(const Track& track, const Route& route, const PointCar& car);

/// Why a robot came to grief.
[[nodiscard]] Trouble explain(const Incident& incident, const Track& track, const CarSetup& car);

/// The first gap, or road on its side or upside down, if the track has any: `drifter` cannot drive those.
[[nodiscard]] std::optional<Trouble> findStunt(const Track& track);

} // namespace camber
