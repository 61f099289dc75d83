#pragma once

#include "smoother/fit/fit.hpp"
#include "smoother/fit/trace.hpp"

namespace camber {

/// Takes out all that is not the road, and records in `fitted` what that was. Raises its tolerance if the options
/// give none and the points are noisy.
[[nodiscard]] Trace cleanedTrace(std::span<const SourcePoint> points, const FitOptions& options, FittedLayout& fitted);

} // namespace camber
