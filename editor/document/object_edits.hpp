// `road` is always the one that the objects were placed on.
#pragma once

#include "editor/document/edit_state.hpp"
#include "editor/document/object_map.hpp"

#include <string>

namespace camber::editor {

inline constexpr double kMinObjectScale = 0.001;
inline constexpr double kMaxObjectScale = 1000.0;

/// The line that stands a model at `place`. Near the run-off's edge, anything but a plant or a rock is anchored to the
/// road, so that it faces the road and follows it. A building that would be on the road or its run-off stands back.
[[nodiscard]] ObjectLine objectAt(const std::string& model, const glm::dvec3& place, const ObjectMap& map,
                                  const Track& road);

/// Selects it. Throws Error if the track has as many as it may.
void addObject(EditState& state, ObjectLine line);

/// Says in another way where the line's first copy stands, which stays there. Only a line beside the road can repeat.
void setAnchor(ObjectLine& line, Anchor anchor, const StandingObject& first, const Track& road);

/// Moves the copy with this number by `offset`, as nearly as its anchor allows, and the rest of its row with it.
void moveObject(ObjectLine& line, const glm::dvec3& offset, const Track& road, std::size_t copy = 0);

/// m from a line's first copy to the end of its row.
[[nodiscard]] double rowLengthOf(const ObjectLine& line, const Track& road);

/// Makes a row so many metres long from a line's first copy: backward if negative, and none if a second would not fit.
/// A new row is spaced to suit the model.
void setRowLength(ObjectLine& line, double metres, const StandingObject& first, const Track& road);

/// As many as there is road for.
void setCopyCount(ObjectLine& line, std::size_t count, const StandingObject& first, const Track& road);

/// Clockwise.
void turnSelectedObjects(EditState& state, double degrees);
void scaleSelectedObjects(EditState& state, double factor);

} // namespace camber::editor
