#pragma once

#include "smoother/branches/joined_path.hpp"

namespace camber::branches {

/// A branch's rows, in spans of 2^level steps.
struct WayRows {
    std::vector<mesher::Row> rows = {};
    std::vector<double> distances = {};  ///< m along the path to each row.
    std::vector<std::size_t> spans = {}; ///< For each span, that of the branch's kept corners which it is part of.
    std::array<std::size_t, 2> noseRows = {};
};

/// Puts a row at each nose, and wherever the corners' attributes change.
[[nodiscard]] WayRows placeWayRows(const JoinedPath& joined, const mesher::KeptCorners& corners, int level);

} // namespace camber::branches
