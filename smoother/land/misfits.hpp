#pragma once

#include "smoother/land/ground.hpp"

namespace camber::land {

/// A place where the land does not fit the road.
struct Misfit {
    std::size_t panel = 0;
    glm::dvec2 point = {};
    bool isOnBridge = false;
};

/// Holds the finished sheet to the format's promises: it is level with the edges of road on the ground, and lies
/// neither on nor over any road outside a tunnel.
[[nodiscard]] std::vector<Misfit> findMisfits(const Site& site, const PanelTree& groundedRoad, Ground& ground);

/// Lifts the road round each misfit on to a bridge, which asks less of the land. Later attempts reach further.
void bridgeMisfits(Site& site, std::span<const Misfit> misfits, int attempt);

} // namespace camber::land
