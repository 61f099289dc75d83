#include "game/race/racer.hpp"

#include "course/abreast.hpp"
#include "game/physics/car.hpp"
#include "game/race/pit_limiter.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace camber {

Racer::Racer(World& world, const BranchMap& map, std::size_t car, const RaceSettings& settings, LineBook& book)
    : world_(world), map_(map), book_(book), car_(car), pace_(settings.entrants[car].pace) {
    if (settings.entrants[car].robot) {
        robot_.emplace(world.collisionWorld(), map, world.setup(car), settings.via, settings.entrants[car].skill, book);
    }
}

void Racer::place(const GridSlot& slot, double progress) {
    world_.place(car_, slot.placement);
    previous_ = world_.state(car_);
    follower_.reset(world_.track(), {slot.road, slot.distance}, previous_.pose.position);
    showPlace();
    standing.progress = progress;
    standing.wrongWay = false;
    standing.falling = world_.state(car_).tippedOff;
    standing.offRoad = false;
    standing.metresCut -= std::exchange(cutSoFar_, 0.0);
    excursion_ = {standing.place, previous_.pose.position};
    ++standing.placings;
    safe_ = {.place = standing.place};
    out_ = false;
    secondsOut_ = 0.0;
    stuckTimer_ = {progress, robot_.has_value()};
    // Robots give way to quicker robots, and then to those listed first. Players are left to look out for themselves.
    constexpr double kTieBreak = 1e-6;
    rank_ = robot_ ? robot_->lapRate().value_or(pace_ - kTieBreak * static_cast<double>(car_)) : 0.0;
    if (robot_) {
        robot_->start(asRival(), pace_);
    }
}

void Racer::handOver() {
    if (!robot_) {
        robot_.emplace(world_.collisionWorld(), map_, world_.setup(car_), std::span<const std::size_t>(), std::nullopt,
                       book_);
        robot_->start(asRival(), pace_);
    }
}

Rival Racer::asRival() const {
    const bool isParked = world_.car(car_).chassis().parkingRate.has_value();
    const CarState& state = world_.state(car_);
    return {follower_.place(),
            glm::dot(state.velocity, follower_.frame().forward),
            rank_,
            !standing.falling && !isParked,
            state.pose.position,
            glm::dot(state.forces.sum(), follower_.frame().forward) / world_.setup(car_).spec.body.mass,
            robot_ ? robot_->lane() : Lane::Racing};
}

Controls Racer::choose(const Controls& player, std::span<const Rival> cars) {
    previous_ = world_.state(car_);
    const Controls wanted = robot_ ? robot_->drive(world_.car(car_).chassis(), cars, car_) : player;
    return heldToLimit(wanted, world_.track(), standing.place, previous_, world_.setup(car_).handling);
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
    showPlace();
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
    gained_ = out_ ? 0.0 : follow();
}

void Racer::followOnLand(TrackLimits limits) {
    const CarState& state = world_.state(car_);
    const bool hasLanded = state.wheelsGrounded() > 0 || state.forces.collision != Vec3(0.0);
    if (limits == TrackLimits::FallsOnly && hasLanded && !state.tippedOff) {
        out_ = standing.falling = false;
    }
    if (out_) {
        return;
    }
    gained_ = follow();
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
        const double cut = excursion_.metresCut(map_, follower_.place());
        standing.metresCut += cut - cutSoFar_;
        cutSoFar_ = cut;
    }
    if (road) {
        cutJustEnded_ = cutSoFar_ > 0.0;
        standing.lapValid = standing.lapValid && !cutJustEnded_;
        standing.offRoad = false;
        excursion_ = {follower_.place(), state.pose.position};
        cutSoFar_ = 0.0;
    }
}

double Racer::follow() {
    const RoadPlace before = follower_.place();
    follower_.follow(world_.track(), world_.state(car_));
    if (!world_.track().branches.empty()) {
        changeRoad();
    }
    return map_.metresGained(before, follower_.place());
}

void Racer::changeRoad() {
    constexpr double kAlongsideMetres = 60.0; // Of the lap, between the two places. With more, the car has strayed.
    const Track& track = world_.track();
    const CarState& state = world_.state(car_);
    const RoadPlace own = follower_.place();
    if (state.stepOn(own.road)) {
        return;
    }
    if (const std::optional<RoadStep> road = state.roadStep()) {
        const Follower before = follower_;
        if (std::abs(rejoin(*road)) > kAlongsideMetres) {
            follower_ = before;
        }
    } else if (own.road > 0 && (own.distance <= 0.0 || own.distance >= track.roadAt(own.road).length())) {
        follower_.reset(track, {.distance = map_.lapDistance(own)}, state.pose.position);
    }
}

double Racer::rejoin(const RoadStep& road) {
    const Track& track = world_.track();
    const RoadPlace before = follower_.place();
    follower_.reset(track, {road.road, track.roadAt(road.road).distances[road.step]}, world_.state(car_).pose.position);
    return map_.metresGained(before, follower_.place());
}

void Racer::showPlace() {
    const RoadPlace& place = follower_.place();
    standing.place = place;
    standing.lapDistance = map_.lapDistance(place);
    standing.speedLimit = speedLimitAt(world_.track(), place);
    const std::size_t branch = isBetweenNoses(world_.track(), place) ? place.road : 0;
    if (std::exchange(lastBranch_, branch) != branch && branch > 0 && !standing.finished &&
        std::ranges::count(standing.branches, branch - 1) == 0) {
        standing.branches.push_back(branch - 1);
    }
}

double Racer::safeDistance() const {
    return safe_.place.road == 0 ? safe_.place.distance : world_.track().branches[safe_.place.road - 1].from;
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

std::optional<double> Racer::secondsSince(double progress) const {
    if (standing.progress < progress || gained_ <= 0.0) {
        return std::nullopt;
    }
    return kTimeStep * std::min((standing.progress - progress) / gained_, 1.0);
}

bool Racer::endSectorAt(double progress) {
    const std::optional<double> sinceLine = secondsSince(progress);
    if (sinceLine) {
        const double earlier = std::accumulate(standing.sectors.begin(), standing.sectors.end(), 0.0);
        standing.sectors.push_back(standing.lapSeconds - *sinceLine - earlier);
    }
    return sinceLine.has_value();
}

bool Racer::endLapAt(double progress) {
    const std::optional<double> sinceLine = secondsSince(progress);
    if (!sinceLine) {
        return false;
    }
    endSectorAt(progress);
    standing.lapSectors.push_back(std::exchange(standing.sectors, {}));
    standing.lapBranches.push_back(std::exchange(standing.branches, {}));
    standing.laps.push_back(standing.lapSeconds - *sinceLine);
    standing.lapSeconds = *sinceLine;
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
