#include "game/race/traffic.hpp"

namespace camber {

Room roomAmong(std::span<const Rival> cars, std::size_t self, const Track& track, const Route& route, long here,
               double braking) {
    constexpr double kLength = 5.5;   // m between centres, nose to tail.
    constexpr double kWidth = 2.7;    // m between centres, side by side.
    constexpr double kHeadway = 0.35; // s
    constexpr double kMuchSlower = 0.6;
    const Rival& me = cars[self];
    Room room;
    for (std::size_t i = 0; i < cars.size(); ++i) {
        const Rival& other = cars[i];
        const double ahead = distanceBetween(track, me.distance, other.distance);
        const double closing = std::max(0.0, me.speed - other.speed);
        const double notice = 2.0 * kLength + kHeadway * me.speed + closing * (me.speed / braking + 1.0);
        if (i == self || !other.onRoad || ahead < -kLength || ahead > notice) {
            continue;
        }
        const Station& there = route[here + route.count(ahead)];
        const double roomOnLeft = other.offset - there.leftmost;
        const double roomOnRight = there.rightmost - other.offset;
        const bool overlaps = std::abs(other.offset - me.offset) < 0.8 * kWidth;
        const bool passing = other.speed < kMuchSlower * std::min(there.planned, me.speed + 1.0) &&
                             std::max(roomOnLeft, roomOnRight) > 0.8 * kWidth;
        if (ahead < kLength || passing) {
            const bool keepLeft = overlaps && ahead > kLength ? roomOnLeft > roomOnRight : me.offset < other.offset;
            (keepLeft ? room.rightmost : room.leftmost) = keepLeft ? std::min(room.rightmost, other.offset - kWidth)
                                                                   : std::max(room.leftmost, other.offset + kWidth);
        }
        const double level = other.rank > me.rank ? -1.0 : 1.0; // m
        if (passing) {
            // Rolling on at a walk lets it steer out from behind.
            const double spare = std::max(0.0, ahead - 2.0 * kLength);
            const double stoppable = std::sqrt(squared(other.speed + 2.0) + braking * spare);
            room.speed = overlaps && ahead > 0.0 ? std::min(room.speed, stoppable) : room.speed;
        } else if (ahead > level) {
            const double spare = ahead - kLength - kHeadway * me.speed;
            const double following = spare > 0.0 ? std::sqrt(squared(other.speed) + braking * spare)
                                                 : other.speed * std::max(0.85, 1.0 + 0.02 * spare);
            room.speed = std::min(room.speed, following);
        }
    }
    return room;
}

} // namespace camber
