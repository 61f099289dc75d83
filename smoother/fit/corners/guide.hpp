#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

struct GuidePoint : SourcePoint {
    double distance = 0.0;  ///< m along the source's own points.
    double tolerance = 0.0; ///< m; how far from here the road may pass.
    bool isSource = false;  ///< The rest are put between the source's points, to hold the road there.
};

/// Where the trace is a polygon, with long straights between all its turns: for each point, the largest radius that
/// rounds it off within the tolerance, or 0 if it has no turn. Otherwise empty.
[[nodiscard]] std::vector<double> polygonRadii(const Trace& trace, bool closed, double tolerance);

/// The line that the road should follow: the trace's points, and more between those that are far apart. A long step
/// stays straight, but for a short easing at each end. A closed guide ends on its first point.
[[nodiscard]] std::vector<GuidePoint> guideAlong(const Trace& trace, bool closed, double tolerance);

} // namespace camber
