#include "game/view/hud/hud.hpp"

#include "course/constants.hpp"
#include "game/view/hud/banners.hpp"
#include "game/view/hud/dial.hpp"
#include "game/view/hud/help.hpp"
#include "game/view/hud/results.hpp"
#include "game/view/play/presentation.hpp"

#include <QPainter>
#include <QUuid>

namespace camber {
namespace {

constexpr QRectF kMapBox(0.0, 0.0, 200.0, 160.0);
constexpr float kHudMargin = 20.0F;
constexpr double kHintSeconds = 7.0;
constexpr float kOwnTagRange = 60.0F;   ///< m; nearer than this, the car that a camera follows is plain to see.
constexpr float kRobotTagRange = 25.0F; ///< m; likewise.
/// From the start, until a car on the front row has passed under the gantry, which the map would lie across.
constexpr double kMapDelaySeconds = 2.5;

void drawLimiter(HudLayer& layer, glm::vec2 place, double metresASecond) {
    layer.panel({190.0F, 32.0F}, place, kMiddle);
    layer.text(QString("PIT LIMITER %1").arg(qRound(kKmhPerMetreASecond * metresASecond)), 18.0F, place,
               {kMiddle, kGold});
}

} // namespace

Hud::Hud(const Track& track)
    : plan_(track, kMapBox.adjusted(16.0, 16.0, -16.0, -16.0)), mapName_(QUuid::createUuid().toString()) {}

void Hud::notify(const QString& words, const QColor& colour, double until) {
    notice_ = words;
    noticeColour_ = colour;
    noticeEnds_ = until;
}

void Hud::drawMap(HudLayer& layer, const Session& session, std::size_t own) const {
    const float opacity =
        session.options().countdown ? static_cast<float>(2.0 * (session.race().seconds() - kMapDelaySeconds)) : 1.0F;
    if (opacity <= 0.0F) {
        return;
    }
    const glm::vec2 size(kMapBox.width(), kMapBox.height());
    const glm::vec2 corner(layer.size().x - kHudMargin - size.x, kHudMargin);
    const Picture map = layer.picture(mapName_, size, [&](QPainter& painter) {
        painter.setBrush(faded(kPanelColour, 0.8F));
        painter.drawRoundedRect(kMapBox, 14.0, 14.0);
        plan_.paint(painter, 4.0);
    });
    layer.draw(map, corner, {kTopLeft, faded(Qt::white, opacity)});
    const auto mark = [&](const Pose& pose, float radius, const QColor& colour) {
        const QPointF place = plan_.place(pose.position);
        layer.dot(corner + glm::clamp(glm::vec2(place.x(), place.y()), glm::vec2(0.0F), size), radius,
                  faded(colour, opacity));
    };
    if (const std::optional<Pose> ghost = session.ghost()) {
        mark(*ghost, 4.5F, kMuted);
    }
    // One's own dot is on top. Of two it is the smaller, so as not to hide the other; in a crowd it is the largest.
    const bool isCrowd = session.cars().size() > 2;
    for (std::size_t car = 0; car < session.cars().size(); ++car) {
        if (car != own) {
            mark(session.cars()[car].pose, isCrowd ? 4.5F : 7.0F, carColour(car));
        }
    }
    mark(session.cars()[own].pose, isCrowd ? 7.0F : 5.5F, carColour(own));
}

void Hud::drawNotice(HudLayer& layer, double seconds) const {
    if (seconds >= noticeEnds_) {
        return;
    }
    const QRectF room(0.0, 0.0, 680.0, 120.0);
    const Picture words = layer.picture("notice " + notice_, {room.width(), room.height()}, [&](QPainter& painter) {
        constexpr int kFlags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
        const QRectF inside = room.adjusted(16.0, 8.0, -16.0, -8.0);
        painter.setFont(plainFont(17.0F));
        painter.setBrush(faded(kInk, 0.88F));
        painter.setPen(noticeColour_);
        painter.drawRoundedRect(painter.boundingRect(inside, kFlags, notice_).adjusted(-15.0, -7.0, 15.0, 7.0), 9.0,
                                9.0);
        painter.drawText(inside, kFlags, notice_);
    });
    const QColor tint = faded(Qt::white, static_cast<float>(4.0 * (noticeEnds_ - seconds)));
    layer.draw(words, {layer.size().x / 2.0F, layer.size().y - 78.0F}, {{0.5F, 1.0F}, tint});
}

void Hud::drawInstruments(HudLayer& layer, const Session& session, const Viewport& viewport) const {
    presentationOf(session).drawScoreboard(layer, session, viewport.cars.front());
    drawMap(layer, session, viewport.cars.front());
    const float inset = kHudMargin + kDialRadius;
    for (const std::size_t car : viewport.cars) {
        const float x = sitsOnTheRight(car) ? layer.size().x - inset : inset;
        drawDial(layer, {x, layer.size().y - inset}, session.cars()[car], session.carSpec().engine, carColour(car));
        if (const std::optional<double> limit = session.race().standing(car).speedLimit) {
            drawLimiter(layer, {x, layer.size().y - inset - kDialRadius - 24.0F}, *limit);
        }
    }
    if (session.options().countdown && session.seconds() < kHintSeconds) {
        drawFirstHints(layer, session, viewport.cars, controls_, static_cast<float>(kHintSeconds - session.seconds()));
    }
}

void Hud::draw(HudLayer& layer, const Session& session, const Viewport& viewport) const {
    if (!showsResults(session)) {
        drawInstruments(layer, session, viewport);
    }
    drawNotice(layer, session.seconds());
    if (showsHelp_) {
        drawHelp(layer, session, controls_);
    } else if (showsResults(session)) {
        drawResults(layer, session, controls_);
    } else {
        drawBanner(layer, viewport.announcer.banner(), session, controls_);
    }
}

void drawCarTags(HudLayer& layer, const Session& session, const Viewport& viewport) {
    const Viewpoint viewpoint = viewport.cameras.viewpoint();
    const Projection projection(viewpoint, layer.size());
    const Picture pointer = layer.picture("tag", {28.0F, 34.0F}, [](QPainter& painter) {
        painter.setPen(QPen(kInk, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{2.0, 2.0}, {26.0, 2.0}, {26.0, 22.0}, {14.0, 32.0}, {2.0, 22.0}}));
    });
    for (std::size_t car = 0; car < session.cars().size(); ++car) {
        // On the grid the camera starts far back, where a robot's tag would be one more thing to read.
        const bool isUntagged = !presentationOf(session).tagsRobots || session.race().phase() == RacePhase::Countdown;
        if (session.isRobot(car) && isUntagged) {
            continue;
        }
        const glm::vec3 above = glm::vec3(session.cars()[car].pose.position) + viewpoint.screenUp() * 1.25F;
        const float nearest =
            viewport.cameras.followsOnly(car) ? kOwnTagRange : (session.isRobot(car) ? kRobotTagRange : 0.0F);
        const std::optional<glm::vec2> tip = projection.toScreen(above);
        if (tip && glm::distance(above, viewpoint.eye) > nearest) {
            layer.draw(pointer, *tip, {{0.5F, 1.0F}, carColour(car)});
            layer.text(session.isRobot(car) ? "R" : QString::number(car + 1), 16.0F, *tip - glm::vec2(0.5F, 20.0F));
        }
    }
}

} // namespace camber
