#pragma once

#include "editor/tools/tool.hpp"

namespace camber::editor {

/// Raises and lowers the land: a click or a drag adds a ground point, and one that is there can be moved and set.
class LandTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;

private:
    /// On the land as it is, and of a size that suits the zoom.
    [[nodiscard]] GroundPoint newPointAt(const QPointF& pixel) const;
};

} // namespace camber::editor
