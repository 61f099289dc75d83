#include "game/view/hud/scoreboard.hpp"

#include "game/race/lap_time.hpp"
#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr float kGaugeReach = 200.0F;

/// The bar grows from the middle towards the leader's score, and wins the point when it gets to the end.
void drawLeadGauge(HudLayer& layer, glm::vec2 middle, const Session& session) {
    const double lead = session.race().lead();
    const float share = static_cast<float>(std::clamp(lead / session.options().leadMetres, -1.0, 1.0));
    const bool blink = std::abs(share) > 0.75F && std::fmod(session.seconds(), 0.3) < 0.15;
    const QColor colour = kPlayerColours[share > 0.0F ? 0 : 1].lighter(blink ? 150 : 100);
    const glm::vec2 tip = middle + glm::vec2(kGaugeReach * share, 0.0F);
    layer.panel({2.0F * kGaugeReach + 20.0F, 18.0F}, middle, kMiddle);
    layer.line(middle, tip, 10.0F, colour);
    for (const float mark : {-1.0F, 0.0F, 1.0F}) {
        const glm::vec2 place = middle + glm::vec2(kGaugeReach * mark, 0.0F);
        layer.line(place - glm::vec2(0.0F, 6.0F), place + glm::vec2(0.0F, 6.0F), 2.0F, mark == 0.0F ? kMuted : kGold);
    }
    if (std::abs(lead) >= 1.0) {
        layer.digits(QString::number(qRound(std::abs(lead))) + " m", 16.0F, tip + glm::vec2(0.0F, 22.0F));
    }
}

struct TimeRow {
    QString label;
    QString time;
    QColor colour;
};

/// The lap being driven, or the last one once the car has finished.
bool isShownLapValid(const Standing& standing) {
    return standing.finished ? standing.validLaps.back() : standing.lapValid;
}

std::vector<TimeRow> lapRowsOf(const Session& session, std::size_t car) {
    const Standing& standing = session.race().standing(car);
    const std::optional<double> best = session.bestLapSeconds(car);
    std::vector<TimeRow> rows = {{"BEST", best ? formatLapTime(*best).c_str() : "-:--.--", best ? kGood : kMuted}};
    if (!standing.laps.empty() && !standing.finished) {
        rows.push_back({"LAST", formatLapTime(standing.laps.back()).c_str(),
                        standing.validLaps.back() ? QColor(Qt::white) : kBad});
    }
    if (!isShownLapValid(standing)) {
        rows.push_back({"CUT", "INVALID", kBad});
    }
    return rows;
}

std::optional<TimeRow> lastSectorOf(const Standing& standing) {
    std::span<const std::vector<double>> earlier = standing.lapSectors;
    std::span<const double> sectors = standing.sectors;
    if (sectors.empty()) {
        if (earlier.empty() || earlier.back().size() < 2) {
            return std::nullopt;
        }
        sectors = earlier.back();
        earlier = earlier.first(earlier.size() - 1);
    }
    double best = HUGE_VAL;
    for (std::size_t lap = 0; lap < earlier.size(); ++lap) {
        if (standing.validLaps[lap] && earlier[lap].size() >= sectors.size()) {
            best = std::min(best, earlier[lap][sectors.size() - 1]);
        }
    }
    const QString margin = std::isinf(best) ? QString() : QString::asprintf("  %+.2f", sectors.back() - best);
    return TimeRow{"S" + QString::number(sectors.size()), QString::number(sectors.back(), 'f', 2) + margin,
                   sectors.back() < best ? kGood : QColor(Qt::white)};
}

QString lapLabelOf(const Session& session, const Standing& standing) {
    if (!session.track().closed) {
        return "TIME";
    }
    const QString lap = "LAP " + QString::number(standing.laps.size() + (standing.finished ? 0 : 1));
    return session.options().laps > 0 ? lap + '/' + QString::number(session.options().laps) : lap;
}

void drawTimes(HudLayer& layer, const Session& session, std::size_t car, const std::vector<TimeRow>& rows) {
    const Standing& standing = session.race().standing(car);
    layer.panel({300.0F, 52.0F}, {28.0F, 46.0F}, kMiddleLeft);
    layer.text(lapLabelOf(session, standing), 19.0F, {42.0F, 46.0F}, {kMiddleLeft, kGold});
    layer.digits(formatLapTime(standing.finished ? standing.laps.back() : standing.lapSeconds).c_str(), 35.0F,
                 {316.0F, 46.0F}, {kMiddleRight, isShownLapValid(standing) ? QColor(Qt::white) : kBad});
    glm::vec2 place(22.0F, 90.0F);
    for (const TimeRow& row : rows) {
        layer.panel({200.0F, 28.0F}, place, kMiddleLeft);
        layer.text(row.label, 14.0F, place + glm::vec2(12.0F, 0.0F), {kMiddleLeft, kMuted});
        layer.text(row.time, 19.0F, place + glm::vec2(190.0F, 0.0F), {kMiddleRight, row.colour});
        place += glm::vec2(-6.0F, 32.0F);
    }
}

} // namespace

QString playerName(const Session& session, std::size_t car) {
    if (!session.isRobot(car)) {
        return "PLAYER " + QString::number(car + 1);
    }
    const std::size_t robots = session.cars().size() - session.humanCount();
    return robots > 1 ? "ROBOT " + QString::number(car + 1 - session.humanCount()) : QString("ROBOT");
}

void drawDuelScore(HudLayer& layer, const Session& session, std::size_t /*viewer*/) {
    const glm::vec2 middle(layer.size().x / 2.0F, 40.0F);
    const Picture tile = layer.picture("score tile", {70.0F, 48.0F}, [](QPainter& painter) {
        painter.setBrush(Qt::white);
        painter.drawPolygon(slanted(QRectF(0.0, 0.0, 70.0, 48.0)));
    });
    layer.panel({500.0F, 40.0F}, middle, kMiddle);
    layer.text("FIRST TO", 11.0F, middle - glm::vec2(0.0F, 9.0F), {kMiddle, kMuted});
    layer.text(QString::number(session.options().pointsToWin), 16.0F, middle + glm::vec2(0.0F, 8.0F),
               {kMiddle, kMuted});
    for (const std::size_t car : {0, 1}) {
        const glm::vec2 outward(sitsOnTheRight(car) ? 1.0F : -1.0F, 0.0F);
        layer.draw(tile, middle + 74.0F * outward, {kMiddle, carColour(car)});
        layer.text(QString::number(session.race().standing(car).points), 34.0F, middle + 74.0F * outward);
        layer.text(playerName(session, car), 19.0F, middle + 176.0F * outward);
    }
    drawLeadGauge(layer, middle + glm::vec2(-6.0F, 39.0F), session);
}

void drawLapTimes(HudLayer& layer, const Session& session, std::size_t car) {
    drawTimes(layer, session, car, lapRowsOf(session, car));
}

void drawLapAndSectorTimes(HudLayer& layer, const Session& session, std::size_t car) {
    std::vector<TimeRow> rows = lapRowsOf(session, car);
    if (const std::optional<TimeRow> sector = lastSectorOf(session.race().standing(car))) {
        rows.push_back(*sector);
    }
    drawTimes(layer, session, car, rows);
}

} // namespace camber
