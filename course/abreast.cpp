#include "course/abreast.hpp"

#include "course/nearest_share.hpp"

#include <algorithm>

namespace camber {
namespace {

/// 0 abreast of the step's first row, and 1 of its second.
double shareOfStep(const Track& road, std::size_t step, const Vec3& point) {
    return shareAbreast(point, Vec3(road.centre(step)), Vec3(road.centre(step + 1)));
}

Abreast withinStep(const Track& road, std::size_t step, double share) {
    share = std::clamp(share, 0.0, 1.0);
    return {step, share, glm::mix(road.distances[step], road.distances[step + 1], share),
            glm::mix(Vec3(road.centre(step)), Vec3(road.centre(step + 1)), share)};
}

} // namespace

Abreast slideAlong(const Track& road, std::size_t step, const Vec3& point) {
    const std::size_t count = road.stepCount();
    const std::size_t maxMoves = road.closed ? count / 2 : count;
    double share = shareOfStep(road, step, point);
    const bool forwards = share > 1.0;
    for (std::size_t moves = 0; moves < maxMoves && (forwards ? share > 1.0 : share < 0.0); ++moves) {
        if (!road.closed && step == (forwards ? count - 1 : 0)) {
            break;
        }
        step = (step + (forwards ? 1 : count - 1)) % count;
        share = shareOfStep(road, step, point);
    }
    return withinStep(road, step, share);
}

Abreast nearestOn(const Track& road, const Vec3& point) {
    Abreast best;
    double minDistance = HUGE_VAL;
    for (std::size_t step = 0; step < road.stepCount(); ++step) {
        const Abreast here = withinStep(road, step, shareOfStep(road, step, point));
        if (const double apart = glm::distance(point, here.centre); apart < minDistance) {
            minDistance = apart;
            best = here;
        }
    }
    return best;
}

RoadPlace placeNearest(const Track& track, const Vec3& point) {
    RoadPlace best;
    double minDistance = HUGE_VAL;
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        const Abreast nearest = nearestOn(track.roadAt(road), point);
        const RoadPlace place = {road, nearest.distance};
        const double apart = glm::distance(point, nearest.centre);
        if (apart < minDistance && (road == 0 || isBetweenNoses(track, place))) {
            minDistance = apart;
            best = place;
        }
    }
    return best;
}

bool isBetweenNoses(const Track& track, const RoadPlace& place) {
    if (place.road == 0) {
        return false;
    }
    const Branch& branch = track.branches[place.road - 1];
    return place.distance > branch.way->distances[branch.joins[0].noseRow] &&
           place.distance < branch.way->distances[branch.joins[1].noseRow];
}

} // namespace camber
