#include "smoother/trackside/braking_zones.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace camber::trackside {
namespace {

BrakingZone zoneEndingAt(const Route& lap, long apex, double speedLost) {
    constexpr double kStraightCurvature = 1.0 / 200.0; // 1/m
    constexpr double kLongestMetres = 200.0;
    const double curvature = lap[apex].path.curvature;
    const double turnInCurvature = std::abs(curvature) / 3.0;
    const long earliest = lap.closed ? apex - lap.size() : 0;
    long turnIn = apex;
    while (turnIn > earliest && std::abs(lap[turnIn].path.curvature) > turnInCurvature) {
        --turnIn;
    }
    const double limit = std::max(kStraightCurvature, turnInCurvature);
    long first = turnIn;
    while (first > std::max(earliest, turnIn - lap.count(kLongestMetres)) &&
           std::abs(lap[first - 1].path.curvature) <= limit) {
        --first;
    }
    return {lap[turnIn].place.distance, lap[apex].place.distance, lap.spacing * static_cast<double>(turnIn - first),
            speedLost, curvature > 0.0 ? kLeftSide : kRightSide};
}

} // namespace

std::vector<BrakingZone> brakingZonesOf(const Route& lap) {
    constexpr double kHeavyBraking = 14.0; // m/s lost: 50 km/h.
    std::vector<BrakingZone> zones;
    for (long index = 0; index < lap.size(); ++index) {
        const double speed = lap[index].plannedSpeed;
        if (speed < lap[index - 1].plannedSpeed && speed <= lap[index + 1].plannedSpeed) {
            long top = index;
            while (lap[top - 1].plannedSpeed > lap[top].plannedSpeed) {
                --top;
            }
            if (lap[top].plannedSpeed - speed >= kHeavyBraking) {
                // Braking may end a little short of the tightest point.
                constexpr double kToApexMetres = 30.0;
                long apex = index;
                for (long ahead = index; ahead <= index + lap.count(kToApexMetres); ++ahead) {
                    apex = std::abs(lap[ahead].path.curvature) > std::abs(lap[apex].path.curvature) ? ahead : apex;
                }
                zones.push_back(zoneEndingAt(lap, apex, lap[top].plannedSpeed - speed));
            }
        }
    }
    std::ranges::stable_sort(zones, std::ranges::greater{}, &BrakingZone::speedLost);
    return zones;
}

} // namespace camber::trackside
