#pragma once

#include "smoother/fit/trace.hpp"

// What is not the road at all. It lengthens the line, and so would mislead a fit along it. Each function returns how
// many points it took out.
namespace camber {

/// Wherever a receiver stood still, and wandered about.
std::size_t removeStops(Trace& trace);

/// Spikes and hooks: a few points without which the line turns far less. A hairpin stays, since the line turns as much
/// without its points as with them. A survey or a drawing is not noisy.
std::size_t removeDetours(Trace& trace, bool closed, bool isNoisy);

/// Those of an open trace and, if it is noisy, its wrong turnings and any wild fixes at its ends.
std::size_t removeStrays(Trace& trace, bool isNoisy);

} // namespace camber
