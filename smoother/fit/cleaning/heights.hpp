#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// Whether the heights would make a bumpy road as they are, and either are known to come from a receiver or a terrain
/// model (`areMapped`) or look as if they did.
[[nodiscard]] bool hasRoughHeights(const Trace& trace, bool areMapped);

/// A smooth road's height at each of the `distances`, which rise from 0 to the trace's length, and include its
/// points' own. Sudden jumps are taken out, and so is the drift that keeps a lap's ends apart.
[[nodiscard]] std::vector<double> smoothHeights(const Trace& trace, bool closed, std::span<const double> distances);

} // namespace camber
