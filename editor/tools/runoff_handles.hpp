// The run-off on the plan: its edge is dragged, and a click on it selects its stretch of road.
#pragma once

#include "editor/document/roadside.hpp"
#include "editor/tools/drag.hpp"
#include "editor/tools/tool_context.hpp"

#include <memory>

namespace camber::editor {

struct RunoffHit {
    Item corner = {}; ///< Where its span starts.
    std::size_t side = kRightSide;
    SideSlice slice = {};
    bool onEdge = false; ///< Or else between that and the road.
};

[[nodiscard]] std::optional<RunoffHit> runoffAt(const ToolContext& context, const QPointF& pixel);

/// Sets the run-off of that span or, if it is among the selected ones, of them all. A click calls `clicked`.
[[nodiscard]] std::unique_ptr<Drag> dragRunoffEdge(ToolContext& context, const RunoffHit& hit,
                                                   std::function<void()> clicked);

/// Says how wide it is and what it is made of, and shows the edge that a drag would move.
void paintRunoffTarget(QPainter& painter, const ToolContext& context, const RunoffHit& hit, const QPointF& hover);

/// The spans from the selected corners, and which of their sides is the driver's left.
void paintSelectedStretch(QPainter& painter, const ToolContext& context);

} // namespace camber::editor
