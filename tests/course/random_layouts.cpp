#include "tests/course/random_layouts.hpp"

#include "tests/support/dice.hpp"

#include <cmath>
#include <numbers>

namespace camber::test {
namespace {

Surface anySurface(Dice& dice) {
    return kSurfaces[dice.below(kSurfaces.size())].surface;
}

Walls anyWalls(Dice& dice) {
    return static_cast<Walls>(dice.below(kWallsNames.size()));
}

/// Corners round a centre, about `size` metres from it.
void addRing(Layout& layout, Dice& dice, double size) {
    const int count = dice.whole(4, 14);
    const double hills = dice.chance(0.6) ? dice.between(0.0, 0.15) * size : 0.0;
    const double innermost = dice.between(0.4, 0.9);
    const double way = dice.chance(0.5) ? 1.0 : -1.0;
    for (int index = 0; index < count; ++index) {
        const double angle = way * (index + dice.between(-0.3, 0.3)) * 2.0 * std::numbers::pi / count;
        const double radius = size * dice.between(innermost, 1.0);
        layout.corners.push_back({{radius * std::cos(angle), dice.between(0.0, hills), radius * std::sin(angle)}});
    }
    layout.closed = dice.chance(0.75);
}

void addMountainRoad(Layout& layout, Dice& dice) {
    const double longest = dice.between(40.0, 220.0);
    const double sharpest = dice.between(0.4, 2.2);
    const double steepest = dice.between(0.0, 0.4);
    glm::dvec3 at(0.0);
    double heading = 0.0;
    for (int count = dice.whole(4, 12); count > 0; --count) {
        layout.corners.push_back({at});
        heading += dice.between(-sharpest, sharpest);
        const double length = dice.between(15.0, longest);
        at += length * glm::dvec3(std::cos(heading), dice.between(-steepest, steepest), std::sin(heading));
    }
    layout.closed = false;
}

/// Right angles, rounded off.
void addStreets(Layout& layout, Dice& dice) {
    const double block = dice.between(25.0, 150.0);
    const double steepest = dice.chance(0.5) ? dice.between(0.0, 0.15) : 0.0;
    glm::dvec3 at(0.0);
    for (int index = dice.whole(3, 9); index > 0; --index) {
        layout.corners.push_back({at});
        const double length = block * dice.between(0.6, 1.6);
        const double side = dice.chance(0.5) ? 1.0 : -1.0;
        const double rise = dice.between(-steepest, steepest);
        at += length * (index % 2 == 0 ? glm::dvec3(1.0, rise, 0.0) : glm::dvec3(0.0, rise, side));
    }
    layout.closed = false;
    layout.radius = dice.between(1.5, 0.3 * block);
}

void decorate(Layout& layout, Dice& dice, double widest) {
    layout.level = dice.whole(1, 6);
    layout.width = dice.between(2.0, widest);
    layout.surface = dice.chance(0.6) ? anySurface(dice) : Surface::Asphalt;
    layout.walls = dice.chance(0.3) ? anyWalls(dice) : Walls::None;
    const double often = dice.between(0.0, 0.6);
    const double steepestBank = dice.chance(0.5) ? 40.0 : dice.between(0.0, 20.0);
    for (Corner& corner : layout.corners) {
        if (dice.chance(often)) {
            corner.width = dice.between(2.0, widest);
        }
        if (dice.chance(often)) {
            corner.bank = dice.between(-steepestBank, steepestBank);
        }
        if (dice.chance(0.5 * often)) {
            corner.surface = anySurface(dice);
        }
        if (dice.chance(0.3 * often)) {
            corner.walls = anyWalls(dice);
        }
        if (dice.chance(0.3 * often)) {
            corner.radius = dice.between(2.0, 2.0 * widest);
        }
    }
}

} // namespace

Layout randomLayout(unsigned seed) {
    Dice dice(seed);
    Layout layout;
    switch (seed % 4) {
    case 0:
        addRing(layout, dice, dice.between(80.0, 350.0));
        decorate(layout, dice, 20.0);
        break;
    case 1:
        addMountainRoad(layout, dice);
        decorate(layout, dice, 14.0);
        break;
    case 2:
        addRing(layout, dice, dice.between(15.0, 70.0));
        decorate(layout, dice, 8.0);
        break;
    default:
        addStreets(layout, dice);
        decorate(layout, dice, 12.0);
    }
    return layout;
}

} // namespace camber::test
