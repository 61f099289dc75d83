#pragma once

#include "editor/tools/tool.hpp"

#include <vector>

namespace camber::editor {

/// Draws a branch from the lap back to the lap, by clicks or in one stroke.
class BranchTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;
    void reset() override { places_.clear(); }

private:
    [[nodiscard]] std::optional<RoadPoint> lapAt(const QPointF& pixel) const;
    void addPlace(const QPointF& pixel);
    void addStroke(const QPolygonF& pixels);

    std::vector<glm::dvec3> places_; ///< So far. The first is on the lap.
};

} // namespace camber::editor
