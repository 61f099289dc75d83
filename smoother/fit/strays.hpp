#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// Removes spikes, hooks and the scribbles of a stop, and returns how many points that was. A hairpin stays, since
/// the line turns as much without its points as with them.
std::size_t removeStrays(Trace& trace, bool isNoisy);

} // namespace camber
