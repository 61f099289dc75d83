#include "smoother/drape/plan_limits.hpp"

#include "course/constants.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace camber::drape {
namespace {

// A car that is faster than ours in bends and on the brakes, so that no crest is too sharp for any of them.
constexpr double kFastCarSpeed = 60.0;          // m/s
constexpr double kFastCarGrip = 1.6 * kGravity; // m/s²
constexpr double kFastCarSlowest = 24.0;        // m/s; a sharper crest than this allows is a bump.
constexpr double kCrestLift = 0.45 * kGravity;  // m/s²

/// Two stations are on a hairpin's two sides if the road between them is this much longer than a straight line.
constexpr double kHairpinDetour = 1.3;
constexpr double kHairpinStepMetres = 0.3;
constexpr std::ptrdiff_t kMaxHairpinStations = 64;

} // namespace

std::vector<double> crestLimits(const Stations& stations) {
    const std::ptrdiff_t count = std::ssize(stations.points);
    std::vector<double> squaredSpeeds(count, kFastCarSpeed * kFastCarSpeed);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const double curvature = std::abs(stations.curvatureAt(i));
        if (!stations.points[i].isRigid && curvature * squaredSpeeds[i] > kFastCarGrip) {
            squaredSpeeds[i] = kFastCarGrip / curvature;
        }
    }
    // Twice round a lap, each way.
    for (const std::ptrdiff_t way : {1, -1}) {
        for (std::ptrdiff_t step = -count; step < count; ++step) {
            const std::ptrdiff_t i = way > 0 ? step : count - 1 - step;
            double& next = squaredSpeeds[stations.index(i + way)];
            next = std::min(next, squaredSpeeds[stations.index(i)] + 2.0 * kFastCarGrip * stations.spacing);
        }
    }
    std::vector<double> limits(count);
    std::ranges::transform(squaredSpeeds, limits.begin(), [](double squared) {
        return kCrestLift / std::max(squared, kFastCarSlowest * kFastCarSlowest);
    });
    return limits;
}

std::vector<double> hairpinGradeLimits(const Stations& stations) {
    const std::ptrdiff_t count = std::ssize(stations.points);
    std::vector<double> limits(count, std::numeric_limits<double>::infinity());
    for (std::ptrdiff_t first = 0; first < count; ++first) {
        const Station& from = stations.points[first];
        std::ptrdiff_t overlapping = 0;
        for (std::ptrdiff_t steps = 1;
             steps <= std::min(kMaxHairpinStations, stations.closed ? count / 2 : count - 1 - first); ++steps) {
            const Station& to = stations.points[stations.index(first + steps)];
            const double apart = glm::distance(planOf(from.position), planOf(to.position));
            const double reach = 0.5 * (from.width + to.width);
            if (steps * stations.spacing > kHairpinWidths * reach) {
                break;
            }
            overlapping = apart < reach && steps * stations.spacing > kHairpinDetour * apart ? steps : overlapping;
        }
        for (std::ptrdiff_t step = 0; step < overlapping; ++step) {
            double& limit = limits[stations.index(first + step)];
            limit = std::min(limit, kHairpinStepMetres / (overlapping * stations.spacing));
        }
    }
    return limits;
}

} // namespace camber::drape
