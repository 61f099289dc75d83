#include "game/view/cameras/chase.hpp"

#include "course/centre_line.hpp"
#include "game/view/cameras/clearance.hpp"
#include "game/view/cameras/orbit.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kChaseTurnRate = 6.5;      ///< A second.
constexpr double kWidestViewSpeed = 55.0;   ///< m/s
constexpr double kMinHeadroom = 1.2;        ///< m between the eye and the road.
constexpr double kHighestEyeInTunnel = 3.8; ///< m over the road.
constexpr double kDuckAhead = 40.0;         ///< m before a tunnel.
constexpr double kPivotHeight = 1.2;        ///< m over the car: the line from there to the eye clears a parapet.

/// Whether there is a tunnel between two distances along the road.
bool hasTunnel(const Track& track, double from, double to) {
    return std::ranges::any_of(track.tunnels, [&](const RowRange& tunnel) {
        const double length = track.distances[tunnel.last] - track.distances[tunnel.first];
        const double middle = track.distances[tunnel.first] + length / 2.0;
        return std::abs(distanceBetween(track, middle, (from + to) / 2.0)) <= (length + to - from) / 2.0;
    });
}

/// Lifts the eye clear of the road behind, which rises in a dip or a loop.
Vec3 clearOfRoad(const Vec3& eye, const RoadFrame& road) {
    const Vec3 offset = eye - road.centre;
    const double beside = std::abs(glm::dot(offset, road.right)) - std::max(road.leftWidth, road.rightWidth);
    const double nearness = 1.0 - glm::smoothstep(2.0, 12.0, beside);
    return eye + road.up * nearness * std::max(kMinHeadroom - glm::dot(offset, road.up), 0.0);
}

/// From 1 down to 0 in the first countdown, in which the camera glides in towards the start arch.
double openingShare(const Session& session) {
    return session.options().countdown ? 1.0 - glm::smoothstep(0.0, 2.8, session.seconds()) : 0.0;
}

} // namespace

ChaseCamera::Subject ChaseCamera::subjectOf(const Session& session) const {
    const Race& race = session.race();
    const CarState& first = session.cars()[first_];
    if (!followsTwo()) {
        // Looking between the nose and the way of travel shows a drift from the side.
        const Vec3 heading = first.pose.forward() * (4.0 + 0.5 * first.speed()) +
                             (first.forwardSpeed() > 0.0 ? first.velocity : Vec3(0.0));
        return {first.pose.position,
                first.velocity,
                heading,
                race.standing(first_).place.distance,
                0.0,
                race.standing(first_).falling,
                race.standing(first_).offRoad,
                race.standing(first_).place.road};
    }
    const CarState& second = session.cars()[second_];
    const double lead = race.standing(first_).progress - race.standing(second_).progress;
    const double share = glm::smoothstep(-7.0, 7.0, lead);
    const Standing& trailing = race.standing(share < 0.5 ? first_ : second_);
    const bool bothOnLap = race.standing(first_).place.road == 0 && race.standing(second_).place.road == 0;
    return {glm::mix(first.pose.position, second.pose.position, share),
            glm::mix(first.velocity, second.velocity, share),
            Vec3(0.0),
            bothOnLap ? race.standing(first_).place.distance - share * lead : trailing.place.distance,
            glm::distance(first.pose.position, second.pose.position),
            trailing.falling,
            trailing.offRoad,
            trailing.place.road};
}

double ChaseCamera::easing(double rate, double seconds) const {
    return settled_ ? 1.0 - std::exp(-rate * seconds) : 1.0;
}

void ChaseCamera::follow(const Session& session, double seconds, float aspect) {
    const Subject subject = subjectOf(session);
    const Track& way = session.track().roadAt(subject.road);
    if (subject.falling && settled_) {
        fallFollowShare_ *= 1.0 - easing(1.2, seconds);
        anchor_.position += fallFollowShare_ * flattened(subject.velocity, anchor_.up()) * seconds;
    } else {
        const RoadFrame road = frameAt(way, subject.distance);
        // Out on the land, the road's bank is nothing to go by.
        const Vec3 up = subject.offRoad ? Vec3(0.0, 1.0, 0.0) : road.up;
        const Vec3 along = subject.offRoad ? unitOr(flattened(road.forward, up), anchor_.forward()) : road.forward;
        const Quat wanted = facing(unitOr(flattened(subject.heading, up), along), up);
        anchor_ = {subject.position, glm::slerp(anchor_.orientation, wanted, easing(kChaseTurnRate, seconds))};
        fallFollowShare_ = 1.0;
    }
    speedShare_ =
        glm::mix(speedShare_, std::min(glm::length(subject.velocity) / kWidestViewSpeed, 1.2), easing(2.0, seconds));

    const double size = std::max(session.carLength() / 4.0, 0.5);
    const double spread = std::min(subject.spread, 60.0);
    const double opening = openingShare(session);
    const double behind = size * (followsTwo() ? 7.6 : 6.2) + 0.04 * spread + 24.0 * opening;
    const double above =
        size * (followsTwo() ? 1.6 : 1.1) + session.carSpec().body.height + 0.055 * spread + 1.5 * opening;
    const Vec3 eye = anchor_.toWorld({0.0, above, behind});
    offRoadShare_ = glm::mix(offRoadShare_, subject.offRoad ? 1.0 : 0.0, easing(3.0, seconds));
    viewpoint_.eye = glm::mix(clearOfRoad(eye, frameAt(way, subject.distance - behind)), eye, offRoadShare_);
    viewpoint_.target =
        subject.position + anchor_.orientation * Vec3(0.0, 0.95 * size + 6.0 * opening, -2.5 * size - 0.1 * spread);
    viewpoint_.up = anchor_.up();
    viewpoint_.fieldOfView = static_cast<float>(0.86 + 0.2 * speedShare_);
    if (followsTwo()) {
        showBothCars(session, seconds, aspect);
    }
    if (session.landscape()) {
        keepClearOfLand(session, subject, seconds);
    }
    settled_ = true;
}

void ChaseCamera::keepClearOfLand(const Session& session, const Subject& subject, double seconds) {
    const Landscape& landscape = *session.landscape();
    const Track& way = session.track().roadAt(subject.road);
    const double behind = glm::distance(Vec3(viewpoint_.eye), subject.position);
    const bool ducks = !subject.offRoad && hasTunnel(way, subject.distance - behind, subject.distance + kDuckAhead);
    duckShare_ = glm::mix(duckShare_, ducks ? 1.0 : 0.0, easing(4.0, seconds));
    const double highest = frameAt(way, subject.distance - behind).centre.y + kHighestEyeInTunnel;
    viewpoint_.eye.y -= static_cast<float>(duckShare_ * std::max(viewpoint_.eye.y - highest, 0.0));

    // To rise over the land round a tunnel would be to lose the car.
    if (!ducks) {
        viewpoint_ = raisedOverLand(viewpoint_, landscape);
    }
    const glm::vec3 car = subject.position;
    const glm::vec3 up = anchor_.up();
    const glm::vec3 pivot = car + up * (landscape.roomFrom(car, up, 2.0F * static_cast<float>(kPivotHeight)) / 2.0F);
    // It comes in at once, and backs away gently.
    pullIn_ = std::max<double>(pullIn_ * (1.0 - easing(3.0, seconds)), pullInToSee(viewpoint_, pivot, landscape));
    viewpoint_ = raisedOverLand(pulledIn(viewpoint_, pivot, static_cast<float>(pullIn_), landscape), landscape);
}

void ChaseCamera::showBothCars(const Session& session, double seconds, float aspect) {
    const std::array<glm::vec3, 2> cars = {session.cars()[first_].pose.position, session.cars()[second_].pose.position};
    const glm::vec3 between = glm::normalize(cars[0] - viewpoint_.eye) + glm::normalize(cars[1] - viewpoint_.eye);
    const float pull = 0.35F * glm::smoothstep(8.0F, 45.0F, glm::distance(cars[0], cars[1]));
    const glm::vec3 ahead = glm::normalize(glm::normalize(viewpoint_.target - viewpoint_.eye) + pull * between);
    viewpoint_.target = viewpoint_.eye + ahead * viewpoint_.range();

    // The eye eases towards a roomy picture, but never lags so far as to lose a car.
    const double roomy = std::max(pullBackToShow(viewpoint_, cars, aspect, 0.56F, 6.0F), 0.0F);
    const double tight = pullBackToShow(viewpoint_, cars, aspect, 0.88F, 4.0F);
    pullBack_ = std::max(glm::mix(pullBack_, roomy, easing(4.0, seconds)), tight);
    viewpoint_.eye -= ahead * static_cast<float>(pullBack_);
}

} // namespace camber
