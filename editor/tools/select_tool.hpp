#pragma once

#include "editor/tools/tool.hpp"

namespace camber::editor {

/// Reshapes a road: selects and moves corners, inserts them, and works their handles. Likewise ground points,
/// objects, timing lines and run-offs.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;

private:
    /// On the road, its run-off or the land, clear of every mark.
    [[nodiscard]] std::unique_ptr<Drag> pressGround(const QPointF& pixel, bool adds);
};

} // namespace camber::editor
