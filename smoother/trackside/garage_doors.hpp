#pragma once

#include "trackformat/box.hpp"
#include "trackformat/circuit.hpp"

#include <span>

namespace camber::trackside {

/// Takes the barrier away from before a row of garages, whose own walls then keep cars in. It stays across both ends
/// of the row and across any gap in it. `box` is a garage's own, and the garages are in order along the row.
void openGarageDoors(std::vector<BarrierLine>& lines, std::span<const SceneryObject> garages, const Box& box);

} // namespace camber::trackside
