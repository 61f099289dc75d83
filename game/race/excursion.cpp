#include "game/race/excursion.hpp"

#include "course/centre_line.hpp"

#include <algorithm>

namespace camber {
namespace {

/// m along the inside of every bend, over `length` metres of the centre line. No way by road is shorter.
double insideLength(const Track& track, double from, double length) {
    double sum = 0.0;
    std::size_t step = stepAt(track, from);
    double skipped = from - track.distances[step];
    while (length > 0.0 && step < track.stepCount()) {
        const double whole = track.distances[step + 1] - track.distances[step];
        const double part = std::min(whole - skipped, length);
        const double inside = std::min(glm::distance(track.left(step), track.left(step + 1)),
                                       glm::distance(track.right(step), track.right(step + 1)));
        sum += part > 0.0 ? inside * part / whole : 0.0;
        length -= part;
        skipped = 0.0;
        step = track.closed ? (step + 1) % track.stepCount() : step + 1;
    }
    return sum;
}

/// The same, but `length` may be negative, and then so is the result.
double signedInsideLength(const Track& track, double from, double length) {
    return length >= 0.0 ? insideLength(track, from, length)
                         : -insideLength(track, wrapDistance(track, from + length), -length);
}

/// How a place is reached from the lap: if it is on a branch, by the nearer join.
struct Access {
    double lapDistance = 0.0; ///< m to where the way leaves the lap.
    double gained = 0.0;      ///< m of the lap that it stands for; negative backwards.
    double length = 0.0;      ///< m by the inside of its bends; likewise.
};

Access accessTo(const BranchMap& map, const RoadPlace& place) {
    if (place.road == 0) {
        return {place.distance};
    }
    const Track& way = map.track().roadAt(place.road);
    const RoadPlace join = {place.road, place.distance < 0.5 * way.length() ? 0.0 : way.length()};
    return {map.lapDistance(join), map.metresGained(join, place),
            signedInsideLength(way, join.distance, place.distance - join.distance)};
}

} // namespace

void Excursion::extend(const Vec3& position, double gained) {
    driven_ += glm::distance(position_, position);
    position_ = position;
    gained_ += gained;
}

double Excursion::metresCut(const BranchMap& map, const RoadPlace& now) const {
    // About what a car saves round a right angle with its outer wheels just off the road.
    constexpr double kLeastCutMetres = 1.0;
    double byRoad = 0.0;
    if (now.road != from_.road) {
        const Access start = accessTo(map, from_);
        const Access end = accessTo(map, now);
        byRoad = signedInsideLength(map.track(), start.lapDistance, gained_ + start.gained - end.gained) + end.length -
                 start.length;
    } else if (const double along = now.road == 0 ? gained_ : now.distance - from_.distance; along > driven_) {
        byRoad = insideLength(map.track().roadAt(now.road), from_.distance, along);
    }
    const double saved = gained_ > 0.0 ? byRoad - driven_ : 0.0;
    return saved > kLeastCutMetres ? saved : 0.0;
}

} // namespace camber
