#include "course/abreast.hpp"
#include "course/route_via.hpp"
#include "smoother/smooth.hpp"
#include "tests/game/race/branched_tracks.hpp"
#include "tests/support/seeded_branches.hpp"

#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

namespace camber::test {
namespace {

constexpr double kRideSpeed = 40.0; // m/s
/// Rides are short, since a bend may be too tight to follow at that speed. Each is measured from 4 m to 11 m.
constexpr int kStepsToSettle = 12;
constexpr int kStepsOfRide = 32;
constexpr double kRunUpMetres = 6.0;
constexpr long kStationsBetweenRides = 3;
/// A road that twists has creases, and which of them a wheel meets depends on its lane.
constexpr std::array kRideLanes = {0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0};

struct Ride {
    RoadPlace start = {};
    double lane = 0.0; ///< From -1 at the road's left to 1 at its right.
    double turn = 0.0; ///< Radians to the left of the road's direction.
};

bool isNearEdge(const TestDrive& car, const RoadPlace& near) {
    constexpr double kEdgeMetres = 0.7;
    const Track& road = car.world.track().roadAt(near.road);
    const RoadFrame here = frameAt(road, slideAlong(road, stepAt(road, near.distance), car.position()).distance);
    return std::ranges::any_of(car.state().wheels, [&](const WheelState& wheel) {
        return wheel.onKerb || std::abs(glm::dot(wheel.rayEnd - here.centre, here.right)) >
                                   std::min(here.leftWidth, here.rightWidth) - kEdgeMetres;
    });
}

/// N: the sharpest kink in any wheel's load, from one time step to the next.
double loadSpike(TestDrive& car, const Ride& ride) {
    const RoadFrame road = frameAt(car.world.track().roadAt(ride.start.road), ride.start.distance);
    const Vec3 ahead = glm::angleAxis(ride.turn, road.up) * road.forward;
    car.world.place(0,
                    {{road.pointAt(ride.lane * (road.rightWidth - 2.0)), facing(ahead, road.up)}, ahead * kRideSpeed});
    std::array<CarState, 2> before = {car.state(), car.state()};
    double spike = 0.0;
    for (int step = 0; step < kStepsOfRide; ++step) {
        car.advance({});
        if (isNearEdge(car, ride.start)) {
            break;
        }
        for (std::size_t wheel = 0; wheel < kWheelCount && step >= kStepsToSettle; ++wheel) {
            spike = std::max(spike, std::abs(car.state().wheels[wheel].load - 2.0 * before[1].wheels[wheel].load +
                                             before[0].wheels[wheel].load));
        }
        before = {before[1], car.state()};
    }
    return spike;
}

/// Along the middle of a route, between two distances.
std::vector<Ride> ridesAlong(const Route& route, double from, double to) {
    std::vector<Ride> rides;
    for (long start = route.count(from - kRunUpMetres); start < route.count(to - kRunUpMetres);
         start += kStationsBetweenRides) {
        rides.push_back({route[start].place});
    }
    return rides;
}

/// On the lap, abreast of a ride and in its direction. A car that takes a join crosses the lap's own creases aslant,
/// and feels them more than one that keeps to its lane.
Ride movedOntoLap(const Track& track, const Ride& ride) {
    const RoadFrame road = frameAt(track.roadAt(ride.start.road), ride.start.distance);
    const double abreast = nearestOn(track, road.centre).distance;
    const RoadFrame lap = frameAt(track, abreast);
    return {.start = {0, abreast},
            .turn = std::atan2(-glm::dot(road.forward, lap.right), glm::dot(road.forward, lap.forward))};
}

/// The greatest in any lane, or the first that is `enough`.
double plainSpike(TestDrive& car, const std::vector<Ride>& rides, double enough) {
    // How hard a crease is felt depends on when in a time step it is met.
    constexpr int kPhases = 8;
    double spike = 0.0;
    for (int phase = 0; phase < kPhases; ++phase) {
        for (const double lane : kRideLanes) {
            for (std::size_t index = 0; index < rides.size() && spike < enough; ++index) {
                Ride ride = rides[index];
                ride.lane = lane;
                ride.start.distance += kRideSpeed * kTimeStep * phase / kPhases;
                spike = std::max(spike, loadSpike(car, ride));
            }
        }
    }
    return spike;
}

void expectJoinsNoRougherThanLap(const TrackPtr& track) {
    const Branch& branch = track->branches[0];
    const Track& way = *branch.way;
    const Route via = routeVia(*track, std::array<std::size_t, 1>{0});
    const double entry = track->closed ? 0.0 : branch.from;
    Track bare = *track;
    bare.branches.clear();
    std::vector<Ride> plainRides = ridesAlong(routeAlong(bare), 20.0, track->length() - 30.0);

    TestDrive car(track, roadster());
    double inJoins = 0.0;
    for (const auto& [from, to] : {std::pair(0.0, way.distances[branch.joins[0].noseRow]),
                                   std::pair(way.distances[branch.joins[1].noseRow], way.length())}) {
        double inJoin = 0.0;
        for (const Ride& ride : ridesAlong(via, entry + from, entry + to)) {
            inJoin = std::max(inJoin, loadSpike(car, ride));
            plainRides.push_back(movedOntoLap(*track, ride));
        }
        EXPECT_GT(inJoin, 0.0);
        inJoins = std::max(inJoins, inJoin);
    }

    TestDrive plainCar(std::make_shared<const Track>(std::move(bare)), roadster());
    EXPECT_LE(inJoins, plainSpike(plainCar, plainRides, inJoins));
}

TEST(Branches, AJoinIsNoRougherThanThePlainRoad) {
    forSeededBranches([](const TrackPtr& track, unsigned /*seed*/) { expectJoinsNoRougherThanLap(track); });
}

TEST(Branches, AJoinRoundsOffTheLapsSharpestCrease) {
    for (const unsigned seed : {1033U, 1062U}) {
        SCOPED_TRACE(seed);
        expectJoinsNoRougherThanLap(std::make_shared<const Track>(smooth(layoutWithBranch(seed)).track));
    }
}

} // namespace
} // namespace camber::test
