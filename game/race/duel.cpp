#include "game/race/duel.hpp"

namespace camber {

std::optional<Point> decidePoint(const std::array<Duellist, 2>& cars, double leadMetres, std::optional<double> finish) {
    const std::size_t leader = cars[1].progress > cars[0].progress ? 1 : 0;
    if (finish && cars[leader].progress >= *finish && !cars[leader].out) {
        return Point{leader, PointReason::Finish};
    }
    if (cars[0].out && cars[1].out) {
        return Point{std::nullopt, PointReason::BothFell};
    }
    if (cars[0].out || cars[1].out) {
        // The other must be seen to stay on: it may be a moment behind, or still in the air.
        constexpr double kTogetherSeconds = 0.3;
        const std::size_t other = cars[0].out ? 1 : 0;
        const bool stayedOn = cars[other].onRoad && cars[1 - other].secondsOut >= kTogetherSeconds;
        return stayedOn ? std::optional(Point{other, PointReason::Fall}) : std::nullopt;
    }
    if (cars[leader].progress - cars[1 - leader].progress >= leadMetres && cars[leader].onRoad) {
        return Point{leader, PointReason::Lead};
    }
    return std::nullopt;
}

} // namespace camber
