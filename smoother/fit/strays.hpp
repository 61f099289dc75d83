#pragma once

#include "smoother/fit/trace.hpp"

// What is not the road at all. Each function returns how many points it took out.
namespace camber {

/// Wherever a receiver stood still, and wandered about.
std::size_t removeStops(Trace& trace);

/// Spikes, hooks and wrong turnings. A hairpin stays, since the line turns as much without its points as with them.
/// `jitter` is 0 for a survey or a drawing.
std::size_t removeStrays(Trace& trace, double jitter);

/// The same across a closed trace's start, where removeStrays() sees two ends.
std::size_t removeStraysAtSeam(Trace& trace, double jitter);

} // namespace camber
