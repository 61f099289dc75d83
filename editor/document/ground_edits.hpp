#pragma once

#include "editor/document/edit_state.hpp"
#include "editor/document/elevation_source.hpp"

#include <string>

namespace camber::editor {

/// Takes what would follow `ground:` in a file. Throws Error.
void setGround(Layout& layout, const std::string& ground);

/// Selects it. Throws Error if the track has as many as it may.
void addGroundPoint(EditState& state, const GroundPoint& point);

/// Gives the road the heights of the track's elevation file. Throws Error.
void drapeRoad(EditState& state, ElevationSource& source);

/// For a road that has been turned, mirrored or scaled, and so fits no map: drops its location, and puts made-up land
/// in place of its elevation file.
void takeOffMap(Layout& layout);

/// For a road that has been moved whole. Its ground points, branches and objects go along, and its location changes so
/// that it keeps its place on the Earth. An elevation file stays where it is, though, and the road moves across it.
void followMove(Layout& layout, const glm::dvec3& offset);

} // namespace camber::editor
