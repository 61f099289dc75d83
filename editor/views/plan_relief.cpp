#include "editor/views/plan_relief.hpp"

#include "editor/style/theme.hpp"
#include "editor/views/plan_trackside.hpp"

#include <QPainter>
#include <QWidget>

namespace camber::editor {

namespace {

/// The palette's land, tinted for a theme that is not green.
ReliefColours reliefColoursOf(const Theme& look, LandTheme land) {
    ReliefColours colours = {look.paper, look.lowland, look.highland, look.sunlit, look.shaded, look.contour, look.sea};
    if (land == LandTheme::Desert || land == LandTheme::Snow) {
        const QColor tint = look.colourOf(land == LandTheme::Desert ? Surface::Sand : Surface::Snow);
        for (QColor* colour : {&colours.lowland, &colours.highland, &colours.shade}) {
            *colour = QColor::fromHslF(tint.hslHueF(), colour->hslSaturationF(), colour->lightnessF());
        }
    }
    return colours;
}

} // namespace

// If there is no memory for a picture, the plan does without.
PlanRelief::PlanRelief(QWidget& plan)
    : plan_(plan), job_([this] { return nextWork(); }, [this](const Error&) { map_ = {}; }) {}

bool PlanRelief::paint(QPainter& painter, const PlanCamera& camera, const std::shared_ptr<const LandMap>& land) {
    if (!land) {
        clear();
        return false;
    }
    const Theme& look = theme();
    const Subject subject = {land, camera, plan_.devicePixelRatioF(), &look};
    if (subject != wanted_) {
        wanted_ = subject;
        job_.request();
    }
    if (map_.image.isNull()) {
        return false;
    }
    if (shown_.camera == camera) {
        painter.drawImage(0, 0, map_.image);
    } else {
        painter.fillRect(camera.viewport(), look.lowland);
        painter.drawImage(QRectF(camera.pixelOf(shown_.camera.placeOf({0.0, 0.0})),
                                 shown_.camera.size * (camera.scale / shown_.camera.scale)),
                          map_.image);
    }
    return true;
}

void PlanRelief::clear() {
    if (wanted_.land) {
        job_.cancel();
        wanted_ = shown_ = {};
        map_ = {};
    }
}

BackgroundJob::Work PlanRelief::nextWork() {
    return [this, subject = wanted_](const std::atomic<bool>&) {
        const PlanCamera& camera = subject.camera;
        const MapFrame frame = {camera.placeOf({0.0, 0.0}), 1.0 / (camera.scale * subject.pixelRatio),
                                (camera.size * subject.pixelRatio).toSize(), subject.pixelRatio};
        const Theme& look = *subject.look;
        ReliefMap map = drawRelief(*subject.land, frame, reliefColoursOf(look, subject.land->track().theme));
        QPainter painter(&map.image);
        paintSurroundings(painter, camera, subject.land->track(), look);
        painter.end();
        return [this, subject, map] {
            shown_ = subject;
            map_ = map;
            plan_.update();
        };
    };
}

} // namespace camber::editor
