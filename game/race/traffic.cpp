#include "game/race/traffic.hpp"

namespace camber {

Room roomAmong(std::span<const Rival> cars, std::size_t self, const Route& route, long here, double braking) {
    constexpr double kLength = 5.5;              // m between centres, nose to tail.
    constexpr double kWidth = 2.7;               // m between centres, side by side.
    constexpr double kHeadway = 0.35;            // s
    constexpr double kMuchSlower = 0.6;          // Of its own speed: it passes such a car, and follows any other.
    constexpr double kTightWidth = 0.8 * kWidth; // m between centres, with little to spare.
    constexpr double kReactionSeconds = 1.0;
    constexpr double kWalk = 2.0;               // m/s
    constexpr double kDropBackPerMetre = 0.02;  // Of the other's speed, for each metre too close.
    constexpr double kMinFollowingShare = 0.85; // Of the other's speed.
    const Rival& me = cars[self];
    Room room;
    for (std::size_t i = 0; i < cars.size(); ++i) {
        const Rival& other = cars[i];
        const double ahead = route.metresBetween(me.place.distance, other.place.distance);
        const double closing = std::max(0.0, me.speed - other.speed);
        const double notice = 2.0 * kLength + kHeadway * me.speed + closing * (me.speed / braking + kReactionSeconds);
        if (i == self || !other.onRoad || ahead < -kLength || ahead > notice) {
            continue;
        }
        const Station& there = route[here + route.count(ahead)];
        const double roomOnLeft = other.place.offset - there.minOffset;
        const double roomOnRight = there.maxOffset - other.place.offset;
        const bool overlaps = std::abs(other.place.offset - me.place.offset) < kTightWidth;
        const bool passing = other.speed < kMuchSlower * std::min(there.plannedSpeed, me.speed + 1.0) &&
                             std::max(roomOnLeft, roomOnRight) > kTightWidth;
        if (ahead < kLength || passing) {
            const bool keepLeft =
                overlaps && ahead > kLength ? roomOnLeft > roomOnRight : me.place.offset < other.place.offset;
            (keepLeft ? room.maxOffset : room.minOffset) = keepLeft
                                                               ? std::min(room.maxOffset, other.place.offset - kWidth)
                                                               : std::max(room.minOffset, other.place.offset + kWidth);
        }
        const double level = other.rank > me.rank ? -1.0 : 1.0; // m ahead, from which the other counts as in front.
        if (passing) {
            // Rolling on at a walk lets it steer out from behind.
            const double spare = std::max(0.0, ahead - 2.0 * kLength);
            const double stoppable = std::sqrt(squared(other.speed + kWalk) + braking * spare);
            room.speed = overlaps && ahead > 0.0 ? std::min(room.speed, stoppable) : room.speed;
        } else if (ahead > level) {
            const double spare = ahead - kLength - kHeadway * me.speed;
            const double following = spare > 0.0
                                         ? std::sqrt(squared(other.speed) + braking * spare)
                                         : other.speed * std::max(kMinFollowingShare, 1.0 + kDropBackPerMetre * spare);
            room.speed = std::min(room.speed, following);
        }
    }
    return room;
}

} // namespace camber
