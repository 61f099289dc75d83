#pragma once

#include "editor/document/drawing.hpp"
#include "editor/document/stroke.hpp"
#include "editor/tools/tool.hpp"

namespace camber::editor {

/// Lays road. A click adds a corner, a click on the first corner closes the lap, and a drag draws freehand.
/// With Shift, a click makes a straight.
class DrawTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;

private:
    [[nodiscard]] bool canClose() const;
    [[nodiscard]] bool closesAt(const QPointF& pixel) const;
    void addCorner(const QPointF& pixel, SpanShape shape);
    void addStroke(const QPolygonF& pixels);
    void redraw(const Stroke& stroke, const RoadPoint& from, const RoadPoint& to);
    /// The road as a click would leave it, with its measures.
    void paintNextSpan(QPainter& painter, const QPointF& hover) const;
    void editAndFinishLap(const QString& name, const Edit& edit);
};

} // namespace camber::editor
