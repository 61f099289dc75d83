#include "game/race/racer.hpp"

#include "game/physics/car.hpp"

#include <algorithm>

namespace camber {

Racer::Racer(World& world, std::size_t car, const Entrant& entrant) : world_(world), car_(car), pace_(entrant.pace) {
    if (entrant.robot) {
        robot_.emplace(world.track(), world.setup(car));
    }
}

void Racer::place(const GridSlot& slot, double progress) {
    world_.place(car_, slot.placement);
    previous_ = world_.state(car_);
    follower_.reset(world_.track(), {.distance = slot.distance}, previous_.pose.position);
    standing.place = follower_.place();
    standing.progress = progress;
    standing.wrongWay = false;
    standing.falling = world_.state(car_).tippedOff;
    ++standing.placings;
    safe_ = {.place = standing.place};
    out_ = false;
    secondsOut_ = 0.0;
    stuckTimer_ = {progress, robot_.has_value()};
    // Robots give way to quicker robots, and then to those listed first. Players are left to look out for themselves.
    constexpr double kTieBreak = 1e-6;
    rank_ = robot_ ? pace_ - kTieBreak * static_cast<double>(car_) : 0.0;
    if (robot_) {
        robot_->start(asRival(), pace_);
    }
}

Rival Racer::asRival() const {
    const CarState& state = world_.state(car_);
    return {follower_.place(), glm::dot(state.velocity, follower_.frame().forward), rank_, !standing.falling};
}

Controls Racer::choose(const Controls& player, std::span<const Rival> cars) {
    previous_ = world_.state(car_);
    return robot_ ? robot_->drive(world_.car(car_).chassis(), cars, car_) : player;
}

void Racer::watch(const Controls& controls, TrackLimits limits) {
    const CarState& state = world_.state(car_);
    standing.lapSeconds += standing.finished ? 0.0 : kTimeStep;
    gained_ = 0.0;
    standing.falling = standing.falling || state.tippedOff;
    const bool enforced = limits == TrackLimits::Enforced;
    if (const std::optional<RoadStep> road = state.roadStep();
        !enforced && road && (out_ || hasStrayed(state, follower_))) {
        rejoin(*road);
    }
    if (out_) {
        secondsOut_ += kTimeStep;
        return;
    }
    gained_ = follower_.follow(world_.track(), state);
    standing.place = follower_.place();
    standing.progress += gained_;
    constexpr double kWrongWaySpeed = 1.0; // m/s; any slower is only turning round.
    const Vec3& ahead = follower_.frame().forward;
    standing.wrongWay =
        glm::dot(state.velocity, ahead) < -kWrongWaySpeed && glm::dot(state.pose.forward(), ahead) < 0.0;

    if (hasFallen(state, follower_)) {
        recordIncident(IncidentKind::Fell);
    } else if (enforced && hasStrayed(state, follower_)) {
        recordIncident(IncidentKind::Strayed);
    } else if (enforced && stuckTimer_.update(state, controls, standing.progress)) {
        recordIncident(isOverturned(state, follower_) ? IncidentKind::RolledOver : IncidentKind::Stuck);
    } else if (state.wheelsGrounded() > 0) {
        standing.topSpeed = std::max(standing.topSpeed, state.speed());
        if (state.wheelsOnRoad() == static_cast<int>(kWheelCount)) {
            safe_ = {.place = standing.place, .speed = state.speed()};
        }
    }
}

void Racer::rejoin(const RoadStep& road) {
    const Track& track = world_.track();
    follower_.reset(track, {road.road, track.distances[road.step]}, world_.state(car_).pose.position);
    // Road that it skipped was not driven, so it is still owed.
    standing.progress += std::min(distanceBetween(track, standing.place.distance, follower_.place().distance), 0.0);
    standing.place = follower_.place();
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
