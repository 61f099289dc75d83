#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// The line midway between a road's two edges, with its widths and banks. It runs as the first edge does; the other may
/// run either way and, on a lap, start anywhere. Throws Error if they are not the edges of one road.
[[nodiscard]] std::vector<SourcePoint> centreBetween(const Trace& edge, const Trace& other, bool closed);

} // namespace camber
