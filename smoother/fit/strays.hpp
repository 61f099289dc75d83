#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// Removes the points of a recording that lie far from the median of their neighbours, and returns how many.
std::size_t removeOutliers(Trace& trace, double jitter);

/// Removes spikes, hooks and the scribbles of a stop, and returns how many points that was. A hairpin stays, since
/// the line turns as much without its points as with them. `jitter` is 0 for a survey or a drawing.
std::size_t removeStrays(Trace& trace, double jitter);

/// The same across a closed trace's start, where removeStrays() sees two ends.
std::size_t removeStraysAtSeam(Trace& trace, double jitter);

} // namespace camber
