#pragma once

#include "game/view/annotations.hpp"
#include "game/view/drive_options.hpp"
#include "trackformat/track.hpp"

#include <QOpenGLWidget>

#include <memory>

namespace camber {

/// The road in the sky, for the game and the editor alike. It starts as a preview, which is drawn only when
/// something changes: left-drag orbits, right-drag or middle-drag pans and the wheel zooms. drive() puts cars on it.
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
    void setTrack(std::shared_ptr<const Track> track);
    void frameTrack();
    /// Orbits this point, in the layout's coordinates, from `range` metres or else from as far as before.
    void lookAt(const glm::dvec3& point, std::optional<double> range = {});

    void setOverlay(Overlay overlay, bool shown);
    [[nodiscard]] bool showsOverlay(Overlay overlay) const;

    /// Both show in the preview only.
    void setMarkers(std::vector<Marker> markers);
    void setGuides(std::vector<Guide> guides);
    /// Where a point in the layout's coordinates is in the widget, unless it is behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3& point) const;

    /// Starts a race on the track and takes the keyboard focus. Throws Error if the car or the track cannot be used.
    void drive(const DriveOptions& options);
    /// Back to the preview, as it was left.
    void stopDriving();
    [[nodiscard]] bool isDriving() const;
    /// Of the drive in progress, or else of the last one.
    [[nodiscard]] DriveRecord record() const;

    void setSoundOn(bool on);

signals:
    /// A click without a drag. `index` is into the markers, or -1 for a click on none.
    void markerClicked(int index, Qt::KeyboardModifiers modifiers);
    /// Esc, or a gamepad's Start, during a drive. The race goes on until it is stopped.
    void escapePressed();
};

/// The car files that come with Camber, the default first.
[[nodiscard]] std::vector<std::filesystem::path> bundledCars();

} // namespace camber
