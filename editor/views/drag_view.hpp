#pragma once

#include "editor/tools/drag.hpp"

#include <QWidget>

namespace camber::editor {

/// The pointer and the keys, alike in the plan and the profile. The left button drags, and Esc cancels that.
/// The other buttons pan, as does the left with Space held. The wheel zooms, and the arrow keys nudge.
class DragView : public QWidget {
    Q_OBJECT

public:
    explicit DragView(Document& document);

signals:
    void menuRequested(const QPoint& globalPixel);

protected:
    /// Null if the press starts nothing.
    [[nodiscard]] virtual std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) = 0;
    [[nodiscard]] virtual std::optional<Item> itemAt(const QPointF& pixel) const = 0;
    virtual void pan(const QPointF& pixels) = 0;
    virtual void zoom(double factor, const QPointF& fixedPixel) = 0;
    /// Metres that an arrow key moves the selection. `direction` is a unit vector on the screen.
    [[nodiscard]] virtual glm::dvec3 nudgeFor(const QPointF& direction) const = 0;

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Drag* drag() const { return drag_.get(); }
    [[nodiscard]] std::optional<QPointF> hover() const { return drag_ ? std::nullopt : pointer_; }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void nudge(const QPointF& direction, const QKeyEvent& event);

    Document& document_;
    std::unique_ptr<Drag> drag_;
    std::optional<QPointF> pointer_;
    Qt::MouseButton button_ = Qt::NoButton; ///< The one that is dragging or panning.
    QPointF pressPixel_;
    bool moved_ = false;
    bool panning_ = false;
    bool spaceHeld_ = false;
    int nudgeGesture_ = Document::kNoGesture;
};

} // namespace camber::editor
