#pragma once

#include "course/route.hpp"
#include "smoother/land/natural_land.hpp"

namespace camber::land {

/// Even `runoff=0` gives this much, so that a barrier stands clear of the road's edge in a bend.
inline constexpr double kNarrowestRunoffMetres = 0.45;

/// What one side of a panel asks for, before other road has its say.
struct RunoffWish {
    double metres = 0.0;
    double slideReach = 0.0; ///< m beyond the edge that a sliding car gets to here or close by.
};

using RunoffWishes = std::vector<std::array<RunoffWish, 2>>;

/// For each panel: the builder's own figure, or else what the racing line's speeds call for and the lie of the land
/// allows. Each span blends into the next.
[[nodiscard]] RunoffWishes runoffWishesOf(const Site& site, const NaturalLand& land, const Route& lap);

} // namespace camber::land
