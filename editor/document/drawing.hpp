// What a click of the Draw tool does. A corner that it leaves too sharp for a car is given a radius, as is a
// sharp one at the end of a straight.
#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

enum class SpanShape : std::uint8_t { Curved, Straight };

/// Carries the road on to `place`.
void drawSpanTo(EditState& state, const glm::dvec3& place, SpanShape shape);
/// Closes the lap.
void drawSpanToStart(EditState& state, SpanShape shape);

/// Rounds off those of the `drawn` corners that are too sharp, where there is room. To make room it may take out
/// those that are `spare`, since nobody chose their places.
void roundSharpCorners(EditState& state, const Indices& drawn, const Indices& spare = {});

} // namespace camber::editor
