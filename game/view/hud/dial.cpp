#include "game/view/hud/dial.hpp"

#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

// Degrees, clockwise from three o'clock.
constexpr double kDialStart = 140.0;
constexpr double kDialSweep = 260.0;
constexpr int kDialLamps = 40;
constexpr double kRedShare = 0.9; ///< Of the engine's limit.

glm::vec2 dialDirection(double share) {
    const double angle = glm::radians(kDialStart + kDialSweep * share);
    return {std::cos(angle), std::sin(angle)};
}

void paintDialFace(QPainter& painter, int thousands) {
    painter.translate(kDialRadius, kDialRadius);
    painter.setBrush(kPanelColour);
    painter.drawEllipse(QPointF(), kDialRadius - 1.0, kDialRadius - 1.0);
    painter.setPen(kMuted);
    painter.setFont(displayFont(11.0F));
    for (int mark = 0; mark <= thousands; mark += thousands / 12 + 1) {
        const glm::vec2 place = dialDirection(static_cast<double>(mark) / thousands) * (kDialRadius - 27.0F);
        painter.drawText(QRectF(place.x - 15.0, place.y - 10.0, 30.0, 20.0), Qt::AlignCenter, QString::number(mark));
    }
    painter.drawText(QRectF(-30.0, 13.0, 60.0, 16.0), Qt::AlignCenter, "km/h");
    painter.setPen(QPen(faded(kMuted, 0.6F), 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-17.0, 38.0, 34.0, 32.0), 7.0, 7.0);
}

} // namespace

void drawDial(HudLayer& layer, glm::vec2 centre, const CarState& car, const EngineSpec& engine, const QColor& colour) {
    const int thousands = std::max(static_cast<int>(std::ceil(engine.limitRpm / 1000.0)), 1);
    layer.draw(layer.picture("dial " + QString::number(thousands), glm::vec2(2.0F * kDialRadius),
                             [&](QPainter& painter) { paintDialFace(painter, thousands); }),
               centre);
    const Picture lamp = layer.picture("dial lamp", {15.0F, 9.0F}, [](QPainter& painter) {
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{1.5, 1.9}, {13.5, 1.4}, {13.5, 7.6}, {1.5, 7.1}}));
    });
    for (int index = 0; index < kDialLamps; ++index) {
        const double share = (index + 0.5) / kDialLamps;
        const double rpm = share * thousands * 1000.0;
        const bool red = rpm > kRedShare * engine.limitRpm;
        const QColor tint =
            rpm < car.rpm ? (red ? QColor(255, 50, 70) : colour) : faded(red ? kBad : kMuted, red ? 0.45F : 0.22F);
        const glm::vec2 outward = dialDirection(share);
        layer.draw(lamp, centre + outward * (kDialRadius - 12.0F), {kMiddle, tint, std::atan2(outward.y, outward.x)});
    }
    layer.digits(QString::number(qRound(car.speed() * kKmhPerMetreASecond)), 37.0F, centre - glm::vec2(1.0F, 5.0F));
    layer.text(car.gear < 0 ? "R" : QString::number(car.gear), 24.0F, centre + glm::vec2(0.0F, 54.0F),
               {kMiddle, kGold});
}

} // namespace camber
