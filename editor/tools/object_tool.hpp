#pragma once

#include "editor/tools/tool.hpp"

#include <string>
#include <utility>

namespace camber::editor {

inline constexpr const char* kFirstModel = "tree";

/// Places the palette's model: a click adds one, and a drag a row along the road. Objects that are there can be moved.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] const std::string& model() const { return model_; }
    void setModel(std::string model) { model_ = std::move(model); }

    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const std::optional<QPointF>& hover) const override;
    [[nodiscard]] QString hint() const override;

private:
    std::string model_ = kFirstModel;
};

} // namespace camber::editor
