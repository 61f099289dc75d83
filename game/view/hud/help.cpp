#include "game/view/hud/help.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/play/presentation.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr double kKeyCapSize = 26.0;
constexpr double kHelpRowPitch = 32.0;
constexpr double kFirstHelpRow = 118.0;
constexpr double kControllerIndent = 108.0; ///< From a player's keys.
constexpr double kHintRowPitch = 34.0;

double keyCapWidth(const QString& key) {
    return std::max(QFontMetricsF(plainFont(13.0F)).horizontalAdvance(key) + 14.0, kKeyCapSize);
}

/// An empty label has no cap.
void paintKeyCaps(QPainter& painter, QPointF corner, const QStringList& keys) {
    painter.setFont(plainFont(13.0F));
    for (const QString& key : keys) {
        const QRectF cap(corner, QSizeF(keyCapWidth(key), kKeyCapSize));
        if (!key.isEmpty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(kMuted.darker(130));
            painter.drawRoundedRect(cap.translated(0.0, 2.0), 5.0, 5.0);
            painter.setBrush(QColor(240, 244, 252));
            painter.drawRoundedRect(cap, 5.0, 5.0);
            painter.setPen(kInk);
            painter.drawText(cap, Qt::AlignCenter, key);
        }
        corner.rx() += cap.width() + 4.0;
    }
}

void paintMeaning(QPainter& painter, QPointF corner, const QString& meaning) {
    painter.setFont(plainFont(15.0F));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(corner, QSizeF(260.0, kKeyCapSize)), Qt::AlignVCenter, meaning);
}

struct KeyRow {
    QStringList keys;
    const char* meaning;
};

/// Where the meanings begin, from the keys' left.
double keysWidthOf(const std::vector<KeyRow>& rows) {
    double widest = 0.0;
    for (const KeyRow& row : rows) {
        double width = 10.0;
        for (const QString& key : row.keys) {
            width += keyCapWidth(key) + 4.0;
        }
        widest = std::max(widest, width);
    }
    return widest;
}

void paintKeyRows(QPainter& painter, QPointF corner, double pitch, const std::vector<KeyRow>& rows) {
    const double keysWidth = keysWidthOf(rows);
    for (const KeyRow& row : rows) {
        paintKeyCaps(painter, corner, row.keys);
        paintMeaning(painter, corner + QPointF(keysWidth, 0.0), row.meaning);
        corner.ry() += pitch;
    }
}

bool shiftsByHand(const Session& session, const ControlLabels& controls, std::size_t player) {
    return session.options().handling == Handling::Sim && player < session.humanCount() &&
           controls.hasManualGears(player);
}

std::vector<KeyRow> driverKeys(const Session& session, const ControlLabels& controls, std::size_t player) {
    const auto key = [&](Action action) { return controls.of({player, DeviceKind::Keys, action}); };
    std::vector<KeyRow> rows = {{controls.drivingKeys(player), "Drive"}, {{key(Action::Handbrake)}, "Handbrake"}};
    if (shiftsByHand(session, controls, player)) {
        rows.push_back({{key(Action::ShiftDown), key(Action::ShiftUp)}, "Gears"});
    }
    return rows;
}

std::vector<Action> actionsInUse(const Session& session, const ControlLabels& controls) {
    const bool shifts = shiftsByHand(session, controls, 0) || shiftsByHand(session, controls, 1);
    std::vector<Action> actions;
    for (const ActionInfo& info : kActions) {
        if (shifts || (info.action != Action::ShiftUp && info.action != Action::ShiftDown)) {
            actions.push_back(info.action);
        }
    }
    return actions;
}

void paintHelpSheet(QPainter& painter, const QRectF& sheet, const QString& aim, const ControlLabels& controls,
                    const std::vector<Action>& actions) {
    painter.setBrush(faded(kInk, 0.92F));
    painter.drawRoundedRect(sheet, 14.0, 14.0);
    const auto heading = [&](QPointF place, const QString& words, const QColor& colour) {
        painter.setFont(displayFont(18.0F));
        painter.setPen(colour);
        painter.drawText(place, words);
    };
    const auto columnOf = [](std::size_t player) { return 180.0 + 250.0 * static_cast<double>(player); };
    heading({32.0, 44.0}, aim, kGold);
    for (std::size_t player = 0; player < kSeatCount; ++player) {
        heading({columnOf(player), 84.0}, "PLAYER " + QString::number(player + 1), carColour(player));
        painter.setFont(plainFont(13.0F));
        painter.setPen(kMuted);
        painter.drawText(QPointF(columnOf(player), 108.0), "Keys");
        painter.drawText(QPointF(columnOf(player) + kControllerIndent, 108.0), "Controller");
    }
    double y = kFirstHelpRow;
    for (const Action action : actions) {
        paintMeaning(painter, {32.0, y}, infoOf(action).label);
        for (std::size_t player = 0; player < kSeatCount; ++player) {
            const QString wheel = controls.of({player, DeviceKind::Wheel, action});
            paintKeyCaps(painter, {columnOf(player), y}, {controls.of({player, DeviceKind::Keys, action})});
            paintKeyCaps(painter, {columnOf(player) + kControllerIndent, y},
                         {wheel.isEmpty() ? controls.of({player, DeviceKind::Gamepad, action}) : wheel});
        }
        y += kHelpRowPitch;
    }
    paintKeyRows(painter, {columnOf(kSeatCount), kFirstHelpRow}, kHelpRowPitch,
                 {{{"F1"}, "This help"},
                  {{"F3"}, "Road normals"},
                  {{"F4"}, "Road segments"},
                  {{"F5"}, "Forces"},
                  {{"F6"}, "Collision shapes"},
                  {{"Drag"}, "Turn an orbit"},
                  {{"Ctrl", "Q"}, "Quit"}});
}

} // namespace

void drawHelp(HudLayer& layer, const Session& session, const ControlLabels& controls) {
    const std::vector<Action> actions = actionsInUse(session, controls);
    const glm::vec2 size(920.0, kFirstHelpRow + 24.0 + kHelpRowPitch * static_cast<double>(actions.size()));
    const QString aim = presentationOf(session).goal(session);
    layer.draw(layer.picture("help " + aim + QString::number(actions.size()) + controls.signature(), size,
                             [&](QPainter& painter) {
                                 paintHelpSheet(painter, {0.0, 0.0, size.x, size.y}, aim, controls, actions);
                             }),
               layer.size() / 2.0F);
}

void drawFirstHints(HudLayer& layer, const Session& session, const std::vector<std::size_t>& cars,
                    const ControlLabels& controls, float opacity) {
    const QColor tint = faded(Qt::white, opacity);
    for (const std::size_t player : cars) {
        if (session.isRobot(player) || player >= PlayerControls().size()) {
            continue;
        }
        const std::vector<KeyRow> rows = driverKeys(session, controls, player);
        const glm::vec2 size(keysWidthOf(rows) + 110.0, 16.0 + kHintRowPitch * static_cast<double>(rows.size()));
        const QString name = QString("keys %1 %2").arg(player).arg(rows.size()) + controls.signature();
        const Picture keys = layer.picture(name, size, [&](QPainter& painter) {
            painter.setBrush(kPanelColour);
            painter.setPen(QPen(carColour(player), 2.0));
            painter.drawRoundedRect(QRectF(1.0, 1.0, size.x - 2.0, size.y - 2.0), 10.0, 10.0);
            paintKeyRows(painter, {12.0, 11.0}, kHintRowPitch, rows);
        });
        const float side = sitsOnTheRight(player) ? 1.0F : 0.0F;
        layer.draw(keys, {glm::mix(20.0F, layer.size().x - 20.0F, side), layer.size().y - 196.0F},
                   {{side, 1.0F}, tint});
    }
    const glm::vec2 foot(layer.size().x / 2.0F, layer.size().y);
    const QString goal = presentationOf(session).goal(session);
    // On a plate, since the grid's white lines run under the words.
    const glm::vec2 size(std::max(QFontMetricsF(displayFont(18.0F)).horizontalAdvance(goal) + 50.0, 320.0), 52.0);
    const Picture plate = layer.picture("goal " + goal, size, [&](QPainter& painter) {
        painter.setBrush(kPanelColour);
        painter.drawPolygon(slanted(QRectF(0.0, 0.0, size.x, size.y)));
    });
    layer.draw(plate, foot - glm::vec2(0.0F, 34.0F), {kMiddle, tint});
    layer.text(goal, 18.0F, foot - glm::vec2(0.0F, 44.0F), {kMiddle, tint});
    const QString camera = controls.key(Action::Camera);
    layer.text("F1 help     " + (camera.isEmpty() ? camera : camera + " camera     ") + "Esc stop", 14.0F,
               foot - glm::vec2(0.0F, 21.0F), {kMiddle, faded(kGold, opacity)});
}

} // namespace camber
