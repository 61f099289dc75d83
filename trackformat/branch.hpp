#pragma once

#include "trackformat/mesh.hpp"
#include "trackformat/trackside.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace camber {

struct Track;

/// Where a branch leaves the lap, or rejoins it. From the branch's first row to its nose (or from there to its last),
/// its rows overlap the lap. In that first (or last) row its outer edge touches the lap's edge, and at the nose its
/// inner edge does.
struct Join {
    std::size_t side = kRightSide; ///< Of the lap, and so also the branch's own outer side.
    std::size_t noseRow = 0;       ///< Of the branch.
    double noseDistance = 0.0;     ///< m along the lap.

    bool operator==(const Join&) const = default;
};

/// What a pit lane has that other branches do not. Distances are metres along the branch.
struct PitLane {
    double speedLimit = 0.0; ///< m/s
    double limitFrom = 0.0;
    double limitTo = 0.0;
    std::size_t boxSide = kRightSide;
    std::vector<double> boxes = {}; ///< To the middle of each, in driving order.

    bool operator==(const PitLane&) const = default;
};

/// A road that leaves the lap and rejoins it.
struct Branch {
    std::string name = {};
    BranchKind kind = BranchKind::Shortcut;
    double from = 0.0; ///< m along the lap to its first row.
    double to = 0.0;   ///< Likewise to its last. Less than `from` if it passes the lap's first corner.
    /// An open road with the lap's origin, and its own kerbs, walls, underside, bridges, tunnels and run-offs. Its rows
    /// have their full width throughout, to steer by.
    std::shared_ptr<const Track> way = {};
    /// What is drawn and hit: the way's road, less what lies on the lap.
    Mesh surface = {};
    std::array<Join, 2> joins = {}; ///< Where it leaves, and where it rejoins.
    std::optional<PitLane> pitLane = {};

    /// Compares the ways, not their addresses.
    bool operator==(const Branch& other) const;
};

} // namespace camber
