#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// How far each point, but two at each end, lies from the cubic through its four neighbours. The offsets are scaled so
/// that points with independent errors give offsets of the errors' size. A smooth line gives next to none.
[[nodiscard]] std::vector<glm::dvec3> offsetsFromNeighbours(const Trace& trace);

/// m; the standard deviation of the points' sideways errors. 0 for a survey or a drawing.
[[nodiscard]] double measureJitter(const Trace& trace);

/// m. Between points that are nearer than this, jitter decides the heading.
[[nodiscard]] double spacingFor(double jitter);

/// Replaces each run of points that moves less than it jitters, a stop included, by its mean.
void averageSlowRuns(Trace& trace, double jitter);

/// Moves each point onto the parabola that best fits its neighbours, which keeps the size of a bend.
void smoothPlan(Trace& trace, double jitter, bool closed);

} // namespace camber
