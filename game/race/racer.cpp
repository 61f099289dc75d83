#include "game/race/racer.hpp"

#include "game/physics/car.hpp"

namespace camber {

Racer::Racer(World& world, std::size_t car, bool robot) : world_(world), car_(car) {
    if (robot) {
        robot_.emplace(world.track(), world.setup(car));
    }
}

void Racer::place(const GridSlot& slot, double progress, double pace) {
    world_.place(car_, slot.placement);
    previous_ = world_.state(car_);
    follower_.reset(world_.track(), slot.distance, previous_.pose.position);
    standing.distance = follower_.distance();
    standing.progress = farthest_ = progress;
    standing.wrongWay = false;
    ++standing.placings;
    safe_ = {.distance = standing.distance};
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
    return {follower_.distance(), follower_.offset(), glm::dot(state.velocity, follower_.frame().forward), rank_,
            !state.falling};
}

Controls Racer::choose(const Controls& player, std::span<const Rival> cars) {
    previous_ = world_.state(car_);
    return robot_ ? robot_->drive(world_.car(car_).chassis(), cars, car_) : player;
}

void Racer::watch(const Controls& controls) {
    const CarState& state = world_.state(car_);
    standing.lapSeconds += standing.finished ? 0.0 : kStepSeconds;
    gained_ = 0.0;
    if (out_) {
        secondsOut_ += kStepSeconds;
        return;
    }
    gained_ = follower_.follow(world_.track(), world_.car(car_).chassis());
    standing.distance = follower_.distance();
    standing.progress += gained_;
    const Vec3& ahead = follower_.frame().forward;
    standing.wrongWay = glm::dot(state.velocity, ahead) < -1.0 && glm::dot(state.pose.forward(), ahead) < 0.0;
    if (const std::optional<MishapKind> kind = findMishap(controls)) {
        suffer(*kind);
    } else if (state.wheelsOnRoad() > 0) {
        standing.topSpeed = std::max(standing.topSpeed, state.speed());
        if (state.wheelsOnRoad() == static_cast<int>(kWheelCount)) {
            safe_ = {.distance = standing.distance, .speed = state.speed()};
        }
    }
}

std::optional<MishapKind> Racer::findMishap(const Controls& controls) {
    constexpr double kFallenBelow = 3.0;   // m
    constexpr double kStrayedBeyond = 5.0; // m
    constexpr double kStuckSeconds = 3.0;
    constexpr double kRobotPatience = 12.0; // s with no new ground gained.
    const CarState& state = world_.state(car_);
    const int wheels = state.wheelsOnRoad();
    const Vec3 away = state.pose.position - follower_.nearest();
    if (state.falling || (wheels == 0 && away.y < -kFallenBelow)) {
        return MishapKind::Fell;
    }
    if (wheels > 0 && glm::length(away) > kStrayedBeyond) {
        return MishapKind::Strayed;
    }
    const bool overturned = wheels == 0 && state.forces.collision != Vec3(0.0);
    const bool trying = controls.throttle > 0.5 && controls.brake == 0.0 && controls.handbrake == 0.0;
    if (overturned || (state.speed() < 0.5 && (wheels < 3 || trying))) {
        secondsStuck_ += kStepSeconds;
    } else if (wheels > 0) {
        secondsStuck_ = 0.0;
    }
    secondsSinceFarthest_ += kStepSeconds;
    if (standing.progress > farthest_ + 1.0) {
        farthest_ = standing.progress;
        secondsSinceFarthest_ = 0.0;
    }
    if (secondsStuck_ >= kStuckSeconds || (robot_ && secondsSinceFarthest_ >= kRobotPatience)) {
        return MishapKind::Stuck;
    }
    return std::nullopt;
}

bool Racer::endLapAt(double progress) {
    if (standing.progress < progress || gained_ <= 0.0) {
        return false;
    }
    const double sinceLine = kStepSeconds * std::min((standing.progress - progress) / gained_, 1.0);
    standing.laps.push_back(standing.lapSeconds - sinceLine);
    standing.lapSeconds = sinceLine;
    return true;
}

void Racer::carryOn() {
    const CarState& state = world_.state(car_);
    if (out_ && state.wheelsOnRoad() == static_cast<int>(kWheelCount) && state.speed() > 1.0) {
        const Track& track = world_.track();
        follower_.reset(track, track.distances[world_.car(car_).chassis().cells[0].step], state.pose.position);
        // Road that it skipped was not driven, so it is still owed.
        standing.progress += std::min(distanceBetween(track, standing.distance, follower_.distance()), 0.0);
        out_ = false;
        secondsStuck_ = 0.0;
        world_.setFalling(car_, false);
    }
}

void Racer::suffer(MishapKind kind) {
    if (out_) {
        return;
    }
    out_ = true;
    if (kind == MishapKind::Fell) {
        world_.setFalling(car_, true);
    }
    if (!standing.finished) {
        lastMishap_ = {kind, safe_.distance, safe_.speed};
        standing.falls += kind == MishapKind::GaveUp ? 0 : 1;
    }
}

} // namespace camber
