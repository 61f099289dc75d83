// Spans that are exactly straight in plan, and the entries that join them to the curve. docs/curve.md has the method.
#pragma once

#include "smoother/mesher/curve.hpp"

namespace camber::mesher {

/// Adds a knot beside each end of a straight, where the curve leaves it.
[[nodiscard]] Knots withEntries(const Knots& plain, bool closed);

/// Solves the plan again, with no bend on a straight or at its ends. Each entry's knot moves to wherever makes the
/// curve leave in line with the straight. Heights stay.
void straightenPlan(std::span<const Knot> knots, bool closed, std::span<CurvePiece> pieces);

} // namespace camber::mesher
