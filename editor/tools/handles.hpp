#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/tool_context.hpp"

namespace camber::editor {

enum class HandleKind : std::uint8_t { Width, Bank, Radius };

/// A grip beside the selected corner that changes one of its numbers.
struct Handle {
    HandleKind kind = HandleKind::Width;
    Item corner = {};
    QPointF pixel = {};
    QPointF outward = {}; ///< Unit length: away from the road.
    double gain = 1.0;    ///< What the number gains for each metre outward; for a bank, only its sign.
};

/// None unless exactly one corner of a road is selected.
[[nodiscard]] std::vector<Handle> handlesOf(const ToolContext& context);
[[nodiscard]] std::optional<Handle> handleAt(const ToolContext& context, const QPointF& pixel);

void paintHandle(QPainter& painter, const Handle& handle);

/// Says what the handle sets, and its present value.
void labelHandle(QPainter& painter, const Layout& layout, const Handle& handle);

[[nodiscard]] std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle);

} // namespace camber::editor
