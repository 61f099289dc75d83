#include "editor/views/scene_pointer.hpp"

#include "editor/style/marks.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/views/scene_handles.hpp"
#include "game/view/track_view.hpp"

#include <QMouseEvent>

#include <utility>

namespace camber::editor {

ScenePointer::ScenePointer(Document& document, TrackView& view) : QObject(&view), document_(document), view_(view) {
    view.installEventFilter(this);
    connect(&document, &Document::replaced, this, [this] { drag_.reset(); });
}

Sight ScenePointer::sight() const {
    const double step = snapping_ ? 1.0 : 0.1;
    return {[this](const QPointF& pixel) { return view_.sightLineThrough(pixel); },
            [this](const glm::dvec3& place) { return view_.project(place); },
            [step](const glm::dvec3& place) {
                return glm::dvec3(roundedTo(place.x, step), place.y, roundedTo(place.z, step));
            },
            snapping_};
}

void ScenePointer::setModel(std::optional<std::string> model) {
    model_ = std::move(model);
    view_.setCursor(model_ ? Qt::CrossCursor : Qt::ArrowCursor);
}

bool ScenePointer::placeAtLastPress() {
    if (const std::unique_ptr<Drag> drag = model_ ? dragNewObject(document_, sight(), pressPixel_, *model_) : nullptr) {
        drag->click();
    }
    return model_.has_value();
}

bool ScenePointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return !view_.isDriving() && takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
        // A command in mid-drag would be overwritten by the drag's next move.
        if (drag_) {
            event->accept();
        }
        return drag_ != nullptr;
    case QEvent::KeyPress:
        if (drag_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            std::exchange(drag_, nullptr)->cancel();
        }
        return holding_;
    case QEvent::Wheel:
        return holding_;
    case QEvent::WindowBlocked:
        drag_.reset();
        holding_ = false;
        return false;
    default:
        return false;
    }
}

std::unique_ptr<Drag> ScenePointer::press(Qt::KeyboardModifiers modifiers) {
    if (!model_ && !objectHandleAt(document_, sight(), pressPixel_)) {
        if (std::unique_ptr<Drag> drag = pressRaiseHandle(document_, sight(), pressPixel_)) {
            return drag;
        }
        if (const int marker = view_.markerAt(pressPixel_); marker >= 0 && marker < std::ssize(markedItems_)) {
            return pressMarkedItem(document_, sight(), markedItems_[marker], modifiers);
        }
    }
    return pressObject(document_, sight(), pressPixel_, modifiers);
}

bool ScenePointer::takeMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove) {
        moved_ = moved_ || pixelsBetween(event.position(), pressPixel_) > kClickPixels;
        if (drag_ && moved_) {
            drag_->move(event.position() - pressPixel_);
        }
        return holding_;
    }
    if (event.button() != Qt::LeftButton) {
        return holding_;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (const std::unique_ptr<Drag> ended = std::move(drag_)) {
            moved_ ? ended->drop() : ended->click();
        }
        return std::exchange(holding_, false);
    }
    pressPixel_ = event.position();
    moved_ = false;
    drag_ = press(event.modifiers());
    holding_ = drag_ != nullptr;
    if (holding_) {
        view_.setFocus();
    }
    return holding_;
}

} // namespace camber::editor
