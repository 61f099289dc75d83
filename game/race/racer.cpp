#include "game/race/racer.hpp"

#include "game/physics/car.hpp"

#include <algorithm>
#include <utility>

namespace camber {

Racer::Racer(World& world, std::size_t car, const Entrant& entrant) : world_(world), car_(car), pace_(entrant.pace) {
    if (entrant.robot) {
        robot_.emplace(world.collisionWorld(), world.setup(car));
    }
}

void Racer::place(const GridSlot& slot, double progress) {
    world_.place(car_, slot.placement);
    previous_ = world_.state(car_);
    follower_.reset(world_.track(), {.distance = slot.distance}, previous_.pose.position);
    standing.place = follower_.place();
    standing.lapDistance = standing.place.distance;
    standing.progress = progress;
    standing.wrongWay = false;
    standing.falling = world_.state(car_).tippedOff;
    standing.offRoad = false;
    standing.metresCut -= std::exchange(cutSoFar_, 0.0);
    excursion_ = {standing.place.distance, previous_.pose.position};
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
    cutJustEnded_ = false;
    standing.falling = standing.falling || state.tippedOff;
    world_.track().hasGround() ? followOnLand(limits) : followInTheSky(limits);
    if (out_) {
        secondsOut_ += kTimeStep;
        return;
    }
    standing.place = follower_.place();
    standing.lapDistance = standing.place.distance;
    standing.progress += gained_;
    constexpr double kWrongWaySpeed = 1.0; // m/s; any slower is only turning round.
    const Vec3& ahead = follower_.frame().forward;
    standing.wrongWay = !standing.offRoad && glm::dot(state.velocity, ahead) < -kWrongWaySpeed &&
                        glm::dot(state.pose.forward(), ahead) < 0.0;

    if (const std::optional<IncidentKind> incident = findIncident(controls, limits)) {
        recordIncident(*incident);
    } else if (state.wheelsGrounded() > 0) {
        standing.topSpeed = std::max(standing.topSpeed, state.speed());
        if (state.wheelsOnRoad() == static_cast<int>(kWheelCount)) {
            safe_ = {.place = standing.place, .speed = state.speed()};
        }
    }
}

void Racer::followInTheSky(TrackLimits limits) {
    const CarState& state = world_.state(car_);
    if (const std::optional<RoadStep> road = state.roadStep();
        limits == TrackLimits::FallsOnly && road && (out_ || hasStrayed(state, follower_))) {
        // Road that it skipped was not driven, so it is still owed.
        standing.progress += std::min(rejoin(*road), 0.0);
        out_ = standing.falling = false;
    }
    gained_ = out_ ? 0.0 : follower_.follow(world_.track(), state);
}

void Racer::followOnLand(TrackLimits limits) {
    const Track& track = world_.track();
    const CarState& state = world_.state(car_);
    const bool hasLanded = state.wheelsGrounded() > 0 || state.forces.collision != Vec3(0.0);
    if (limits == TrackLimits::FallsOnly && hasLanded && !state.tippedOff) {
        out_ = standing.falling = false;
    }
    if (out_) {
        return;
    }
    gained_ = follower_.follow(track, state);
    const std::optional<RoadStep> road = state.roadStep();
    const bool strayed = road && hasStrayed(state, follower_);
    gained_ += strayed ? rejoin(*road) : 0.0;
    if (!road && state.wheelsGrounded() > 0 && !standing.offRoad) {
        standing.offRoad = true;
        standing.timesOffRoad += standing.finished ? 0 : 1;
    }
    excursion_.extend(state.pose.position, gained_);
    // A jump that comes down where it should is no cut, however the gap bends.
    if (standing.offRoad || strayed) {
        const double cut = excursion_.metresCut(track);
        standing.metresCut += cut - cutSoFar_;
        cutSoFar_ = cut;
    }
    if (road) {
        cutJustEnded_ = cutSoFar_ > 0.0;
        standing.lapValid = standing.lapValid && !cutJustEnded_;
        standing.offRoad = false;
        excursion_ = {follower_.place().distance, state.pose.position};
        cutSoFar_ = 0.0;
    }
}

double Racer::rejoin(const RoadStep& road) {
    const Track& track = world_.track();
    const double before = follower_.place().distance;
    follower_.reset(track, {road.road, track.distances[road.step]}, world_.state(car_).pose.position);
    return distanceBetween(track, before, follower_.place().distance);
}

std::optional<IncidentKind> Racer::findIncident(const Controls& controls, TrackLimits limits) {
    const Track& track = world_.track();
    const CarState& state = world_.state(car_);
    const bool onLand = track.hasGround();
    // On land, only a drop straight from a bridge or a stunt is a fall. A car may fly down any bank.
    const bool fell = hasFallen(state, follower_) &&
                      (!onLand || state.tippedOff || (!standing.offRoad && isAloft(track, standing.place)));
    if (fell || (onLand && isBelowTheWorld(state, world_.collisionWorld()))) {
        return IncidentKind::Fell;
    }
    if (limits == TrackLimits::FallsOnly) {
        return std::nullopt;
    }
    if (!onLand && hasStrayed(state, follower_)) {
        return IncidentKind::Strayed;
    }
    if (onLand && !state.roadStep() && isLost(state, world_.collisionWorld())) {
        return IncidentKind::Lost;
    }
    if (stuckTimer_.update(state, controls, standing)) {
        const Vec3 up = standing.offRoad ? Vec3(0.0, 1.0, 0.0) : follower_.frame().up;
        return isOverturned(state, up) ? IncidentKind::RolledOver : IncidentKind::Stuck;
    }
    return std::nullopt;
}

bool Racer::endLapAt(double progress) {
    if (standing.progress < progress || gained_ <= 0.0) {
        return false;
    }
    const double sinceLine = kTimeStep * std::min((standing.progress - progress) / gained_, 1.0);
    standing.laps.push_back(standing.lapSeconds - sinceLine);
    standing.lapSeconds = sinceLine;
    // A cut across the line spoils both laps.
    standing.validLaps.push_back(standing.lapValid && cutSoFar_ == 0.0);
    standing.lapValid = !cutJustEnded_;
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
