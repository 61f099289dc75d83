#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <functional>

namespace camber {

struct SmoothOptions {
    std::optional<int> level = {}; ///< Overrules the layout's own.
    bool roadOnly = false;         ///< Leaves out kerbs, walls, underside and land.
    unsigned threads = 0;          ///< 0 uses every core. The result does not depend on it.
    /// Told the share of the work that is done, from 0 to 1, on the calling thread.
    std::function<void(double)> progress = {};
};

/// Where a branch of the Track came from.
struct SmoothedBranch {
    BranchLayout layout; ///< A ready-made pit lane has one too.
    /// For each span of the branch's way, the index in `layout.corners` of the corner whose attributes it has.
    std::vector<std::size_t> cornerOfSpan;
};

struct SmoothedRoad {
    Track track;
    /// keptCorners[k] is the index in Layout::corners of the corner at row k·2^level. Double clicks are missing.
    std::vector<std::size_t> keptCorners;
    std::vector<Warning> warnings;
    double minRadius = 0.0; ///< m; the centre line's tightest bend in the road's own plane. Infinite if it has none.
    double climb = 0.0;     ///< m, from the centre line's lowest point to its highest.
    std::vector<SmoothedBranch> branches = {}; ///< As Track::branches.
};

/// Gives a sound mesh, or throws an Error that names a corner and a cure. Takes linear time.
[[nodiscard]] SmoothedRoad smooth(const Layout& layout, const SmoothOptions& options = {});

/// Scales positions and radii about the origin, but not widths, so that the road is `metres` long. Throws Error.
[[nodiscard]] Layout scaledToLength(Layout layout, double metres);

} // namespace camber
