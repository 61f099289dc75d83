#include "game/race/robot.hpp"

#include "course/ideal_lap.hpp"
#include "game/race/robot_car.hpp"
#include "game/race/robot_gears.hpp"

#include <functional>

namespace camber {

namespace {

constexpr double kUnderWay = 2.0; // m/s

struct SteeringStyle {
    double lag;          ///< Seconds that the car takes to answer, which is how far ahead the line is read.
    double lagGrowth;    ///< Seconds more for each m/s.
    double reachSeconds; ///< Of road, over which it makes for the line.
    double minReach;     ///< m
};

/// In the order of Handling.
constexpr std::array<SteeringStyle, 3> kSteeringStyles = {
    {{0.1, 0.002, 0.55, 3.0}, {0.05, 0.0, 0.35, 3.0}, {0.22, -0.0015, 0.5, 6.5}}};

} // namespace

Robot::Robot(const CollisionWorld& world, const BranchMap& map, const CarSetup& setup, std::span<const std::size_t> via,
             std::optional<double> skill, LineBook& book)
    : world_(world), map_(map), car_(pointCarOf(setup, skill)),
      navigator_(map, car_, via,
                 skill ? std::optional(Navigator::LineSource{book, pointCarOf(setup, 1.0)}) : std::nullopt) {
    if (skill) {
        constexpr double kBeginnersThrottle = 0.7;
        racecraft_.emplace();
        pushes_ = canBePushed(setup);
        maxThrottle_ = glm::mix(kBeginnersThrottle, 1.0, *skill);
        lapRate_ = 1.0 / secondsAlong(route()).back();
    }
}

void Robot::start(const Rival& self, double pace) {
    pace_ = pace;
    navigator_.start(self.place, car_);
    const Rival onRoute = navigator_.onRoute(self);
    if (racecraft_) {
        racecraft_->start(navigator_.lines(), onRoute, route().count(onRoute.place.distance));
        lane_ = racecraft_->lane();
    }
    joinRoute(onRoute);
}

void Robot::joinRoute(const Rival& self) {
    here_ = route().wrap(route().count(self.place.distance));
    shift_ = self.place.offset - route()[here_].place.offset;
    shiftRate_ = 0.0;
    wayBack_.reset();
}

Controls Robot::drive(const Chassis& chassis, std::span<const Rival> cars, std::size_t self) {
    if (!map_.track().branches.empty()) {
        if (navigator_.update(cars[self].place, car_)) {
            joinRoute(navigator_.onRoute(cars[self]));
        }
        rivals_.clear();
        for (const Rival& car : cars) {
            rivals_.push_back(navigator_.onRoute(car));
        }
        cars = rivals_;
    }
    if (!world_.hasGround()) {
        return race(chassis, cars, self);
    }
    const long abreast = route().count(cars[self].place.distance);
    if (wayBack_ && WayBack::isDone(chassis.state, route()[abreast])) {
        joinRoute(cars[self]);
    } else if (!wayBack_ && WayBack::isNeeded(chassis.state, route()[abreast])) {
        wayBack_.emplace();
    }
    return wayBack_ ? wayBack_->drive(chassis, world_, map_, route(), car_, abreast) : race(chassis, cars, self);
}

Controls Robot::race(const Chassis& chassis, std::span<const Rival> cars, std::size_t self) {
    findPlace(chassis.body.position());
    const double speed = glm::length(chassis.body.velocity);
    constexpr double kMinBraking = 1.0; // m/s², counted on even in the air.
    const double braking = std::max(car_.braking(route()[here_].path, speed), kMinBraking);
    const Room room = racecraft_ ? racecraft_->update(navigator_.lines(), cars, self, here_,
                                                      std::max(car_.braking({}, speed), kMinBraking))
                                 : roomAmong(cars, self, route(), here_, braking);
    if (racecraft_ && racecraft_->lane() != lane_) {
        takeLane(racecraft_->lane(), speed);
        findPlace(chassis.body.position());
    }
    const Station& station = route()[here_];
    changeLane(room, speed);

    Intent intent = {.curvature = curvatureWanted(chassis)};
    constexpr double kRacingSpeedGain = 7.0;
    intent.speedGain = racecraft_ ? kRacingSpeedGain : intent.speedGain;
    const bool gripping = !station.path.airborne && station.minSpeed == 0.0;
    const double limit = gripping ? std::min(room.speed, speedForTurning(chassis, intent.curvature)) : room.speed;

    constexpr double kPreview = 0.1; // s
    intent.speed = speedWanted(0.0, limit);
    intent.acceleration = (speedWanted(kPreview * speed, limit) - intent.speed) / kPreview;
    intent.acceleration += intent.speed == room.speed ? room.acceleration : 0.0;
    // Far below the limit, that the limit is falling is no reason to lift.
    intent.acceleration *= std::min(1.0, speed / std::max(intent.speed, 1.0));
    Controls controls = controlsFor(intent, chassis, station, car_);
    if (car_.flies() && station.runUpSpeed == 0.0) {
        controls.throttle = std::min(controls.throttle, maxThrottle_ * squared(pace_));
    }
    if (pushes_) {
        shifts_ += racingShift(chassis.spec(), chassis.state, controls.brake > 0.0);
        controls.shifts = shifts_;
    }
    return controls;
}

void Robot::findPlace(const Vec3& position) {
    const auto past = [&](long i) { return glm::dot(position - route()[i].point, route()[i].tangent); };
    constexpr int kMaxMoves = 8; // Stations; more than a car passes in a step.
    for (int move = 0; move < kMaxMoves && past(here_ + 1) >= 0.0; ++move) {
        here_ = route().wrap(here_ + 1);
    }
    for (int move = 0; move < kMaxMoves && past(here_) < 0.0; ++move) {
        here_ = route().wrap(here_ - 1);
    }
    along_ = std::clamp(past(here_), 0.0, route()[here_].length);
}

template <typename Read>
double Robot::lookAhead(Read value, double ahead) const {
    constexpr long kFarthest = 100; // Stations.
    long i = here_;
    double left = along_ + ahead;
    for (; left > route()[i].length && i < here_ + kFarthest; ++i) {
        left -= route()[i].length;
    }
    return glm::mix(std::invoke(value, route()[i]), std::invoke(value, route()[i + 1]),
                    std::min(left / route()[i].length, 1.0));
}

void Robot::takeLane(Lane lane, double speed) {
    const auto offsetNow = [this] { return lookAhead([](const Station& at) { return at.place.offset; }, 0.0); };
    const auto driftNow = [&] { return speed * glm::dot(route()[here_].tangent, route()[here_].road.right); };
    shift_ += offsetNow();
    shiftRate_ += driftNow();
    lane_ = lane;
    shift_ -= offsetNow();
    shiftRate_ -= driftNow();
}

void Robot::changeLane(const Room& room, double speed) {
    const double line = lookAhead([](const Station& at) { return at.place.offset; }, 0.0);
    const double clear = room.minOffset < room.maxOffset ? std::clamp(line, room.minOffset, room.maxOffset)
                                                         : 0.5 * (room.minOffset + room.maxOffset);
    // The edges come first, and it starts back in time for where the line nears them.
    constexpr double kMaxDrift = 2.0;          // m/s sideways.
    constexpr double kDriftShare = 0.25;       // Of its speed.
    constexpr double kSlidingDriftShare = 0.1; // A drifter answers slowly.
    constexpr int kQuartersAhead = 10;         // Of a second.
    constexpr double kBackEarlySeconds = 0.5;
    const double drift = std::min((car_.flies() ? kDriftShare : kSlidingDriftShare) * speed, kMaxDrift);
    double wanted = clear - line;
    for (int quarters = kQuartersAhead; quarters >= 0 && wanted != 0.0; --quarters) {
        const double seconds = 0.25 * quarters;
        const Station& ahead = route()[here_ + route().count(seconds * speed)];
        const double slack = 0.5 * drift * std::max(seconds - kBackEarlySeconds, 0.0);
        wanted = std::clamp(wanted,
                            std::min(car_.spec().edgeMargin - ahead.road.leftWidth - ahead.place.offset, 0.0) - slack,
                            std::max(ahead.road.rightWidth - car_.spec().edgeMargin - ahead.place.offset, 0.0) + slack);
    }
    constexpr double kEagerness = 2.5; // 1/s
    const double maxRate = std::max(drift, std::abs(route()[here_ + 1].place.offset - route()[here_].place.offset) /
                                               route().spacing * speed);
    const double rate = std::clamp(kEagerness * (wanted - shift_), -maxRate, maxRate);
    constexpr double kSidestep = 4.0 * kTimeStep; // m/s in a step.
    shiftRate_ += std::clamp(rate - shiftRate_, -kSidestep, kSidestep);
    shift_ += shiftRate_ * kTimeStep;
}

Robot::LineError Robot::lineErrorOf(const Chassis& chassis) const {
    const RigidBody& body = chassis.body;
    const Station& station = route()[here_];
    const Station& next = route()[here_ + 1];
    const double share = along_ / station.length;
    const Vec3 tangent = unitOr(glm::mix(station.tangent, next.tangent, share), station.tangent);
    const Vec3 right = glm::cross(tangent, unitOr(glm::mix(station.road.up, next.road.up, share), station.road.up));
    const Vec3 footprint = body.position() - body.up() * chassis.spec().body.centreOfMassHeight;
    const double astray = glm::dot(footprint - glm::mix(station.point, next.point, share), right) - shift_;
    // From rest there is no course yet, so the nose stands in for it.
    const Vec3 course = body.velocity + body.forward() * std::max(0.0, kUnderWay - glm::length(body.velocity));
    return {astray, std::atan2(glm::dot(course, right), glm::dot(course, tangent))};
}

double Robot::curvatureWanted(const Chassis& chassis) const {
    const auto [astray, askew] = lineErrorOf(chassis);
    const double speed = glm::length(chassis.body.velocity);

    // A damped spring draws the car to the line over `reach` metres; the less grip, the gentler.
    // Together the gains give it a natural length of `reach`, and 0.9 of critical damping.
    constexpr double kOffsetGain = 0.55;
    constexpr double kHeadingGain = 1.8;
    constexpr double kGripExponent = 0.25;
    const SteeringStyle& style = kSteeringStyles[static_cast<std::size_t>(chassis.setup.handling)];
    const double reach =
        std::max(style.reachSeconds * speed / std::pow(chassis.surfaceGrip(), kGripExponent), style.minReach);
    constexpr double kLagAtTheLimit = 0.06; // s more: a tyre near its peak needs more slip for each bit of force.
    const double lag = style.lag + style.lagGrowth * speed + (pushes_ ? kLagAtTheLimit : 0.0);
    const double approach = std::atan(shiftRate_ / std::max(speed, kUnderWay) - kOffsetGain * astray / reach);
    return lookAhead([](const Station& at) { return at.path.curvature; }, lag * speed) +
           kHeadingGain * (approach - askew) / reach;
}

double Robot::speedForTurning(const Chassis& chassis, double curvature) const {
    constexpr double kLeeway = 1.06; // Small corrections come out of the grip that the plan keeps in hand.
    // A racer lets the car drift from its line, until it is wide by about the room that it leaves at the exit.
    constexpr double kRacingLeeway = 1.35;
    constexpr double kDriftMetres = 0.4;
    constexpr double kWideMetres = 1.0;
    constexpr double kMinSpeedShare = 0.75; // Braking any harder in a bend would spin it.
    const Station& station = route()[here_];
    PathPoint asDriven = station.path;
    asDriven.curvature = curvature;
    const double wide = std::copysign(1.0, -curvature) * lineErrorOf(chassis).astray;
    const double leeway =
        racecraft_ ? glm::mix(kRacingLeeway, kLeeway, glm::smoothstep(kDriftMetres, kWideMetres, wide)) : kLeeway;
    return std::max(leeway * car_.holds(asDriven).max,
                    kMinSpeedShare * std::min(station.maxSpeed, glm::length(chassis.body.velocity) + kCrawlSpeed));
}

double Robot::speedWanted(double ahead, double limit) const {
    constexpr double kRunUpInHand = 1.12;   // Of the speed that a stunt ahead needs.
    constexpr double kSlowerOffLine = 0.03; // For each metre.
    constexpr double kMinPaceOffLine = 0.85;
    const double maxSpeed = lookAhead(&Station::maxSpeed, ahead);
    const double pace = pace_ * std::max(kMinPaceOffLine, 1.0 - kSlowerOffLine * std::abs(shift_));
    const double chosen = std::min(pace * (pace_ < 1.0 ? std::min(maxSpeed, car_.topSpeed()) : maxSpeed), limit);
    return std::min(maxSpeed, std::max(chosen, kRunUpInHand * lookAhead(&Station::runUpSpeed, ahead)));
}

} // namespace camber
