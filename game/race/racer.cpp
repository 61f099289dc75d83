#include "game/race/racer.hpp"

#include "game/physics/car.hpp"

namespace camber {

Racer::Racer(World& world, std::size_t car, const RaceSettings& settings)
    : world_(world), car_(car), roaming_(settings.mode == RaceMode::FreeDrive) {
    if (settings.entrants[car].robot) {
        robot_.emplace(world.track(), world.setup(car));
    }
}

void Racer::place(const GridSlot& slot, double progress, double pace) {
    world_.place(car_, slot.placement);
    previous_ = world_.state(car_);
    follower_.reset(world_.track(), slot.distance, previous_.pose.position);
    standing.place = {.distance = follower_.distance(), .offset = follower_.offset()};
    standing.progress = farthest_ = progress;
    standing.wrongWay = false;
    standing.falling = world_.state(car_).tippedOff;
    ++standing.placings;
    safe_ = {.place = standing.place};
    out_ = false;
    secondsOut_ = secondsStuck_ = secondsSinceFarthest_ = 0.0;
    // Robots give way to quicker robots, and then to those listed first. Players are left to look out for themselves.
    rank_ = robot_ ? pace - 1e-6 * static_cast<double>(car_) : 0.0;
    if (robot_) {
        robot_->start(asRival(), pace);
    }
}

Rival Racer::asRival() const {
    const CarState& state = world_.state(car_);
    return {{.distance = follower_.distance(), .offset = follower_.offset()},
            glm::dot(state.velocity, follower_.frame().forward),
            rank_,
            !standing.falling};
}

Controls Racer::choose(const Controls& player, std::span<const Rival> cars) {
    previous_ = world_.state(car_);
    return robot_ ? robot_->drive(world_.car(car_).chassis(), cars, car_) : player;
}

void Racer::watch(const Controls& controls) {
    const CarState& state = world_.state(car_);
    standing.lapSeconds += standing.finished ? 0.0 : kTimeStep;
    gained_ = 0.0;
    standing.falling = standing.falling || state.tippedOff;
    if (roaming_ && state.wheels[0].grounded && (out_ || hasStrayed())) {
        rejoin();
    }
    if (out_) {
        secondsOut_ += kTimeStep;
        return;
    }
    gained_ = follower_.follow(world_.track(), world_.car(car_).chassis());
    standing.place = {.distance = follower_.distance(), .offset = follower_.offset()};
    standing.progress += gained_;
    const Vec3& ahead = follower_.frame().forward;
    standing.wrongWay = glm::dot(state.velocity, ahead) < -1.0 && glm::dot(state.pose.forward(), ahead) < 0.0;

    constexpr double kFallenBelow = 3.0; // m
    const int wheels = state.wheelsOnRoad();
    if (state.tippedOff || (wheels == 0 && state.pose.position.y < follower_.nearest().y - kFallenBelow)) {
        recordIncident(IncidentKind::Fell);
    } else if (!roaming_ && hasStrayed()) {
        recordIncident(IncidentKind::Strayed);
    } else if (!roaming_ && isStuck(controls)) {
        constexpr double kUpright =
            0.5; // The cosine of 60°, which is past where any car would drop back on its wheels.
        const bool upright = glm::dot(state.pose.up(), follower_.frame().up) > kUpright;
        recordIncident(upright ? IncidentKind::Stuck : IncidentKind::RolledOver);
    } else if (wheels > 0) {
        standing.topSpeed = std::max(standing.topSpeed, state.speed());
        if (wheels == static_cast<int>(kWheelCount)) {
            safe_ = {.place = standing.place, .speed = state.speed()};
        }
    }
}

bool Racer::hasStrayed() const {
    constexpr double kStrayedBeyond = 5.0; // m
    const CarState& state = world_.state(car_);
    return state.wheelsOnRoad() > 0 && glm::distance(state.pose.position, follower_.nearest()) > kStrayedBeyond;
}

bool Racer::isStuck(const Controls& controls) {
    constexpr double kStuckSeconds = 3.0;
    constexpr double kRobotPatience = 12.0; // s with no new ground gained.
    const CarState& state = world_.state(car_);
    const int wheels = state.wheelsOnRoad();
    const bool overturned = wheels == 0 && state.forces.collision != Vec3(0.0);
    const bool trying = controls.throttle > 0.5 && controls.brake == 0.0 && controls.handbrake == 0.0;
    if (overturned || (state.speed() < 0.5 && (wheels < 3 || trying))) {
        secondsStuck_ += kTimeStep;
    } else if (wheels > 0) {
        secondsStuck_ = 0.0;
    }
    secondsSinceFarthest_ += kTimeStep;
    if (standing.progress > farthest_ + 1.0) {
        farthest_ = standing.progress;
        secondsSinceFarthest_ = 0.0;
    }
    return secondsStuck_ >= kStuckSeconds || (robot_ && secondsSinceFarthest_ >= kRobotPatience);
}

void Racer::rejoin() {
    const Track& track = world_.track();
    const Chassis& chassis = world_.car(car_).chassis();
    follower_.reset(track, track.distances[chassis.cursors[0].step], chassis.body.position());
    // Road that it skipped was not driven, so it is still owed.
    standing.progress += std::min(distanceBetween(track, standing.place.distance, follower_.distance()), 0.0);
    standing.place = {.distance = follower_.distance(), .offset = follower_.offset()};
    out_ = false;
    standing.falling = false;
}

bool Racer::endLapAt(double progress) {
    if (standing.progress < progress || gained_ <= 0.0) {
        return false;
    }
    const double sinceLine = kTimeStep * std::min((standing.progress - progress) / gained_, 1.0);
    standing.laps.push_back(standing.lapSeconds - sinceLine);
    standing.lapSeconds = sinceLine;
    return true;
}

void Racer::recordIncident(IncidentKind kind) {
    if (out_) {
        return;
    }
    out_ = true;
    if (kind == IncidentKind::Fell) {
        standing.falling = true;
    }
    if (!standing.finished) {
        lastIncident_ = {kind, safe_.place, safe_.speed};
        standing.falls += kind == IncidentKind::GaveUp ? 0 : 1;
    }
}

} // namespace camber
