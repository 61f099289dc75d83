#include "game/race/follower.hpp"

#include "course/abreast.hpp"

#include <algorithm>

namespace camber {

void Follower::reset(const Track& track, const RoadPlace& start, const Vec3& position) {
    place_.road = start.road;
    step_ = stepAt(track.roadAt(start.road), start.distance);
    slideTo(track.roadAt(start.road), position);
}

double Follower::follow(const Track& track, const CarState& car) {
    // Inside a tight bend a car can pass the apex without ever being abreast of it, but its wheels know.
    constexpr double kNear = 5.0; // m
    constexpr double kFar = 60.0; // m; any farther is another stretch of road.
    const Track& road = track.roadAt(place_.road);
    if (const std::optional<RoadStep> wheel = car.stepOn(place_.road)) {
        const std::size_t under = wheel->step;
        const double apart = std::min(std::abs(distanceBetween(road, place_.distance, road.distances[under])),
                                      std::abs(distanceBetween(road, place_.distance, road.distances[under + 1])));
        step_ = apart > kNear && apart < kFar ? under : step_;
    }
    const Follower before = *this;
    slideTo(road, car.pose.position);
    // From the middle of a bend, a few metres would take a car past all of it.
    constexpr double kAlongside = 30.0; // m; as wide as a run-off.
    if (track.hasGround() && !car.roadStep() && !frame_.span.gap &&
        glm::distance(car.pose.position, nearest()) > kAlongside) {
        *this = before;
    }
    return distanceBetween(road, before.place_.distance, place_.distance);
}

Vec3 Follower::nearest() const {
    return frame_.centre + frame_.right * std::clamp(place_.offset, -frame_.leftWidth, frame_.rightWidth);
}

void Follower::slideTo(const Track& road, const Vec3& position) {
    const Abreast abreast = slideAlong(road, step_, position);
    step_ = abreast.step;
    place_.distance = abreast.distance;
    frame_ = frameInStep(road, step_, abreast.share);
    place_.offset = glm::dot(position - frame_.centre, frame_.right);
}

} // namespace camber
