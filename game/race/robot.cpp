#include "game/race/robot.hpp"

#include "game/race/speed_plan.hpp"

namespace camber {

namespace {

struct SteeringStyle {
    double lag;          ///< Seconds that the car takes to answer, which is how far ahead the line is read.
    double lagGrowth;    ///< Seconds more for each m/s.
    double reachSeconds; ///< Of road, over which it makes for the line.
    double leastReach;   ///< m
};

/// In the order of Handling.
constexpr std::array<SteeringStyle, 3> kSteeringStyles = {
    {{0.1, 0.002, 0.55, 3.0}, {0.05, 0.0, 0.35, 3.0}, {0.22, -0.0015, 0.5, 6.5}}};

} // namespace

Robot::Robot(const Track& track, const CarSetup& setup)
    : track_(track), car_(setup), route_(planned(routeAlong(track), car_)) {}

void Robot::start(const Rival& self, double pace) {
    pace_ = pace;
    here_ = route_.wrap(route_.count(self.distance));
    shift_ = self.offset - route_[here_].offset;
    shiftRate_ = 0.0;
}

Controls Robot::drive(const Chassis& chassis, std::span<const Rival> cars, std::size_t self) {
    findPlace(chassis.body.position());
    const Station& station = route_[here_];
    const double speed = glm::length(chassis.body.velocity);
    const double braking = std::max(car_.braking(station, speed), 1.0);
    const Room room = roomAmong(cars, self, track_, route_, here_, braking);
    changeLane(room, speed);

    // Running wide, it has to turn tighter than the plan, and so to go slower.
    Intent intent = {.turning = turningWanted(chassis)};
    Station asDriven = station;
    asDriven.turning = intent.turning;
    constexpr double kLeeway = 1.06;
    constexpr double kMostSlowing = 0.75;
    const bool gripping = !station.airborne && station.least == 0.0;
    const double forTurning =
        std::max(kLeeway * car_.holds(asDriven).most, kMostSlowing * std::min(station.most, speed + 3.0));
    const double limit = gripping ? std::min(room.speed, forTurning) : room.speed;

    constexpr double kPreview = 0.1; // s
    intent.speed = speedWanted(0.0, limit);
    intent.acceleration = (speedWanted(kPreview * speed, limit) - intent.speed) / kPreview;
    // Far below the limit, that the limit is falling is no reason to lift.
    intent.acceleration *= std::min(1.0, speed / std::max(intent.speed, 1.0));
    Controls controls = controlsFor(intent, chassis, station, car_);
    if (car_.flies() && station.needed == 0.0) {
        controls.throttle = std::min(controls.throttle, squared(pace_));
    }
    return controls;
}

void Robot::findPlace(const Vec3& position) {
    const auto past = [&](long i) { return glm::dot(position - route_[i].point, route_[i].tangent); };
    constexpr int kMostMoves = 8;
    for (int move = 0; move < kMostMoves && past(here_ + 1) >= 0.0; ++move) {
        here_ = route_.wrap(here_ + 1);
    }
    for (int move = 0; move < kMostMoves && past(here_) < 0.0; ++move) {
        here_ = route_.wrap(here_ - 1);
    }
    along_ = std::clamp(past(here_), 0.0, route_[here_].length);
}

double Robot::lookAhead(double Station::*value, double ahead) const {
    constexpr long kFarthest = 100;
    long i = here_;
    double left = along_ + ahead;
    for (; left > route_[i].length && i < here_ + kFarthest; ++i) {
        left -= route_[i].length;
    }
    return glm::mix(route_[i].*value, route_[i + 1].*value, std::min(left / route_[i].length, 1.0));
}

void Robot::changeLane(const Room& room, double speed) {
    const double line = lookAhead(&Station::offset, 0.0);
    const double clear = room.leftmost < room.rightmost ? std::clamp(line, room.leftmost, room.rightmost)
                                                        : 0.5 * (room.leftmost + room.rightmost);
    // The edges come first, and it starts back in time for where the line nears them.
    const double drift = std::min((car_.flies() ? 0.25 : 0.1) * speed, 2.0); // m/s sideways.
    double wanted = clear - line;
    for (int quarters = 10; quarters >= 0 && wanted != 0.0; --quarters) {
        const double seconds = 0.25 * quarters;
        const Station& ahead = route_[here_ + route_.count(seconds * speed)];
        const double slack = 0.5 * drift * std::max(seconds - 0.5, 0.0);
        wanted = std::clamp(wanted, std::min(car_.edgeMargin() - ahead.road.leftWidth - ahead.offset, 0.0) - slack,
                            std::max(ahead.road.rightWidth - car_.edgeMargin() - ahead.offset, 0.0) + slack);
    }
    constexpr double kEagerness = 2.5; // 1/s
    const double most =
        std::max(drift, std::abs(route_[here_ + 1].offset - route_[here_].offset) / route_.spacing * speed);
    const double rate = std::clamp(kEagerness * (wanted - shift_), -most, most);
    constexpr double kSidestep = 4.0 * kTimeStep; // m/s in a step.
    shiftRate_ += std::clamp(rate - shiftRate_, -kSidestep, kSidestep);
    shift_ += shiftRate_ * kTimeStep;
}

double Robot::turningWanted(const Chassis& chassis) const {
    const RigidBody& body = chassis.body;
    const Station& station = route_[here_];
    const Station& next = route_[here_ + 1];
    const double share = along_ / station.length;
    const Vec3 tangent = unitOr(glm::mix(station.tangent, next.tangent, share), station.tangent);
    const Vec3 right = glm::cross(tangent, unitOr(glm::mix(station.road.up, next.road.up, share), station.road.up));
    const Vec3 footprint = body.position() - body.up() * chassis.spec().body.centreOfMassHeight;
    const double astray = glm::dot(footprint - glm::mix(station.point, next.point, share), right) - shift_;

    // From rest there is no course yet, so the nose stands in for it.
    const double speed = glm::length(body.velocity);
    const Vec3 course = body.velocity + body.forward() * std::max(0.0, 2.0 - speed);
    const double askew = std::atan2(glm::dot(course, right), glm::dot(course, tangent));

    // A damped spring draws the car to the line over `reach` metres; the less grip, the gentler.
    const SteeringStyle& style = kSteeringStyles[static_cast<std::size_t>(chassis.setup.handling)];
    const double reach = std::max(style.reachSeconds * speed / std::pow(chassis.surfaceGrip(), 0.25), style.leastReach);
    const double approach = std::atan(shiftRate_ / std::max(speed, 2.0) - 0.55 * astray / reach);
    return lookAhead(&Station::turning, (style.lag + style.lagGrowth * speed) * speed) +
           1.8 * (approach - askew) / reach;
}

double Robot::speedWanted(double ahead, double limit) const {
    constexpr double kRunUpInHand = 1.12;
    constexpr double kSlowerOffLine = 0.03; // For each metre.
    const double most = lookAhead(&Station::most, ahead);
    const double pace = pace_ * std::max(0.85, 1.0 - kSlowerOffLine * std::abs(shift_));
    const double chosen = std::min(pace * (pace_ < 1.0 ? std::min(most, car_.topSpeed()) : most), limit);
    return std::min(most, std::max(chosen, kRunUpInHand * lookAhead(&Station::needed, ahead)));
}

} // namespace camber
