#include "editor/views/drag_view.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/style/marks.hpp"
#include "editor/tools/tool_context.hpp"

#include <QMouseEvent>

namespace camber::editor {
namespace {

constexpr double kWheelUnitsToDouble = 400.0;
constexpr double kLongNudgeFactor = 10.0;

} // namespace

DragView::DragView(Document& document) : document_(document) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::replaced, this, [this] { drag_.reset(); });
}

bool DragView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && drag_) {
        event->accept(); // A command in mid-drag would be overwritten by the drag's next move.
        return true;
    }
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    } else if (event->type() == QEvent::FocusOut) {
        spaceHeld_ = false;
    } else if (event->type() == QEvent::WindowBlocked) {
        // A dialog has opened, and will take the release.
        drag_.reset();
        button_ = Qt::NoButton;
    }
    return QWidget::event(event);
}

void DragView::mousePressEvent(QMouseEvent* event) {
    if (button_ != Qt::NoButton && button_ != event->button()) {
        return;
    }
    button_ = event->button();
    pointer_ = pressPixel_ = event->position();
    moved_ = false;
    panning_ = button_ != Qt::LeftButton || spaceHeld_;
    drag_ = panning_ ? nullptr : press(pressPixel_, event->modifiers());
    update();
}

void DragView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (button_ != Qt::NoButton) {
        const QPointF last = moved_ ? pointer_.value_or(pixel) : pressPixel_;
        moved_ = moved_ || pixelsBetween(pixel, pressPixel_) > kClickPixels;
        if (moved_ && panning_) {
            pan(pixel - last);
        } else if (moved_ && drag_) {
            drag_->move(pixel - pressPixel_);
        }
    }
    pointer_ = pixel;
    update();
}

void DragView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) {
        return;
    }
    button_ = Qt::NoButton;
    const std::unique_ptr<Drag> ended = std::move(drag_);
    if (ended && moved_) {
        ended->drop();
    } else if (ended) {
        ended->click();
    } else if (event->button() == Qt::RightButton && !moved_) {
        if (const std::optional<Item> item = itemAt(pressPixel_)) {
            pickItem(document_, *item, Qt::NoModifier);
        }
        emit menuRequested(event->globalPosition().toPoint());
    }
    update();
}

void DragView::wheelEvent(QWheelEvent* event) {
    // A drag is measured in pixels, which must keep their meaning.
    if (!drag_) {
        zoom(std::exp2(event->angleDelta().y() / kWheelUnitsToDouble), event->position());
        update();
    }
}

void DragView::keyPressEvent(QKeyEvent* event) {
    if (drag_) {
        if (event->key() == Qt::Key_Escape) {
            std::exchange(drag_, nullptr)->cancel();
            update();
        }
        return;
    }
    switch (event->key()) {
    case Qt::Key_Escape:
        return document_.select({});
    case Qt::Key_Left:
        return nudge({-1.0, 0.0}, *event);
    case Qt::Key_Right:
        return nudge({1.0, 0.0}, *event);
    case Qt::Key_Up:
        return nudge({0.0, -1.0}, *event);
    case Qt::Key_Down:
        return nudge({0.0, 1.0}, *event);
    case Qt::Key_Space:
        spaceHeld_ = true;
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

void DragView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
    }
    QWidget::keyReleaseEvent(event);
}

void DragView::nudge(const QPointF& direction, const QKeyEvent& event) {
    if (!event.isAutoRepeat()) {
        nudgeGesture_ = document_.newGesture();
    }
    const glm::dvec3 offset =
        nudgeFor(direction) * (event.modifiers().testFlag(Qt::ShiftModifier) ? kLongNudgeFactor : 1.0);
    document_.edit(
        tr("Nudge"), [&](EditState& state) { moveSelected(state, offset, document_.dressedRoad()); }, nudgeGesture_);
}

} // namespace camber::editor
