// What makes a road a circuit, on the plan.
#pragma once

#include "editor/document/built_road.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/plan_camera.hpp"

class QPainter;

namespace camber::editor {

/// Run-offs, barriers, plants and the objects that Camber placed. Works on any thread, since there may be thousands.
void paintSurroundings(QPainter& painter, const PlanCamera& camera, const Track& track, const Theme& look);

/// Of the lap and its branches.
void paintKerbs(QPainter& painter, const PlanCamera& camera, const Track& track);

/// Grid slots and pit boxes. The lap comes first.
void paintRaceMarks(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads);

// Names, where there is room for them.
void paintBranchNames(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads,
                      LabelRoom& room);
/// Camber's own traps are told from the user's, since they come and go with the cars' speeds.
void paintGravelNames(QPainter& painter, const PlanCamera& camera, const Layout& layout, const BuiltRoad& dressed,
                      LabelRoom& room);

} // namespace camber::editor
