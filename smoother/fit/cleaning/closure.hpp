#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// Whether the points are a lap: their ends meet, or would with one more step like the others.
[[nodiscard]] bool looksClosed(std::span<const SourcePoint> points);

/// Makes the step from the last point to the first like any other. Drops the points that repeat or pass the first,
/// and steers the last stretch into line if it arrives to one side. A start on a sharp corner moves past it.
void closeSeam(Trace& trace);

} // namespace camber
