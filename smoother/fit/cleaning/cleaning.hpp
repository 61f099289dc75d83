#pragma once

#include "smoother/fit/fit.hpp"
#include "smoother/fit/trace.hpp"

namespace camber {

/// One pass along a road, without what is not the road (strays.hpp), joined up if it is a lap (closure.hpp) and, if it
/// is noisy (receiver.hpp), moved onto the likeliest road (stiff_line.hpp). Records in `fitted` what was found, and
/// raises its tolerance to suit the noise if the options give none.
[[nodiscard]] Trace cleanedTrace(std::span<const SourcePoint> points, const FitOptions& options, FittedLayout& fitted);

} // namespace camber
