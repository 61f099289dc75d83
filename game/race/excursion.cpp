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

} // namespace

void Excursion::extend(const Vec3& position, double gained) {
    driven_ += glm::distance(position_, position);
    position_ = position;
    gained_ += gained;
}

double Excursion::metresCut(const Track& track) const {
    // About what a car saves round a right angle with its outer wheels just off the road.
    constexpr double kLeastCutMetres = 1.0;
    const double saved = gained_ > driven_ ? insideLength(track, from_, gained_) - driven_ : 0.0;
    return saved > kLeastCutMetres ? saved : 0.0;
}

} // namespace camber
