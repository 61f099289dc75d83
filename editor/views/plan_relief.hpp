#pragma once

#include "editor/document/relief_map.hpp"
#include "editor/document/trailing_job.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/plan_camera.hpp"

class QPainter;
class QWidget;

namespace camber::editor {

/// The land under a plan, with its run-offs, barriers and plants. Its picture is drawn off the window's thread; until a
/// new one is ready, the last is shown where it belongs.
class PlanRelief {
public:
    /// Repaints `plan` when a picture is ready.
    explicit PlanRelief(QWidget& plan);

    /// Covers the plan, and gives true, unless there is no land or no picture of it yet.
    bool paint(QPainter& painter, const PlanCamera& camera, const std::shared_ptr<const LandMap>& land);
    void clear();

    /// Of the picture that is shown; 0 if that has no contours.
    [[nodiscard]] double contourMetres() const { return map_.contourMetres; }
    /// Whether the picture is of the land, and from the camera, that were last given to paint().
    [[nodiscard]] bool isCurrent() const { return !map_.image.isNull() && shown_ == wanted_; }

private:
    struct Subject {
        std::shared_ptr<const LandMap> land = {};
        PlanCamera camera = {};
        double pixelRatio = 1.0;
        const Theme* look = nullptr;

        bool operator==(const Subject&) const = default;
    };

    [[nodiscard]] BackgroundJob::Work nextWork();

    QWidget& plan_;
    Subject wanted_;
    Subject shown_;
    ReliefMap map_;
    TrailingJob job_;
};

} // namespace camber::editor
