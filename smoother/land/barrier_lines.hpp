#pragma once

#include "smoother/land/ground.hpp"

namespace camber::land {

/// The enclosure's outline, where it has a barrier. As the outline of one area, it has no break, opens by itself
/// where roads meet, and never crosses one.
[[nodiscard]] std::vector<BarrierLine> traceBarriers(const Site& site, const Runoffs& runoffs,
                                                     const PanelTree& groundedRoad, const Ground& ground);

} // namespace camber::land
