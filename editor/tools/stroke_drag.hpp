#pragma once

#include "editor/document/stroke.hpp"
#include "editor/tools/drag.hpp"
#include "editor/tools/plan_camera.hpp"

#include <QPolygonF>

#include <functional>

namespace camber::editor {

/// Draws freehand. A short drag counts as a click.
class StrokeDrag : public Drag {
public:
    StrokeDrag(const QPointF& start, std::function<void()> clicked, std::function<void(const QPolygonF&)> drawn);

    void move(const QPointF& travel) override { pixels_.append(pixels_.front() + travel); }
    void click() override { clicked_(); }
    void drop() override;
    void paint(QPainter& painter) const override;

private:
    QPolygonF pixels_;
    std::function<void()> clicked_;
    std::function<void(const QPolygonF&)> drawn_;
};

[[nodiscard]] Stroke strokeOf(const QPolygonF& pixels, const PlanCamera& camera);

} // namespace camber::editor
