#pragma once

#include "editor/tools/tool.hpp"

namespace camber::editor {

/// Lays road. A click adds a corner, a click on the first corner closes the lap, and a drag draws freehand.
class DrawTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;

private:
    [[nodiscard]] bool canClose() const;
    [[nodiscard]] bool closesAt(const QPointF& pixel) const;
    void addCorner(const QPointF& pixel);
    void addStroke(const QPolygonF& pixels);
    void editAndFinishLap(const QString& name, const Edit& edit);
};

} // namespace camber::editor
