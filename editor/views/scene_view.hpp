#pragma once

#include "editor/document/review.hpp"
#include "editor/views/scene_pointer.hpp"
#include "game/view/annotations.hpp"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace camber {
class TrackView;
}

namespace camber::editor {

/// The game's own view, kept in step with a document; or, on a machine that cannot show that, the reason.
class SceneView : public QWidget {
    Q_OBJECT

public:
    SceneView(Document& document, const Review& review);

    /// Null without OpenGL.
    [[nodiscard]] TrackView* view() const { return view_; }
    [[nodiscard]] const QString& problem() const { return problem_; }

    /// Shows the document as it is now. This happens by itself soon after each change, except during a drive.
    void syncWithDocument();
    /// Null without OpenGL.
    [[nodiscard]] ScenePointer* pointer() const { return pointer_; }

private:
    void schedule();
    void showMarkers();
    void showGuides();
    void clickGround(Qt::KeyboardModifiers modifiers);

    Document& document_;
    const Review& review_;
    QString problem_;
    TrackView* view_ = nullptr;
    ScenePointer* pointer_ = nullptr;
    std::shared_ptr<const Track> shown_;
    bool framing_ = true;              ///< Until the lap is closed, the camera steps back as the road grows.
    glm::dvec3 eye_ = {0.0, 0.0, 0.0}; ///< In the last frame.
    QTimer lag_;
    QElapsedTimer sinceShown_; ///< Runs until the frame that shows a change is on the screen.
    QDeadlineTimer rest_;      ///< Until then, the window's time is the plan's.
};

/// Turns each marker's label to a side where it covers no labelled marker and no other label, if there is one.
void keepLabelsApart(std::vector<Marker>& markers, const TrackView& view);

} // namespace camber::editor
