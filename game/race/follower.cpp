#include "game/race/follower.hpp"

#include <algorithm>

namespace camber {
namespace {

/// 0 abreast of the step's first row, and 1 of its second.
double shareOfStep(const Track& track, std::size_t step, const Vec3& position) {
    const Vec3 start = track.centre(step);
    const Vec3 chord = Vec3(track.centre(step + 1)) - start;
    return glm::dot(position - start, chord) / std::max(glm::dot(chord, chord), 1e-18);
}

} // namespace

double distanceNearest(const Track& track, const Vec3& point) {
    double best = 0.0;
    double least = HUGE_VAL;
    for (std::size_t step = 0; step < track.stepCount(); ++step) {
        const double share = std::clamp(shareOfStep(track, step, point), 0.0, 1.0);
        const double apart =
            glm::distance(point, glm::mix(Vec3(track.centre(step)), Vec3(track.centre(step + 1)), share));
        if (apart < least) {
            least = apart;
            best = glm::mix(track.distances[step], track.distances[step + 1], share);
        }
    }
    return best;
}

void Follower::reset(const Track& track, const RoadPlace& start, const Vec3& position) {
    place_.road = start.road;
    step_ = stepAt(track, start.distance);
    slideTo(track, position);
}

double Follower::follow(const Track& track, const CarState& car) {
    // Inside a tight bend a car can pass the apex without ever being abreast of it, but its wheels know.
    constexpr double kNear = 5.0; // m
    constexpr double kFar = 60.0; // m; any farther is another stretch of road.
    if (const std::optional<RoadStep> road = car.roadStep()) {
        const std::size_t under = road->step;
        const double apart = std::min(std::abs(distanceBetween(track, place_.distance, track.distances[under])),
                                      std::abs(distanceBetween(track, place_.distance, track.distances[under + 1])));
        step_ = apart > kNear && apart < kFar ? under : step_;
    }
    const Follower before = *this;
    slideTo(track, car.pose.position);
    // From the middle of a bend, a few metres would take a car past all of it.
    constexpr double kAlongside = 30.0; // m; as wide as a run-off.
    if (track.hasGround() && !car.roadStep() && !frame_.span.gap &&
        glm::distance(car.pose.position, nearest()) > kAlongside) {
        *this = before;
    }
    return distanceBetween(track, before.place_.distance, place_.distance);
}

Vec3 Follower::nearest() const {
    return frame_.centre + frame_.right * std::clamp(place_.offset, -frame_.leftWidth, frame_.rightWidth);
}

void Follower::slideTo(const Track& track, const Vec3& position) {
    const std::size_t count = track.stepCount();
    double share = shareOfStep(track, step_, position);
    const bool forwards = share > 1.0;
    for (std::size_t moves = 0; moves < count / 2 && (forwards ? share > 1.0 : share < 0.0); ++moves) {
        if (!track.closed && step_ == (forwards ? count - 1 : 0)) {
            break;
        }
        step_ = (step_ + (forwards ? 1 : count - 1)) % count;
        share = shareOfStep(track, step_, position);
    }
    share = std::clamp(share, 0.0, 1.0);
    place_.distance = glm::mix(track.distances[step_], track.distances[step_ + 1], share);
    frame_ = frameInStep(track, step_, share);
    place_.offset = glm::dot(position - frame_.centre, frame_.right);
}

} // namespace camber
