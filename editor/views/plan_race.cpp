#include "editor/views/plan_race.hpp"

#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_marks.hpp"
#include "game/physics/constants.hpp"
#include "game/race/lap_time.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr QSizeF kSpeedLabelPixels = {64.0, 22.0}; ///< Labels that are nearer would overlap.
constexpr QPointF kSummaryPixel = {14.0, 44.0};    ///< Under the tool's hint.

void paintStudiedLine(QPainter& painter, const PlanCamera& camera, const StudiedLine& line, const SpeedScale& speeds) {
    paintSpeedTrace(painter, camera, line.points, speeds);
    LabelRoom room(camera.viewport());
    const auto label = [&](const glm::dvec3& place, const QString& text, const QColor& colour) {
        const QPointF pixel = camera.pixelOf(place);
        if (room.take(boxAround(pixel, kSpeedLabelPixels))) {
            drawLabel(painter, pixel - QPointF(0.0, 8.0), Qt::AlignBottom, text, colour);
        }
    };
    for (std::size_t sector = 0; line.sectors.size() > 1 && sector < line.sectors.size(); ++sector) {
        label(line.sectors[sector].middle,
              QObject::tr("S%1 %2 s").arg(sector + 1).arg(line.sectors[sector].seconds, 0, 'f', 1), theme().timing);
    }
    for (const DrivenPoint& point : line.extremes) {
        label(point.position, QObject::tr("%1 km/h").arg(std::lround(point.speed * kKmhPerMetreASecond)), theme().ink);
    }
}

void paintRaceEvents(QPainter& painter, const PlanCamera& camera, const RobotRace& race) {
    const QPolygonF triangle = {{0.0, -7.0}, {6.0, 4.0}, {-6.0, 4.0}};
    painter.save();
    for (const RaceEvent& event : race.events) {
        const QPointF pixel = camera.pixelOf(event.position);
        if (event.kind == RaceEventKind::Pass) {
            painter.setPen(QPen(theme().paper, 1.5));
            painter.setBrush(theme().good);
            painter.drawPolygon(triangle.translated(pixel));
        } else {
            paintCrash(painter, pixel);
        }
    }
    painter.restore();
}

QString raceSummaryOf(const RobotRace& race) {
    const long passes = std::ranges::count(race.events, RaceEventKind::Pass, &RaceEvent::kind);
    return QObject::tr("Robots' race: %1 of %2 finished\n▲ Passes: %3   ✕ Crashes: %4")
        .arg(race.finishers)
        .arg(race.cars)
        .arg(passes)
        .arg(std::ssize(race.events) - passes);
}

} // namespace

void paintRaceStudy(QPainter& painter, const PlanCamera& camera, const RaceStudy& study, const SpeedScale& speeds) {
    QStringList summary;
    if (study.line()) {
        paintStudiedLine(painter, camera, *study.line(), speeds);
        summary << QObject::tr("Racing line: %1").arg(QString::fromStdString(formatLapTime(study.line()->seconds)));
    }
    if (study.race()) {
        paintRaceEvents(painter, camera, *study.race());
        summary << raceSummaryOf(*study.race());
    } else if (study.isRacing()) {
        summary << QObject::tr("The robots are racing…");
    }
    if (!summary.isEmpty()) {
        drawLabel(painter, kSummaryPixel, Qt::AlignLeft | Qt::AlignTop, summary.join('\n'), theme().ink);
    }
}

} // namespace camber::editor
