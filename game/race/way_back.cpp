#include "game/race/way_back.hpp"

#include "game/race/robot_controls.hpp"

namespace camber {
namespace {

constexpr Vec3 kSkyward = {0.0, 1.0, 0.0};
constexpr double kFieldSpeed = 14.0;  // m/s
constexpr double kTurningSpeed = 4.5; // m/s

/// Radians from the car's nose to a point; positive to the right.
double bearingOf(const CarState& state, const Vec3& point) {
    const Vec3 own = state.pose.toLocal(point);
    return std::atan2(own.x, -own.z);
}

/// The rise over run that the car can keep climbing, on the surface that it is on.
double steepestClimb(const Chassis& chassis, const PointCar& car) {
    const Surface surface = chassis.state.surface().value_or(Surface::Grass);
    const PathPoint level = {.surface = surface};
    return car.flies() ? (car.driving(level, kTurningSpeed) + car.coasting(level, kTurningSpeed)) / kGravity : 1.0;
}

/// Feels along the ground, straight towards a station. Returns whether the car would come to the road near it, with no
/// wall, barrier, object, drop or too long a climb on the way.
bool isWayClear(const Chassis& chassis, const CollisionWorld& world, const BranchMap& map, const Station& goal,
                double climb) {
    constexpr double kStride = 1.5;       // m
    constexpr double kSteepest = 0.75;    // Rise over run, up or down; a little more than an embankment's.
    constexpr double kFeelerHeight = 0.5; // m
    constexpr double kRunUpSpeed = 10.0;  // m/s that it counts on, to rush a bank with.
    constexpr double kSameStretch = 40.0; // m along the road.
    Vec3 at = chassis.body.pose().toWorld(chassis.spec().footprint());
    const Vec3 whole = flattened(goal.road.centre - at, kSkyward);
    const Vec3 stride = unitOr(whole, Vec3(0.0)) * kStride;
    const double reach = kSteepest * kStride;
    double speed = glm::dot(chassis.body.velocity, stride) / kStride;
    // The car may be leaning on a barrier, so its first stride needs no room beside it.
    constexpr double kElbowRoom = 0.4; // m
    double width = kElbowRoom;
    RayCache cache;
    for (long left = std::lround(glm::length(whole) / kStride); left >= 0; --left) {
        RayHit ground;
        if (!world.cast({at + stride + kSkyward * reach, -kSkyward, 2.0 * reach}, cache, ground)) {
            return false;
        }
        const double rise = reach - ground.distance;
        const Vec3 move = stride + kSkyward * rise;
        speed = std::min(speedAfter(std::max(speed, 0.0), kGravity * (climb - rise / kStride), kStride), kRunUpSpeed);
        if (RayHit wall;
            speed == 0.0 ||
            world.cast({at + kSkyward * kFeelerHeight, unitOr(move, kSkyward), glm::length(move)}, cache, wall)) {
            return false;
        }
        if (world.isObstructed(at, at + move, width)) {
            return false;
        }
        if (ground.road) {
            const RoadPlace reached = {ground.road->road,
                                       map.track().roadAt(ground.road->road).distances[ground.road->step]};
            return std::abs(reached.road == goal.place.road && reached.road > 0
                                ? goal.place.distance - reached.distance
                                : map.metresGained(reached, goal.place)) < kSameStretch;
        }
        width = chassis.spec().body.width + kElbowRoom;
        at += move;
    }
    return false;
}

/// The station that is least trouble to reach, of those with a clear way to them. If there is none, the least trouble.
long chooseGoal(const Chassis& chassis, const CollisionWorld& world, const BranchMap& map, const Route& route,
                const PointCar& car, long here) {
    constexpr double kSearchMetres = 160.0; // Each way along the road.
    constexpr double kApartMetres = 8.0;
    // The trouble, in metres of driving.
    constexpr double kGainWorth = 0.6;   // Of each metre gained along the road.
    constexpr double kTurnTrouble = 6.0; // For each radian, at the start and on the road.
    constexpr double kTurnSeconds = 1.5; // And this much driving more for each at the start.
    constexpr double kCutTrouble = 100.0;
    constexpr double kBlockedTrouble = 1000.0;
    const CarState& state = chassis.state;
    const double climb = steepestClimb(chassis, car);
    const long apart = std::max(route.count(kApartMetres), 1L);
    long best = here;
    double least = HUGE_VAL;
    for (long turn = 0; turn <= 2 * route.count(kSearchMetres) / apart; ++turn) {
        // Nearest first, so that few of the rest need feeling out.
        const long index = here + (turn % 2 == 0 ? -turn / 2 : turn / 2 + 1) * apart;
        const Station& station = route[index];
        const Vec3 way = station.road.centre - state.pose.position;
        const double gain = static_cast<double>(index - here) * route.spacing;
        const double joining = std::acos(std::clamp(glm::dot(unitOr(way, kSkyward), station.road.forward), -1.0, 1.0));
        double trouble =
            glm::length(way) - kGainWorth * gain + kTurnTrouble * joining +
            (kTurnTrouble + kTurnSeconds * state.speed()) * std::abs(bearingOf(state, station.road.centre)) +
            (gain > glm::length(way) ? kCutTrouble : 0.0);
        if (trouble >= least || station.road.span.gap || (!route.closed && route.wrap(index) != index)) {
            continue;
        }
        trouble += isWayClear(chassis, world, map, station, climb) ? 0.0 : kBlockedTrouble;
        if (trouble < least) {
            least = trouble;
            best = index;
        }
    }
    return best;
}

} // namespace

bool WayBack::isNeeded(const CarState& state, const Station& here) {
    return state.wheelsGrounded() > 0 &&
           (state.wheelsOnRoad() == 0 || glm::dot(state.pose.forward(), here.road.forward) < 0.0);
}

bool WayBack::isDone(const CarState& state, const Station& here) {
    constexpr double kLinedUpCosine = 0.9; // 26°
    return state.wheelsOnRoad() == static_cast<int>(kWheelCount) &&
           glm::dot(state.pose.forward(), here.road.forward) > kLinedUpCosine;
}

Controls WayBack::drive(const Chassis& chassis, const CollisionWorld& world, const BranchMap& map, const Route& route,
                        const PointCar& car, long here) {
    constexpr double kRethinkSeconds = 0.5;
    constexpr double kLineUpMetres = 8.0;
    constexpr double kLineUpSeconds = 0.8;
    const CarState& state = chassis.state;
    secondsToRethink_ -= kTimeStep;
    if (state.wheelsOnRoad() > 0) {
        goal_ = here + route.count(kLineUpMetres + kLineUpSeconds * state.speed());
    } else if (secondsToRethink_ <= 0.0) {
        goal_ = chooseGoal(chassis, world, map, route, car, here);
        secondsToRethink_ = kRethinkSeconds;
    }
    const Station& goal = route[goal_];
    const double bearing = bearingOf(state, goal.road.centre);

    // With its nose against something, it backs away and swings towards the goal.
    constexpr double kBlockedBelow = 0.5; // m/s
    constexpr double kBlockedSeconds = 1.2;
    constexpr double kReverseSeconds = 2.0;
    constexpr double kReversePedal = 0.6;
    secondsToReverse_ -= kTimeStep;
    secondsBlocked_ = state.speed() < kBlockedBelow && secondsToReverse_ <= 0.0 ? secondsBlocked_ + kTimeStep : 0.0;
    if (secondsBlocked_ > kBlockedSeconds) {
        secondsToReverse_ = kReverseSeconds;
    }
    if (secondsToReverse_ > 0.0) {
        // A drifter's steering turns it the same way in either direction.
        return {.brake = kReversePedal, .steer = std::copysign(1.0, car.flies() ? -bearing : bearing)};
    }

    // It slows for the turn that it is making, and in time for the one onto the road.
    constexpr double kGentleBraking = 2.5; // m/s²
    constexpr double kSteeringSeconds = 0.7;
    constexpr double kShortestSteering = 3.0; // m
    const Vec3 way = goal.road.centre - state.pose.position;
    const auto speedFor = [](double cosine) {
        return glm::mix(kTurningSpeed, kFieldSpeed, squared(squared(std::max(cosine, 0.0))));
    };
    const double joining = speedFor(glm::dot(unitOr(way, kSkyward), goal.road.forward));
    const double toEdge = std::max(glm::length(way) - goal.road.rightWidth, 0.0);
    const Intent intent = {.curvature = bearing / std::max(kSteeringSeconds * state.speed(), kShortestSteering),
                           .speed = std::min(speedFor(std::cos(bearing)), speedAfter(joining, kGentleBraking, toEdge))};
    Station ground = {.maxSpeed = kFieldSpeed};
    ground.road.span.surface = ground.path.surface = state.surface().value_or(Surface::Asphalt);
    ground.path.forwardY = state.pose.forward().y;
    return controlsFor(intent, chassis, ground, car);
}

} // namespace camber
