#include "game/race/racecraft.hpp"

#include "game/physics/constants.hpp"

namespace camber {
namespace {

// Metres between centres.
constexpr double kNoseToTail = 5.2;
constexpr double kAbreast = 2.7;
constexpr double kTouchingAbreast = 2.2;

/// Close enough for the slipstream.
constexpr double kHeadwaySeconds = 0.18;
/// A driver pulls out, and the one in front leaves room, this long before it would have to lift.
constexpr double kPullOutSeconds = 2.0;
constexpr double kPullOutMetres = 8.0;
/// It races a robot whose lap is slower by this share, and a player who is slower by this share just then.
constexpr double kWorthPassing = 0.004;
constexpr double kPlayerWorthPassing = 0.04;
/// A car at under this share of the speed that the place allows is in trouble, and leaves no room by itself.
constexpr double kCrawlingShare = 0.5;

constexpr double kHoldSeconds = 0.5;
/// It does not dart from one lane to the other sooner than this.
constexpr double kLeastSecondsInLane = 2.0;
/// m/s² of cornering that make a bend of the road.
constexpr double kBendCornering = 4.0;
constexpr double kBendSearchMetres = 1200.0;

Lane opposite(Lane lane) {
    return lane == Lane::Left ? Lane::Right : Lane::Left;
}

double middleAt(const Station& station) {
    return 0.5 * (station.minOffset + station.maxOffset);
}

long nextBend(const Route& route, long from) {
    long index = from;
    while (index < from + route.count(kBendSearchMetres) &&
           std::abs(route[index].path.curvature) * squared(route[index].plannedSpeed) < kBendCornering) {
        ++index;
    }
    return index;
}

/// Whether two cars fit side by side, from here to where the car will be in a few seconds.
bool isWideEnough(const Route& route, long here, double speed) {
    constexpr double kLookSeconds = 2.5;
    constexpr long kStride = 4;
    for (long index = here; index <= here + route.count(kLookSeconds * speed); index += kStride) {
        if (route[index].maxOffset - route[index].minOffset < kAbreast) {
            return false;
        }
    }
    return true;
}

/// Whether the car can cross to the racing line before that bends. From elsewhere, its speeds would be too high.
bool mayRejoinLine(const Lines& lines, Lane lane, long here, double speed) {
    constexpr double kOnLineMetres = 0.5;
    constexpr double kCrossingSpeed = 2.0; // m/s sideways.
    const Route& racing = lines[indexOf(Lane::Racing)];
    const double apart = std::abs(lines[indexOf(lane)][here].place.offset - racing[here].place.offset);
    return apart < kOnLineMetres || nextBend(racing, here) - here > racing.count(speed * apart / kCrossingSpeed);
}

/// Whether a jump or a loop is so near that the cars must be in single file for its run-up.
bool isNearStunt(const Route& route, long here) {
    constexpr double kRunUpMetres = 220.0;
    constexpr double kLandingMetres = 40.0;
    for (long index = here - route.count(kLandingMetres); index <= here + route.count(kRunUpMetres); index += 2) {
        if (route[index].runUpSpeed > kCrawlSpeed || route[index].road.span.gap) {
            return true;
        }
    }
    return false;
}

/// m between centres, within which `chaser` has caught `leader`.
double catchingMetres(const Rival& chaser, const Rival& leader) {
    return kNoseToTail + kPullOutMetres + kHeadwaySeconds * chaser.speed +
           kPullOutSeconds * std::max(chaser.speed - leader.speed, 0.0);
}

/// Keeps the car from running into the back of another.
void follow(const Rival& me, const Rival& other, double ahead, double braking, Room& room) {
    constexpr double kDropBackPerMetre = 0.8; // m/s
    constexpr double kBrakingInHand = 0.5;    // The car in front may brake too.
    constexpr double kClosingPerMetre = 0.8;  // m/s; near it, it eases up instead of braking late.
    const double spare = ahead - kNoseToTail - kHeadwaySeconds * me.speed;
    const double otherSpeed = std::max(other.speed, 0.0);
    const double speed = spare > 0.0 ? std::min(std::sqrt(squared(otherSpeed) + 2.0 * kBrakingInHand * braking * spare),
                                                otherSpeed + kClosingPerMetre * spare)
                                     : other.speed + kDropBackPerMetre * spare;
    if (speed < room.speed) {
        room.speed = std::max(speed, 0.0);
        room.acceleration = std::min(other.acceleration, 0.0);
    }
}

/// A driver gives up the place to a quicker one alongside, at a bend or after a long fight. That costs both less than
/// going on side by side.
void concede(const Rival& me, const Rival& other, const Station& here, double secondsInLane, Room& room) {
    constexpr double kConcededSpeed = 2.5; // m/s below the other's.
    constexpr double kHeldByGrip = 0.97;   // Of the most that the place allows: it is braking, or in the bend.
    constexpr double kLongFightSeconds = 4.0;
    const bool isAtBend = me.speed > kHeldByGrip * here.maxSpeed - kConcededSpeed;
    if (other.rank > me.rank * (1.0 + kWorthPassing) && (isAtBend || secondsInLane > kLongFightSeconds)) {
        room.speed = std::min(room.speed, std::max(other.speed, kCrawlingShare * here.plannedSpeed) - kConcededSpeed);
    }
}

} // namespace

void Racecraft::start(const Lines& lines, const Rival& self, long here) {
    constexpr double kOffMiddleMetres = 0.5; // A car that is put back stands in the middle.
    const Route& route = lines[indexOf(Lane::Racing)];
    const double side = self.place.offset - middleAt(route[here]);
    lane_ = std::abs(side) < kOffMiddleMetres ? Lane::Racing : side < 0.0 ? Lane::Left : Lane::Right;
    metresToHold_ = route.spacing * static_cast<double>(nextBend(route, here) - here);
    secondsInLane_ = 0.0;
}

std::optional<Lane> Racecraft::laneFor(const Lines& lines, const Rival& me, const Rival& other, long here) const {
    const Route& route = lines[indexOf(Lane::Racing)];
    const double ahead = route.metresBetween(me.place.distance, other.place.distance);
    if (ahead < 0.0) {
        const bool isAttacked = other.lane != Lane::Racing && other.rank > me.rank * (1.0 + kWorthPassing) &&
                                -ahead < catchingMetres(other, me);
        return !isAttacked ? std::nullopt : std::optional(lane_ == Lane::Racing ? opposite(other.lane) : lane_);
    }
    const Station& there = route[here + route.count(ahead)];
    const bool isRobot =
        other.rank > 0.0 && other.speed > kCrawlingShare * std::min(there.plannedSpeed, me.speed + kCrawlSpeed);
    const bool isSlower = isRobot ? me.rank > other.rank * (1.0 + kWorthPassing)
                                  : other.speed < (1.0 - kPlayerWorthPassing) * there.plannedSpeed;
    if (!isSlower || ahead > catchingMetres(me, other) || !isWideEnough(route, here, me.speed)) {
        return std::nullopt;
    }
    if (isRobot && (other.lane != Lane::Racing || lane_ != Lane::Racing)) {
        return other.lane != Lane::Racing ? opposite(other.lane) : lane_;
    }
    // Where the other is in the middle, the inside of the next bend decides.
    constexpr double kInsideBiasMetres = 1.0;
    const double inside = isRobot ? std::copysign(kInsideBiasMetres, route[nextBend(route, here)].path.curvature) : 0.0;
    return other.place.offset - middleAt(there) < inside ? Lane::Right : Lane::Left;
}

Room Racecraft::update(const Lines& lines, std::span<const Rival> cars, std::size_t self, long here, double braking) {
    constexpr double kOverlapSeconds = 0.8; // A car that will be alongside within this counts as being so.
    if (here != lookedFrom_) {
        lookedFrom_ = here;
        isNearStunt_ = isNearStunt(lines[indexOf(Lane::Racing)], here);
    }
    if (isNearStunt_) {
        lane_ = Lane::Racing;
        return roomAmong(cars, self, lines[indexOf(lane_)], here, braking);
    }
    const Rival& me = cars[self];
    const Route& route = lines[indexOf(lane_)];
    Room room;
    std::optional<Lane> wanted;
    double nearest = HUGE_VAL;
    bool isAlongside = false;
    for (std::size_t index = 0; index < cars.size(); ++index) {
        const Rival& other = cars[index];
        const double ahead = route.metresBetween(me.place.distance, other.place.distance);
        if (index == self || !other.onRoad ||
            std::abs(ahead) >
                2.0 * kPullOutMetres + squared(me.speed) / braking + kPullOutSeconds * std::abs(other.speed)) {
            continue;
        }
        const Station& there = route[here + route.count(ahead)];
        const double aside = other.place.offset - me.place.offset;
        if (other.place.offset < -there.road.leftWidth - kAbreast ||
            other.place.offset > there.road.rightWidth + kAbreast) {
            continue;
        }
        const double closing = std::max(ahead > 0.0 ? me.speed - other.speed : other.speed - me.speed, 0.0);
        const bool overlaps =
            std::abs(ahead) < kNoseToTail ||
            (std::abs(aside) > kTouchingAbreast && std::abs(ahead) < kNoseToTail + 1.0 + kOverlapSeconds * closing);
        const std::optional<Lane> lane =
            overlaps ? (aside > 0.0 ? Lane::Left : Lane::Right) : laneFor(lines, me, other, here);
        // A car alongside counts before any other, and then the nearest does.
        if (lane && (overlaps == isAlongside ? std::abs(ahead) < nearest : overlaps)) {
            wanted = lane;
            nearest = std::abs(ahead);
            isAlongside = overlaps;
        }
        if (overlaps) {
            room.maxOffset = aside > 0.0 ? std::min(room.maxOffset, other.place.offset - kAbreast) : room.maxOffset;
            room.minOffset = aside > 0.0 ? room.minOffset : std::max(room.minOffset, other.place.offset + kAbreast);
            concede(me, other, route[here], secondsInLane_, room);
        }
        // The way past is clear if the two are apart now, and will be where this car's line goes.
        const double asideThere = other.place.offset - there.place.offset;
        const bool isClear = std::abs(aside) > kTouchingAbreast &&
                             (overlaps || (std::abs(asideThere) > kTouchingAbreast && aside * asideThere > 0.0)) &&
                             isWideEnough(route, here, me.speed);
        if (ahead > 0.0 && !isClear) {
            follow(me, other, ahead, braking, room);
        }
    }
    secondsInLane_ += kTimeStep;
    metresToHold_ -= std::abs(me.speed) * kTimeStep;
    const Lane before = lane_;
    if (wanted) {
        const bool mayChange = isAlongside || lane_ == Lane::Racing || secondsInLane_ > kLeastSecondsInLane;
        lane_ = mayChange ? *wanted : lane_;
        metresToHold_ = std::max(metresToHold_, kHoldSeconds * me.speed);
    } else if (lane_ != Lane::Racing && (metresToHold_ < 0.0 || cars.size() == 1) &&
               mayRejoinLine(lines, lane_, here, me.speed)) {
        lane_ = Lane::Racing;
    }
    secondsInLane_ = lane_ == before ? secondsInLane_ : 0.0;
    return room;
}

} // namespace camber
