// What makes a road a circuit.
#pragma once

#include "course/route.hpp"
#include "smoother/land/surroundings.hpp"
#include "smoother/smooth.hpp"

namespace camber::trackside {

/// Gives the bare road its theme, markings, textures and timing lines, which branches and the land go by.
void markOut(const Layout& layout, SmoothedRoad& road);

/// Adds the barriers, the paint and every object but plants. In the sky `land` is null, and `lap` may be empty. Throws
/// Error if the layout has too many objects.
void dress(const Layout& layout, const Route& lap, land::Surroundings* land, SmoothedRoad& road);

} // namespace camber::trackside
