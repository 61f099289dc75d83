#include "game/view/track_view_parts.hpp"

#include <QApplication>
#include <QKeyEvent>

namespace camber {
namespace {

/// In the order of CameraMode, and of Overlay.
constexpr std::array<const char*, 3> kCameraNotices = {"Chase camera", "Orbit round the cars: drag to turn",
                                                       "Orbit round the track: drag to turn"};
constexpr std::array<const char*, 4> kOverlayNames = {"Road normals", "Road segments", "Forces", "Collision shapes"};

/// The keypad's Enter is the same key to us.
int keyOf(const QKeyEvent& event) {
    return event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
}

} // namespace

bool TrackView::command(int key, std::optional<std::size_t> player) {
    Game& game = *parts_->game;
    if (key == Qt::Key_Return && game.awaitsRematch()) {
        restart();
    } else if (key == Qt::Key_F1 || (key == Qt::Key_Escape && game.hud().showsHelp())) {
        game.hud().toggleHelp();
    } else if (key == Qt::Key_Escape) {
        emit escapePressed();
    } else if (key == Qt::Key_F2) {
        game.cameras().next();
        game.notify(kCameraNotices[static_cast<std::size_t>(game.cameras().mode())]);
    } else if (key >= Qt::Key_F3 && key <= Qt::Key_F6) {
        const Overlay overlay = static_cast<Overlay>(key - Qt::Key_F3);
        setOverlay(overlay, !showsOverlay(overlay));
        game.notify(QString(kOverlayNames[key - Qt::Key_F3]) + (showsOverlay(overlay) ? " on" : " off"));
    } else if (key == Qt::Key_Backspace) {
        game.session().respawn(player);
    } else {
        return false;
    }
    return true;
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
    if (event->type() == QEvent::Hide) {
        parts_->direct.reset();
    }
    return QOpenGLWidget::event(event);
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    if (!isDriving() || parts_->paused) {
        event->ignore();
    } else if (event->isAutoRepeat() || !command(keyOf(*event), {})) {
        event->setAccepted(parts_->devices.keyboard().press(keyOf(*event)));
    }
}

void TrackView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        parts_->devices.keyboard().release(keyOf(*event));
    }
}

void TrackView::focusOutEvent(QFocusEvent* event) {
    parts_->devices.keyboard().releaseAll();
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
    if (isDriving() && left) {
        parts_->game->cameras().turn(drag);
    } else if (isDriving()) {
        parts_->game->cameras().zoom(drag.y);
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
        const glm::vec2 place(event->position().x(), event->position().y());
        emit markerClicked(parts_->preview.markerAt(place, {width(), height()}), event->modifiers());
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const float drag = -0.25F * static_cast<float>(event->angleDelta().y());
    if (isDriving()) {
        parts_->game->cameras().zoom(drag);
    } else {
        parts_->preview.orbit.zoom(drag);
        parts_->framesTrack = false;
    }
    update();
}

} // namespace camber
