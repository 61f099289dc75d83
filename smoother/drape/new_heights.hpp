#pragma once

#include "smoother/drape/pins.hpp"

#include <functional>

namespace camber::drape {

/// Gives a goal for each station. The layout that it is given has no double clicks.
using GoalSetter = std::function<std::vector<HeightGoal>(const Layout&, const Stations&)>;

/// The same plan at other heights. Branches rise and fall with the lap near them. Throws Error if there is no road.
[[nodiscard]] Layout withNewHeights(Layout layout, const GoalSetter& goalsFor);

} // namespace camber::drape
