#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// Radians. A corner that turns less has no inside to lean toward.
inline constexpr double kMinBendRadians = 0.035;

/// m; the centre line's smallest radius on the plan, from half a span before a corner to half a span after it.
/// Infinite on a straight.
[[nodiscard]] double tightestRadiusAt(const BuiltRoad& road, std::size_t corner);

/// m; a little over the least that the checks let pass on a road this wide.
[[nodiscard]] double drivableRadiusFor(double width);

/// Degrees from level, whatever whole turns a corkscrew has added; positive raises the left edge.
[[nodiscard]] inline double leanOf(const Corner& corner) {
    return rounded(corner.bank - wholeTurns(corner.bank));
}

/// The same, but above 0 if the outer edge is the higher. Where the road does not turn, that is taken to be the left.
/// `turn` is as turnAt() gives it.
[[nodiscard]] inline double leanIntoBend(double lean, double turn) {
    return turn <= -kMinBendRadians ? 0.0 - lean : lean;
}

/// Makes the span from each selected corner straight. A sharp corner at either end is rounded off, since the road
/// would otherwise have to run past it and swing wide.
void straightenSelected(EditState& state);

/// Rounds off those of these corners that are sharp and at an end of a straight, where there is room.
void roundOffEndsOfStraights(Layout& road, const Indices& corners);

/// Whether there are selected corners, and the span from each is straight.
[[nodiscard]] bool isSelectionStraight(const EditState& state);

} // namespace camber::editor
