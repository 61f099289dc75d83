#include "tests/support/seeded_branches.hpp"

#include "smoother/smooth.hpp"
#include "tests/support/dice.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber::test {
namespace {

glm::dvec3 jitterOf(Dice& dice, double metres) {
    return {dice.between(-metres, metres), 0.0, dice.between(-metres, metres)};
}

Layout hillyLap(Dice& dice, bool closed) {
    Layout layout;
    layout.closed = closed;
    layout.width = std::round(dice.between(8.0, 16.0));
    const int count = static_cast<int>(dice.between(7.0, 15.0));
    const double size = dice.between(250.0, 600.0);
    const double hills = dice.between(0.01, 0.05) * size;
    const double turning = dice.chance(0.5) ? 1.0 : -1.0;
    for (int index = 0; index < count; ++index) {
        const double angle = turning * (index + dice.between(-0.3, 0.3)) * 2.0 * std::numbers::pi / count;
        const double radius = size * dice.between(0.55, 1.0);
        Corner& corner = layout.corners.emplace_back();
        corner.position = {radius * std::cos(angle), dice.between(0.0, hills), radius * std::sin(angle)};
        corner.bank = dice.chance(0.6) ? turning * dice.between(-4.0, 14.0) : 0.0;
        if (dice.chance(0.3)) {
            corner.width = dice.between(8.0, 18.0);
        }
        if (dice.chance(0.15)) {
            corner.radius = dice.between(25.0, 90.0);
        }
    }
    return layout;
}

/// The point that is `offset` metres to the right of the centre line, and level with it.
glm::dvec3 besideLap(const Track& lap, double distance, double offset) {
    distance = std::fmod(distance, lap.length());
    const std::size_t row = std::ranges::upper_bound(lap.distances, distance) - lap.distances.begin() - 1;
    const glm::dvec3 from = lap.centre(row);
    const glm::dvec3 chord = glm::dvec3(lap.centre(row + 1)) - from;
    const glm::dvec3 right = glm::normalize(glm::dvec3(-chord.z, 0.0, chord.x));
    return lap.origin + from + (distance - lap.distances[row]) / glm::length(chord) * chord + offset * right;
}

} // namespace

Layout layoutWithBranch(unsigned seed) {
    Dice dice(seed);
    Layout layout = hillyLap(dice, seed % 5 != 0);
    const Track lap = smooth(layout, {.roadOnly = true}).track;
    const double length = dice.between(250.0, 0.35 * lap.length() + 100.0);
    const double from =
        layout.closed ? dice.between(0.0, lap.length()) : dice.between(30.0, lap.length() - length - 30.0);
    const double side = dice.chance(0.5) ? 1.0 : -1.0;
    const glm::dvec3 first = besideLap(lap, from, 0.0);
    const glm::dvec3 last = besideLap(lap, from + length, 0.0);

    BranchLayout& branch = layout.branches.emplace_back(BranchLayout{.name = "Seeded"});
    if (dice.chance(0.6)) {
        branch.width = std::round(dice.between(6.0, 14.0));
    }
    branch.corners.push_back({first + jitterOf(dice, 8.0)});
    const bool isLane = seed % 3 == 0;
    const int between = static_cast<int>(isLane ? length / dice.between(30.0, 70.0) : dice.between(1.0, 4.0));
    const double offset = isLane ? dice.between(8.0, 25.0) : dice.between(35.0, 90.0);
    for (int index = 1; index <= between; ++index) {
        const double share = static_cast<double>(index) / (between + 1);
        const glm::dvec3 beside = besideLap(lap, from + share * length, side * offset);
        const glm::dvec3 onChord = glm::mix(first, last, share);
        const bool cuts = seed % 3 == 1 && glm::distance(onChord, besideLap(lap, from + share * length, 0.0)) > 35.0;
        Corner& corner =
            branch.corners.emplace_back(Corner{(cuts ? onChord : beside) + jitterOf(dice, isLane ? 1 : 8)});
        corner.position.y += isLane ? 0.0 : dice.between(-2.0, 2.0);
        corner.bank = !isLane && dice.chance(0.3) ? dice.between(-8.0, 8.0) : 0.0;
    }
    branch.corners.push_back({last + jitterOf(dice, 8.0)});
    return layout;
}

} // namespace camber::test
