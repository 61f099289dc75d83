#include "game/view/hud/scoreboard.hpp"

#include "game/race/lap_time.hpp"
#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr float kGaugeReach = 200.0F;

/// The bar grows from the middle towards the leader's score, and wins the point when it gets to the end.
void drawLeadGauge(HudLayer& layer, glm::vec2 middle, const Session& session) {
    const double lead = session.race().lead();
    const float share = static_cast<float>(std::clamp(lead / session.options().leadMetres, -1.0, 1.0));
    const bool blink = std::abs(share) > 0.75F && std::fmod(session.seconds(), 0.3) < 0.15;
    const QColor colour = kPlayerColours[share > 0.0F ? 0 : 1].lighter(blink ? 150 : 100);
    const glm::vec2 tip = middle - glm::vec2(kGaugeReach * share, 0.0F);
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

} // namespace

QString playerName(const Session& session, std::size_t car) {
    return session.isRobot(car) ? "ROBOT" : "PLAYER " + QString::number(car + 1);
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
        const glm::vec2 outward(car == 0 ? -1.0F : 1.0F, 0.0F);
        layer.draw(tile, middle + 74.0F * outward, {kMiddle, carColour(car)});
        layer.text(QString::number(session.race().standing(car).points), 34.0F, middle + 74.0F * outward);
        layer.text(playerName(session, car), 19.0F, middle + 176.0F * outward);
    }
    drawLeadGauge(layer, middle + glm::vec2(-6.0F, 39.0F), session);
}

void drawLapTimes(HudLayer& layer, const Session& session, std::size_t car) {
    const Standing& standing = session.race().standing(car);
    const std::optional<double> best = session.bestLapSeconds(car);
    const bool stopped = standing.finished && !standing.laps.empty();
    const bool valid = stopped ? standing.validLaps.back() : standing.lapValid;
    layer.panel({300.0F, 52.0F}, {28.0F, 46.0F}, kMiddleLeft);
    layer.text(session.track().closed ? "LAP " + QString::number(standing.laps.size() + 1) : "TIME", 19.0F,
               {42.0F, 46.0F}, {kMiddleLeft, kGold});
    layer.digits(formatLapTime(stopped ? standing.laps.back() : standing.lapSeconds).c_str(), 35.0F, {316.0F, 46.0F},
                 {kMiddleRight, valid ? QColor(Qt::white) : kBad});

    glm::vec2 place(22.0F, 90.0F);
    const auto drawRow = [&](const QString& label, const QString& time, const QColor& colour) {
        layer.panel({200.0F, 28.0F}, place, kMiddleLeft);
        layer.text(label, 14.0F, place + glm::vec2(12.0F, 0.0F), {kMiddleLeft, kMuted});
        layer.text(time, 19.0F, place + glm::vec2(190.0F, 0.0F), {kMiddleRight, colour});
        place += glm::vec2(-6.0F, 32.0F);
    };
    drawRow("BEST", best ? formatLapTime(*best).c_str() : "-:--.--", best ? kGood : kMuted);
    if (!standing.laps.empty() && !stopped) {
        drawRow("LAST", formatLapTime(standing.laps.back()).c_str(),
                standing.validLaps.back() ? QColor(Qt::white) : kBad);
    }
    if (!valid) {
        drawRow("CUT", "INVALID", kBad);
    }
}

} // namespace camber
