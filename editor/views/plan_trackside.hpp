// What makes a road a circuit, on the plan.
#pragma once

#include "editor/document/built_road.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/plan_camera.hpp"

class QPainter;

namespace camber::editor {

/// Run-offs, barriers, plants and the objects that Camber placed. Works on any thread, since there may be thousands.
void paintSurroundings(QPainter& painter, const PlanCamera& camera, const Track& track, const Theme& look);

/// Of the lap and its branches.
void paintKerbs(QPainter& painter, const PlanCamera& camera, const Track& track);

/// Grid slots, pit boxes and the branches' names. The lap comes first.
void paintRaceMarks(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads);

} // namespace camber::editor
