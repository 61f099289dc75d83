#include "game/view/hud/help.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/play/presentation.hpp"

#include <QPainter>

namespace camber {
namespace {

constexpr double kKeyCapSize = 26.0;

/// `keys` has spaces between them.
void paintKeyCaps(QPainter& painter, QPointF corner, const QString& keys) {
    painter.setFont(plainFont(13.0F));
    for (const QString& key : keys.split(' ')) {
        const QRectF cap(
            corner, QSizeF(std::max(painter.fontMetrics().horizontalAdvance(key) + 14.0, kKeyCapSize), kKeyCapSize));
        painter.setPen(Qt::NoPen);
        painter.setBrush(kMuted.darker(130));
        painter.drawRoundedRect(cap.translated(0.0, 2.0), 5.0, 5.0);
        painter.setBrush(QColor(240, 244, 252));
        painter.drawRoundedRect(cap, 5.0, 5.0);
        painter.setPen(kInk);
        painter.drawText(cap, Qt::AlignCenter, key);
        corner.rx() += cap.width() + 4.0;
    }
}

void paintKeyRow(QPainter& painter, QPointF corner, double keysWidth, const QString& keys, const QString& meaning) {
    paintKeyCaps(painter, corner, keys);
    painter.setFont(plainFont(15.0F));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(corner + QPointF(keysWidth, 0.0), QSizeF(260.0, kKeyCapSize)), Qt::AlignVCenter, meaning);
}

void paintDriverKeys(QPainter& painter, QPointF corner, std::size_t player, const QString& letterKeys) {
    paintKeyRow(painter, corner, 130.0, player == 0 ? QString("↑ ← ↓ →") : letterKeys, "Drive");
    paintKeyRow(painter, corner + QPointF(0.0, 34.0), 130.0, player == 0 ? "Enter" : "Space", "Handbrake");
}

void paintHelpSheet(QPainter& painter, const QRectF& sheet, const QString& aim, const QString& letterKeys) {
    painter.setBrush(faded(kInk, 0.92F));
    painter.drawRoundedRect(sheet, 14.0, 14.0);
    const auto heading = [&](QPointF place, const QString& words, const QColor& colour) {
        painter.setFont(displayFont(18.0F));
        painter.setPen(colour);
        painter.drawText(place, words);
    };
    heading({32.0, 44.0}, aim, kGold);
    for (const std::size_t player : {0, 1}) {
        const QPointF corner(32.0, 104.0 + 116.0 * static_cast<double>(player));
        heading(corner - QPointF(0.0, 12.0), "PLAYER " + QString::number(player + 1), carColour(player));
        paintDriverKeys(painter, corner, player, letterKeys);
    }
    heading({32.0, 324.0}, "GAMEPAD", kMuted);
    paintKeyRow(painter, {32.0, 336.0}, 130.0, "Stick LT RT", "Drive");
    paintKeyRow(painter, {32.0, 370.0}, 130.0, "A Y", "Handbrake, camera");

    const std::array<std::array<const char*, 2>, 9> rows = {{{"Esc", "Menu"},
                                                             {"Backspace", "Back to the road"},
                                                             {"F1", "This help"},
                                                             {"F2", "Camera; drag to turn and zoom"},
                                                             {"F3", "Road normals"},
                                                             {"F4", "Road segments"},
                                                             {"F5", "Forces"},
                                                             {"F6", "Collision shapes"},
                                                             {"Ctrl Q", "Quit"}}};
    QPointF corner(356.0, 76.0);
    for (const std::array<const char*, 2>& row : rows) {
        paintKeyRow(painter, corner, 98.0, row[0], row[1]);
        corner.ry() += 36.75;
    }
}

} // namespace

void drawHelp(HudLayer& layer, const Session& session, const QString& letterKeys) {
    const glm::vec2 size(720.0F, 424.0F);
    const QString aim = presentationOf(session).goal(session);
    layer.draw(layer.picture("help " + aim + letterKeys, size,
                             [&](QPainter& painter) {
                                 paintHelpSheet(painter, {0.0, 0.0, size.x, size.y}, aim, letterKeys);
                             }),
               layer.size() / 2.0F);
}

void drawFirstHints(HudLayer& layer, const Session& session, const std::vector<std::size_t>& cars,
                    const QString& letterKeys, float opacity) {
    const glm::vec2 size(240.0F, 84.0F);
    const QColor tint = faded(Qt::white, opacity);
    for (const std::size_t player : cars) {
        if (session.isRobot(player) || player >= PlayerControls().size()) {
            continue;
        }
        const Picture keys =
            layer.picture("keys " + QString::number(player) + letterKeys, size, [&](QPainter& painter) {
                painter.setBrush(kPanelColour);
                painter.setPen(QPen(carColour(player), 2.0));
                painter.drawRoundedRect(QRectF(1.0, 1.0, size.x - 2.0, size.y - 2.0), 10.0, 10.0);
                paintDriverKeys(painter, {12.0, 11.0}, player, letterKeys);
            });
        const float side = player == cars.back() ? 1.0F : 0.0F;
        layer.draw(keys, {glm::mix(20.0F, layer.size().x - 20.0F, side), layer.size().y - 196.0F},
                   {{side, 1.0F}, tint});
    }
    const glm::vec2 foot(layer.size().x / 2.0F, layer.size().y);
    layer.text(presentationOf(session).goal(session), 20.0F, foot - glm::vec2(0.0F, 54.0F), {kMiddle, tint});
    layer.text("F1 help     F2 camera     Esc menu", 14.0F, foot - glm::vec2(0.0F, 26.0F),
               {kMiddle, faded(kGold, opacity)});
}

} // namespace camber
