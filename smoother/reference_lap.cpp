#include "smoother/reference_lap.hpp"

#include "course/racing_car.hpp"
#include "course/speed_plan.hpp"

namespace camber {
namespace {

/// Before the driver brakes.
constexpr double kReactionSeconds = 0.8;
/// A slide is followed in steps of this length.
constexpr double kSlideStepMetres = 8.0;

/// A touring car on slicks: about 65 m/s at the end of a long straight.
const PointCar& racingCar() {
    constexpr double kGrip = 1.25;
    constexpr double kPowerToMass = 170.0; // W/kg
    constexpr double kEdgeMarginMetres = 1.0;
    static const PointCar kCar = racingPointCar(kGrip, kPowerToMass, kEdgeMarginMetres);
    return kCar;
}

} // namespace

Route referenceLapOf(const Track& track) {
    return planRoute(routeAlong(track), racingCar());
}

Route referenceRunOf(const Branch& branch, const Route& lap) {
    Route route = routeAlong(*branch.way);
    route[0].plannedSpeed = lap[lap.count(branch.from)].plannedSpeed;
    return planRoute(std::move(route), racingCar());
}

std::array<std::vector<double>, 2> slideReachesOf(const Route& lap) {
    std::array<std::vector<double>, 2> reaches;
    reaches.fill(std::vector<double>(lap.stations.size()));
    const long stride = std::max(lap.count(kSlideStepMetres / 2.0), 1L);
    for (long from = 0; from < lap.size(); from += stride) {
        const double speed = lap[from].plannedSpeed;
        const double length = speed * kReactionSeconds + squared(speed) / (2.0 * kSlideDeceleration);
        const int steps = static_cast<int>(std::ceil(length / kSlideStepMetres));
        const long last = std::min(from + lap.count(2.0 * length), lap.closed ? from + lap.size() : lap.size() - 1);
        long abreast = from;
        for (int step = 1; step <= steps; ++step) {
            const Vec3 point = lap[from].point + lap[from].tangent * (length * step / steps);
            while (abreast < last && glm::dot(point - lap[abreast].road.centre, lap[abreast].road.forward) > 0.0) {
                ++abreast;
            }
            const RoadFrame& road = lap[abreast].road;
            const double offset = glm::dot(point - road.centre, road.right);
            double& reach = reaches[offset < 0.0 ? kLeftSide : kRightSide][lap.wrap(abreast)];
            reach = std::max(reach, offset < 0.0 ? -offset - road.leftWidth : offset - road.rightWidth);
        }
    }
    return reaches;
}

} // namespace camber
