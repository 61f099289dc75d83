#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/sight.hpp"

#include <QObject>

#include <memory>
#include <optional>
#include <string>
#include <vector>

class QMouseEvent;

namespace camber {
class TrackView;
}

namespace camber::editor {

/// Takes from the 3D view the presses that are on corners, ground points, objects and handles. The rest still orbit.
class ScenePointer : public QObject {
public:
    ScenePointer(Document& document, TrackView& view);

    [[nodiscard]] Sight sight() const;
    void setSnapping(bool on) { snapping_ = on; }
    /// What each of the view's first markers stands for.
    void setMarkedItems(std::vector<Item> items) { markedItems_ = std::move(items); }
    [[nodiscard]] bool isDragging() const { return drag_ != nullptr; }
    /// While there is one, a click on the ground places it.
    void setModel(std::optional<std::string> model);
    /// For a click that the view has seen. False if there is no model to place.
    bool placeAtLastPress();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeMouse(const QMouseEvent& event);
    [[nodiscard]] std::unique_ptr<Drag> press(Qt::KeyboardModifiers modifiers);

    Document& document_;
    TrackView& view_;
    std::optional<std::string> model_;
    std::vector<Item> markedItems_;
    std::unique_ptr<Drag> drag_;
    QPointF pressPixel_;
    bool holding_ = false; ///< The press was taken, so its moves and release must be too.
    bool moved_ = false;
    bool snapping_ = false;
};

} // namespace camber::editor
