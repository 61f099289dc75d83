#include "game/view/hud/scoreboard.hpp"

#include "game/race/lap_time.hpp"
#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr float kGaugeReach = 200.0F;

/// The bar grows from the middle towards the leader's score, and wins the point when it gets to the end.
void drawLeadGauge(Canvas& canvas, glm::vec2 middle, const Session& session) {
    const double lead = session.race().lead();
    const float share = static_cast<float>(std::clamp(lead / session.options().leadMetres, -1.0, 1.0));
    const bool blink = std::abs(share) > 0.75F && std::fmod(session.seconds(), 0.3) < 0.15;
    const QColor colour = kPlayerColours[share > 0.0F ? 0 : 1].lighter(blink ? 150 : 100);
    const glm::vec2 tip = middle - glm::vec2(kGaugeReach * share, 0.0F);
    canvas.plate({2.0F * kGaugeReach + 20.0F, 18.0F}, middle, kMiddle);
    canvas.line(middle, tip, 10.0F, colour);
    for (const float mark : {-1.0F, 0.0F, 1.0F}) {
        const glm::vec2 place = middle + glm::vec2(kGaugeReach * mark, 0.0F);
        canvas.line(place - glm::vec2(0.0F, 6.0F), place + glm::vec2(0.0F, 6.0F), 2.0F, mark == 0.0F ? kMuted : kGold);
    }
    if (std::abs(lead) >= 1.0) {
        canvas.figures(QString::number(qRound(std::abs(lead))) + " m", 16.0F, tip + glm::vec2(0.0F, 22.0F));
    }
}

} // namespace

QString playerName(const Session& session, std::size_t car) {
    return session.isRobot(car) ? "ROBOT" : "PLAYER " + QString::number(car + 1);
}

void drawScore(Canvas& canvas, const Session& session) {
    const glm::vec2 middle(canvas.size().x / 2.0F, 40.0F);
    const Picture tile = canvas.picture("score tile", {70.0F, 48.0F}, [](QPainter& painter) {
        painter.setBrush(Qt::white);
        painter.drawPolygon(slanted(QRectF(0.0, 0.0, 70.0, 48.0)));
    });
    canvas.plate({500.0F, 40.0F}, middle, kMiddle);
    canvas.text("FIRST TO", 11.0F, middle - glm::vec2(0.0F, 9.0F), {kMiddle, kMuted});
    canvas.text(QString::number(session.options().pointsToWin), 16.0F, middle + glm::vec2(0.0F, 8.0F),
                {kMiddle, kMuted});
    for (const std::size_t car : {0, 1}) {
        const glm::vec2 outward(car == 0 ? -1.0F : 1.0F, 0.0F);
        canvas.draw(tile, middle + 74.0F * outward, {kMiddle, kPlayerColours[car]});
        canvas.text(QString::number(session.race().standing(car).points), 34.0F, middle + 74.0F * outward);
        canvas.text(playerName(session, car), 19.0F, middle + 176.0F * outward);
    }
    drawLeadGauge(canvas, middle + glm::vec2(-6.0F, 39.0F), session);
}

void drawLapTimes(Canvas& canvas, const Session& session) {
    const Standing& standing = session.race().standing(0);
    const std::optional<RecordedLap>& best = session.race().bestLap();
    const bool stopped = standing.finished && !standing.laps.empty();
    canvas.plate({300.0F, 52.0F}, {28.0F, 46.0F}, kMiddleLeft);
    canvas.text(session.track().closed ? "LAP " + QString::number(standing.laps.size() + 1) : "TIME", 19.0F,
                {42.0F, 46.0F}, {kMiddleLeft, kGold});
    canvas.figures(formatLapTime(stopped ? standing.laps.back() : standing.lapSeconds).c_str(), 35.0F, {316.0F, 46.0F},
                   {kMiddleRight});

    glm::vec2 place(22.0F, 90.0F);
    const auto drawRow = [&](const QString& label, const QString& time, const QColor& colour) {
        canvas.plate({200.0F, 28.0F}, place, kMiddleLeft);
        canvas.text(label, 14.0F, place + glm::vec2(12.0F, 0.0F), {kMiddleLeft, kMuted});
        canvas.text(time, 19.0F, place + glm::vec2(190.0F, 0.0F), {kMiddleRight, colour});
        place += glm::vec2(-6.0F, 32.0F);
    };
    drawRow("BEST", best ? formatLapTime(best->seconds).c_str() : "-:--.--", best ? kGood : kMuted);
    if (!standing.laps.empty() && !stopped) {
        drawRow("LAST", formatLapTime(standing.laps.back()).c_str(), Qt::white);
    }
}

} // namespace camber
