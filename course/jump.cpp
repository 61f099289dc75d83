#include "course/jump.hpp"

namespace camber {

Arc arcFrom(const Route& route, long lip, const PointCar& car, double speed) {
    constexpr double kTick = 0.02;          // s
    constexpr int kMaxTicks = 1000;         // A flight of 20 s.
    constexpr double kWellBelow = 8.0;      // m
    constexpr double kMaxTickMetres = 10.0; // More than it flies in a tick.
    constexpr double kMaxMarginShare = 0.7; // Of a narrow road's half width, which leaves a strip to land on.
    const Station& start = route[lip];
    const long farSide = route.farSideOf(lip);
    const double drag = car.spec().dragFactor / car.spec().mass;
    const Vec3& ramp = start.tangent;
    Vec3 position = start.point + ramp * (0.5 * route.spacing); // The edge lies somewhere between two stations.
    Vec3 velocity = ramp * speed;
    Arc arc = {.landing = lip, .path = {position}};
    for (int tick = 0; tick < kMaxTicks; ++tick) {
        velocity -= (Vec3(0.0, kGravity, 0.0) + drag * glm::length(velocity) * velocity) * kTick;
        position += velocity * kTick;
        arc.path.push_back(position);
        const auto isPast = [&](long i) {
            const Vec3& point = route[i].point;
            return (position.x - point.x) * ramp.x + (position.z - point.z) * ramp.z > 0.0;
        };
        const bool wasOverGap = arc.landing < farSide;
        for (const long last = arc.landing + route.count(kMaxTickMetres) + 1;
             arc.landing < last && isPast(arc.landing + 1);) {
            ++arc.landing;
        }
        const RoadFrame& road = route[arc.landing].road;
        const double height = glm::dot(position - road.centre, road.up);
        if (arc.landing < farSide ? height < -kWellBelow : height <= 0.0) {
            const double offset = glm::dot(position - road.centre, road.right);
            const double margin = std::min(car.spec().edgeMargin, kMaxMarginShare * road.leftWidth);
            arc.clears =
                !wasOverGap && !road.span.gap && offset > margin - road.leftWidth && offset < road.rightWidth - margin;
            break;
        }
    }
    arc.beyond = static_cast<double>(arc.landing - farSide) * route.spacing;
    return arc;
}

SpeedRange jumpSpeeds(const Route& route, long lip, const PointCar& car) {
    constexpr double kStride = 0.5;       // m/s
    constexpr double kBoosted = 1.3;      // Of the top speed.
    constexpr double kWholeCarOver = 2.0; // m
    constexpr double kInHand = 1.14;      // Of the minimum speed.
    constexpr double kWellPast = 10.0;    // m
    SpeedRange range = {HUGE_VAL, car.topSpeed()};
    for (double speed = kCrawlSpeed; car.flies() && speed < kBoosted * car.topSpeed(); speed += kStride) {
        const Arc arc = arcFrom(route, lip, car, speed);
        if (arc.clears && arc.beyond >= kWholeCarOver) {
            range = {std::min(range.min, speed), speed};
            if (speed >= kInHand * range.min && arc.beyond >= kWellPast) {
                break;
            }
        } else if (speed > range.min) {
            range.max = 0.5 * (range.min + range.max); // It overshoots the road, so aim between.
            break;
        }
    }
    return range;
}

} // namespace camber
