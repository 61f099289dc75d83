#pragma once

#include "editor/document/race_study.hpp"
#include "editor/style/marks.hpp"
#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

/// The racing line, the passes and crashes of the robots' race, and their totals. Those take their room.
void paintRaceStudy(QPainter& painter, const PlanCamera& camera, const RaceStudy& study, const SpeedScale& speeds,
                    LabelRoom& room);

/// Its speeds and sector times, where there is room.
void labelRacingLine(QPainter& painter, const PlanCamera& camera, const StudiedLine& line, LabelRoom& room);

} // namespace camber::editor
