#pragma once

#include "game/files/folders.hpp"
#include "game/view/annotations.hpp"
#include "game/view/drive_options.hpp"
#include "trackformat/error.hpp"
#include "trackformat/track.hpp"

#include <QOpenGLWidget>

#include <memory>

namespace camber {

class Game;
class InputDevices;
class Landscape;
struct Quality;

/// A track in three dimensions, for the game and the editor alike. It starts as a preview, which is drawn only when
/// something changes: left-drag orbits, right-drag or middle-drag pans and the wheel zooms toward the pointer.
/// drive() starts a GameLoop, whose race it then shows and to which it passes the keys.
class TrackView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Call before making the QApplication.
    static void requestOpenGl();
    /// Why this machine cannot show the view, as a message for the user; empty if it can. Needs the QApplication.
    [[nodiscard]] static QString openGlProblem();

    explicit TrackView(QWidget* parent = nullptr);
    ~TrackView() override;

    /// Cheap enough for every edit. Ends any drive, and moves the camera only for the first track. May be null.
    /// Unless the view was empty, the picture of a track on land follows a moment later, so as not to hold it up.
    void setTrack(std::shared_ptr<const Track> track);
    void frameTrack();
    /// Comes as near as shows these points, in the layout's coordinates, and a little round them.
    void frame(const std::vector<glm::dvec3>& points);
    /// Orbits this point, in the layout's coordinates, from `range` metres or else from as far as before.
    void lookAt(const glm::dvec3& point, std::optional<double> range = {});

    void setOverlay(Overlay overlay, bool shown);
    [[nodiscard]] bool showsOverlay(Overlay overlay) const;

    /// Both show in the preview only.
    void setMarkers(std::vector<Marker> markers);
    void setGuides(std::vector<Guide> guides);
    /// An index into the markers, or -1 if none is drawn near this place in the widget.
    [[nodiscard]] int markerAt(const QPointF& place) const;
    /// Where a point in the layout's coordinates is in the widget, unless it is behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3& point) const;
    /// The inverse of project(), in the preview.
    [[nodiscard]] SightLine sightLineThrough(const QPointF& place) const;

    /// Starts a race on the track and takes the keyboard focus. Throws Error if the car or the track cannot be used.
    void drive(const DriveOptions& options);
    /// As above, on another track. If it throws, the track and the race stay as they were.
    void drive(const std::shared_ptr<const Track>& track, const DriveOptions& options);
    /// As above, with a race that was made beforehand, such as on another thread.
    void drive(std::shared_ptr<Game> game);
    /// Of the track that is drawn, if that is on land. A Game on the same track need not make it again.
    [[nodiscard]] std::shared_ptr<const Landscape> landscape() const;
    /// The same race again, from the grid. Does nothing in the preview.
    void restart();
    /// Back to the preview, as it was left.
    void stopDriving();
    [[nodiscard]] bool isDriving() const;
    /// Of the drive in progress, or else of the last one.
    [[nodiscard]] DriveRecord record() const;

    /// Null in the preview.
    [[nodiscard]] const Game* game() const;
    /// What a race is drawn at just now. Only once the view has been shown.
    [[nodiscard]] const Quality& quality() const;
    /// Holds a race still and silent, and hides its HUD.
    void setPaused(bool paused);
    void setSoundOn(bool on);

    /// Takes up the bindings that are stored there, if any. If they cannot be read it says why, and takes the defaults.
    [[nodiscard]] std::optional<Warning> loadControls(const std::filesystem::path& file);
    [[nodiscard]] InputDevices& devices();

signals:
    /// A click without a drag. `index` is into the markers, or -1 for a click on none.
    void markerClicked(int index, Qt::KeyboardModifiers modifiers);
    /// Esc, or a gamepad's Start, during a drive. The race goes on until it is paused or stopped.
    void escapePressed();
    /// A gamepad's button during a pause, as the Qt::Key that does the same in a menu.
    void gamepadPressed(int key);
    /// Something that the HUD shows too, such as a best lap that could not be stored.
    void warned(const camber::Warning& warning);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Parts;

    /// Keeps the camera where it is in the layout.
    void adoptTrack(std::shared_ptr<const Track> track);
    void showInPreview(const std::shared_ptr<const Track>& track);
    void releaseRenderer();
    void showNextFrame();
    [[nodiscard]] float aspect() const;

    std::unique_ptr<Parts> parts_;
};

} // namespace camber
