#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

#include <string>
#include <vector>

namespace camber::editor {

/// Adds a branch, under a name that no other has, and selects its corners. Throws Error if there are too many.
void addBranch(EditState& state, BranchLayout branch);

/// A short cut from one point of the lap to another, through the places between, on an even slope. If it was drawn
/// against the traffic, it is turned round.
void drawBranch(EditState& state, const BuiltRoad& lap, const RoadPoint& from, std::vector<glm::dvec3> between,
                const RoadPoint& to);

/// Its comment lines stay in the file.
void deleteBranch(EditState& state, std::size_t road);

/// Throws Error if a file could not hold the name, or another branch has it.
void renameBranch(Layout& layout, std::size_t road, const std::string& name);

/// A ready-made one, on the inside of the lap. Throws Error if the track has a pit lane already.
void addPitLane(EditState& state);

/// Puts a branch in place of the ready-made pit lane of `lap`, which was built from this layout. Throws Error if there
/// is none.
void turnPitLaneIntoBranch(EditState& state, const BuiltRoad& lap);

} // namespace camber::editor
