#include "editor/views/plan_race.hpp"

#include "editor/style/theme.hpp"
#include "editor/views/plan_marks.hpp"
#include "game/physics/constants.hpp"
#include "game/race/lap_time.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr QPointF kSummaryPixel = {8.0, 8.0};

void paintRaceEvents(QPainter& painter, const PlanCamera& camera, const RobotRace& race, LabelRoom& room) {
    const QPolygonF triangle = {{0.0, -7.0}, {6.0, 4.0}, {-6.0, 4.0}};
    painter.save();
    for (const RaceEvent& event : race.events) {
        const QPointF pixel = camera.pixelOf(event.position);
        room.reserveMark(pixel);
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

void paintRaceStudy(QPainter& painter, const PlanCamera& camera, const RaceStudy& study, const SpeedScale& speeds,
                    LabelRoom& room) {
    QStringList summary;
    if (study.line()) {
        paintSpeedTrace(painter, camera, study.line()->points, speeds);
        summary << QObject::tr("Racing line: %1").arg(QString::fromStdString(formatLapTime(study.line()->seconds)));
    }
    if (study.race()) {
        paintRaceEvents(painter, camera, *study.race(), room);
        summary << raceSummaryOf(*study.race());
    } else if (study.isRacing()) {
        summary << QObject::tr("The robots are racing…");
    }
    if (!summary.isEmpty()) {
        room.reserve(drawLabel(painter, kSummaryPixel, Qt::AlignLeft | Qt::AlignTop, summary.join('\n'), theme().ink));
    }
}

void labelRacingLine(QPainter& painter, const PlanCamera& camera, const StudiedLine& line, LabelRoom& room) {

    for (std::size_t sector = 0; line.sectors.size() > 1 && sector < line.sectors.size(); ++sector) {
        const QString text = QObject::tr("S%1 %2 s").arg(sector + 1).arg(line.sectors[sector].seconds, 0, 'f', 1);
        drawLabelNear(painter, room, camera.pixelOf(line.sectors[sector].middle), text, theme().timing);
    }
    for (const DrivenPoint& point : line.extremes) {
        const QString text = QObject::tr("%1 km/h").arg(std::lround(point.speed * kKmhPerMetreASecond));
        drawLabelNear(painter, room, camera.pixelOf(point.position), text, theme().ink);
    }
}

} // namespace camber::editor
