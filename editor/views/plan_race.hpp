#pragma once

#include "editor/document/race_study.hpp"
#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

/// The racing line with its speeds and sector times, the passes and crashes of the robots' race, and their totals.
void paintRaceStudy(QPainter& painter, const PlanCamera& camera, const RaceStudy& study, const SpeedScale& speeds);

} // namespace camber::editor
