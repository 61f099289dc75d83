#pragma once

#include "trackformat/exports/opendrive/reference_line.hpp"

namespace camber::opendrive {

/// What lies at an end of a road.
struct Link {
    bool isJunction = false;
    std::size_t index = 0; ///< Into Network::junctions, or else Network::roads.
};

/// One lane, driven from the first section to the last.
struct Road {
    std::string name = {};
    std::vector<Section> sections = {};
    std::optional<Link> before = {};
    std::optional<Link> after = {};
    std::optional<std::size_t> junction = {}; ///< That it lies in. It then has a road before it and a road after.
    std::optional<double> speedLimit = {};    ///< m/s
};

struct Network {
    std::vector<Road> roads = {};            ///< The lap's come first, in driving order.
    std::vector<std::string> junctions = {}; ///< Their names.
};

/// The lap, cut at a junction wherever a branch overlaps it. Throws Error if two junctions would overlap.
[[nodiscard]] Network networkOf(const Track& track);

} // namespace camber::opendrive
