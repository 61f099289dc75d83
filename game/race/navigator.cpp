#include "game/race/navigator.hpp"

#include "course/abreast.hpp"
#include "course/route_via.hpp"
#include "course/speed_plan.hpp"
#include "game/race/route_choice.hpp"

#include <algorithm>

namespace camber {

Navigator::Navigator(const BranchMap& map, const PointCar& car, std::span<const std::size_t> via,
                     std::optional<LineSource> source)
    : map_(map), source_(std::move(source)), chosen_(chooseBranches(map.track(), car, via)) {
    std::ranges::sort(chosen_);
    take(chosen_, car);
}

void Navigator::take(const std::vector<std::size_t>& branches, const PointCar& car) {
    std::shared_ptr<const Plan>& known = plans_[branches];
    if (!known) {
        Plan plan;
        Route& racing = plan.lines[indexOf(Lane::Racing)];
        if (source_) {
            plan.lines = source_->book.linesFor(branches, source_->atItsLimit);
            for (Route& line : plan.lines) {
                planSpeeds(line, car);
            }
        } else {
            racing = planRoute(routeVia(map_.track(), branches), car);
        }
        plan.gained.reserve(racing.stations.size());
        for (const Station& station : racing.stations) {
            plan.gained.push_back(gainedSince(racing[0].place, station.place));
        }
        known = std::make_shared<const Plan>(std::move(plan));
    }
    plan_ = known;
    taking_ = branches;
}

double Navigator::gainedSince(const RoadPlace& first, const RoadPlace& place) const {
    return wrapDistance(map_.track(), map_.lapDistance(place) - map_.lapDistance(first));
}

bool Navigator::hasMissed(std::size_t branch, const RoadPlace& place) const {
    constexpr double kCarLengthMetres = 5.0; // Its wheels may be on both roads until then.
    const Track& track = map_.track();
    const Branch& road = track.branches[branch];
    const double into = metresIntoBypass(track, road, map_.lapDistance(place));
    return place.road != branch + 1 &&
           into > metresIntoBypass(track, road, road.joins[0].noseDistance) + kCarLengthMetres &&
           into < metresIntoBypass(track, road, road.joins[1].noseDistance) - kCarLengthMetres;
}

bool Navigator::isPassing(std::size_t branch, const RoadPlace& place) const {
    const Track& track = map_.track();
    const double into = metresIntoBypass(track, track.branches[branch], map_.lapDistance(place));
    return into > 0.0 && into < bypassLength(track, track.branches[branch]) + kLaneChangeMetres;
}

void Navigator::start(const RoadPlace& place, const PointCar& car) {
    taking_.clear();
    if (place.road > 0) {
        taking_.push_back(place.road - 1);
    }
    update(place, car);
    take(wanted_, car);
}

bool Navigator::update(const RoadPlace& place, const PointCar& car) {
    const Track& track = map_.track();
    wanted_.clear();
    if (isBetweenNoses(track, place)) {
        wanted_.push_back(place.road - 1);
    }
    for (const std::size_t branch : taking_) {
        if (isPassing(branch, place) && !hasMissed(branch, place)) {
            addIfFree(wanted_, track, branch);
        }
    }
    for (const std::size_t branch : chosen_) {
        if (!isPassing(branch, place)) {
            addIfFree(wanted_, track, branch);
        }
    }
    std::ranges::sort(wanted_);
    if (wanted_ == taking_) {
        return false;
    }
    take(wanted_, car);
    return true;
}

Rival Navigator::onRoute(Rival car) const {
    if (map_.track().branches.empty()) {
        return car;
    }
    const Route& stations = plan_->lines[indexOf(Lane::Racing)];
    const long index = std::max<long>(
        std::ranges::upper_bound(plan_->gained, gainedSince(stations[0].place, car.place)) - plan_->gained.begin() - 1,
        0);
    const RoadFrame& road = stations[index].road;
    const Vec3 away = car.position - road.centre;
    const double along = glm::dot(away, road.forward);
    constexpr double kMergingMetres = 3.0; // A car on another road that is any nearer may be about to join this one.
    const double reach = std::max(road.leftWidth, road.rightWidth) + kMergingMetres;
    car.onRoad = car.onRoad && (car.place.road == stations[index].place.road || glm::length(away) < reach);
    car.place.distance =
        stations.spacing * static_cast<double>(index) + std::clamp(along, -kMergingMetres, kMergingMetres);
    car.place.offset = glm::dot(away, road.right);
    return car;
}

} // namespace camber
