#include "game/view/input/controls_file.hpp"
#include "game/view/input/key_layout.hpp"
#include "game/view/track_view_parts.hpp"

#include <QApplication>
#include <QKeyEvent>

namespace camber {

std::optional<Warning> TrackView::loadControls(const std::filesystem::path& file) {
    try {
        devices().setBindings(readControls(file));
        return std::nullopt;
    } catch (const Error& error) {
        devices().setBindings(Bindings::defaults());
        return makeWarning("controls-damaged", std::string(error.what()) + " (driving with the default controls)", {},
                           error.place());
    }
}

InputDevices& TrackView::devices() {
    return parts_->loop.devices();
}

bool TrackView::event(QEvent* event) {
    // In a race, plain keys are the view's, whatever shortcuts the window round it has.
    if (event->type() == QEvent::ShortcutOverride && isDriving() &&
        !static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_F11) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Resize && parts_->framesTrack) {
        frameTrack();
    }
    if (event->type() == QEvent::Show) {
        parts_->loop.setVisible(true);
    }
    // A window that is only minimised still counts as visible.
    if (event->type() == QEvent::Hide) {
        parts_->loop.setVisible(isVisible());
        parts_->direct.reset();
    }
    return QOpenGLWidget::event(event);
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(!isQuitKey(*event) && parts_->loop.pressKey(keyByPosition(*event), event->isAutoRepeat()));
}

void TrackView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        parts_->loop.keyboard().release(keyByPosition(*event));
    }
}

void TrackView::focusOutEvent(QFocusEvent* event) {
    parts_->loop.keyboard().releaseAll();
    QOpenGLWidget::focusOutEvent(event);
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    parts_->pointer = parts_->pressedAt = event->position();
    parts_->dragged = false;
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    parts_->dragged |=
        (event->position() - parts_->pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!parts_->dragged) {
        return;
    }
    const QPointF moved = event->position() - std::exchange(parts_->pointer, event->position());
    const glm::vec2 drag(moved.x(), moved.y());
    const bool left = event->buttons().testFlag(Qt::LeftButton);
    if (isDriving()) {
        for (Viewport& viewport : parts_->loop.game()->viewports()) {
            left ? viewport.cameras.turn(drag) : viewport.cameras.zoom(drag.y);
        }
    } else if (left) {
        parts_->preview.orbit.turn(drag);
    } else {
        parts_->preview.orbit.pan(drag, static_cast<float>(std::min(width(), height())));
    }
    parts_->framesTrack = false;
    if (!parts_->direct) {
        update();
    }
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !parts_->dragged && !isDriving()) {
        emit markerClicked(markerAt(event->position()), event->modifiers());
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const float drag = -0.25F * static_cast<float>(event->angleDelta().y());
    if (isDriving()) {
        for (Viewport& viewport : parts_->loop.game()->viewports()) {
            viewport.cameras.zoom(drag);
        }
    } else {
        const glm::vec2 place(event->position().x(), event->position().y());
        parts_->preview.orbit.zoomToward(parts_->preview.pointSeenAt(place, {width(), height()}), drag);
        parts_->framesTrack = false;
    }
    update();
}

} // namespace camber
