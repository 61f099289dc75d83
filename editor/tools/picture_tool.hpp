#pragma once

#include "editor/tools/tool.hpp"

namespace camber::editor {

/// Places the tracing picture: a drag moves it, and two clicks mark a distance to scale it by.
class PictureTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;
    void reset() override { firstMark_.reset(); }

signals:
    void measured(const glm::dvec3& from, const glm::dvec3& to);

private:
    void mark(const QPointF& pixel);

    std::optional<glm::dvec3> firstMark_;
};

} // namespace camber::editor
