#include "course/ideal_lap.hpp"

#include "course/nearest_share.hpp"
#include "course/quickest_line.hpp"
#include "course/racing_car.hpp"
#include "course/racing_line.hpp"
#include "course/speed_plan.hpp"

namespace camber {
namespace {

/// Between two stations a line cuts inside its bend, and an edge may have a corner.
constexpr double kChordAllowanceMetres = 0.1;
/// Where rows slant, an edge this many stations away can be the nearest.
constexpr long kSlantReachStations = 4;

const PointCar& sportsCar() {
    constexpr double kGrip = 1.0;
    constexpr double kPowerToMass = 135.0; // W/kg
    static const PointCar kCar = racingPointCar(kGrip, kPowerToMass, kIdealLapClearanceMetres + kChordAllowanceMetres);
    return kCar;
}

double distanceToStep(const Vec3& point, const Vec3& from, const Vec3& to) {
    return glm::distance(point, from + nearestShare(point, from, to) * (to - from));
}

/// Bounds are measured along a station's row, which at a hairpin or a change of width is not square to the edge.
void squareBoundsToEdges(Route& route, double margin) {
    for (long i = 0; i < route.size(); ++i) {
        Station& station = route[i];
        const auto shortfallAt = [&](double offset, Vec3 RoadFrame::*edge) {
            double nearest = margin;
            for (long j = i - kSlantReachStations; j < i + kSlantReachStations; ++j) {
                nearest = std::min(nearest, distanceToStep(station.road.pointAt(offset), route[j].road.*edge,
                                                           route[j + 1].road.*edge));
            }
            return margin - nearest;
        };
        // Twice, since a move along a slanting row gains less than its length.
        for (int pass = 0; pass < 2; ++pass) {
            station.minOffset =
                std::min(station.minOffset + shortfallAt(station.minOffset, &RoadFrame::leftEdge), station.maxOffset);
            station.maxOffset =
                std::max(station.maxOffset - shortfallAt(station.maxOffset, &RoadFrame::rightEdge), station.minOffset);
        }
    }
}

} // namespace

Route idealLapAlong(Route route) {
    layRacingLine(route, sportsCar().spec().edgeMargin);
    squareBoundsToEdges(route, sportsCar().spec().edgeMargin);
    settleLine(route);
    quickenLine(route, sportsCar());
    planSpeeds(route, sportsCar());
    return route;
}

Route idealLapOf(const Track& track) {
    return idealLapAlong(routeAlong(track));
}

std::vector<double> secondsAlong(const Route& route) {
    std::vector<double> seconds = {0.0};
    for (long i = 0; i < (route.closed ? route.size() : route.size() - 1); ++i) {
        const double speed = 0.5 * (route[i].plannedSpeed + route[i + 1].plannedSpeed);
        seconds.push_back(seconds.back() + route[i].length / std::max(speed, kCrawlSpeed));
    }
    return seconds;
}

} // namespace camber
