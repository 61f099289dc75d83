#include "game/view/hud/race_board.hpp"

#include "game/view/hud/scoreboard.hpp"
#include "game/view/hud/style.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t kOrderRows = 5; ///< The car's own, and those nearest to it.
constexpr float kOrderWidth = 230.0F;
constexpr float kOrderPitch = 27.0F;

/// In the corner that the car's dial leaves free.
void drawOrder(HudLayer& layer, const Session& session, std::size_t own) {
    const Race& race = session.race();
    const std::vector<std::size_t> order = runningOrder(race);
    const std::size_t ownRank = race.position(own) - 1;
    const std::size_t rows = std::min(kOrderRows, order.size());
    const std::size_t first = std::min(ownRank - std::min(ownRank, rows / 2), order.size() - rows);
    glm::vec2 place(sitsOnTheRight(own) ? 20.0F : layer.size().x - 20.0F - kOrderWidth,
                    layer.size().y - 32.0F - kOrderPitch * static_cast<float>(rows - 1));

    const glm::vec2 head = place + glm::vec2(0.0F, -46.0F);
    layer.panel({150.0F, 58.0F}, head, kMiddleLeft);
    layer.text(QString::number(ownRank + 1), 44.0F, head + glm::vec2(88.0F, 0.0F), {kMiddleRight, kGold});
    layer.text("/ " + QString::number(order.size()), 19.0F, head + glm::vec2(84.0F, 9.0F), {kMiddleLeft});

    for (std::size_t rank = first; rank < first + rows; ++rank) {
        const std::size_t car = order[rank];
        const QColor colour = car == own ? kGold : QColor(Qt::white);
        layer.panel({kOrderWidth, kOrderPitch - 3.0F}, place, kMiddleLeft);
        layer.text(QString::number(rank + 1), 15.0F, place + glm::vec2(34.0F, 0.0F), {kMiddleRight, colour});
        layer.dot(place + glm::vec2(45.0F, 0.0F), 6.0F, carColour(car));
        layer.text(playerName(session, car), 15.0F, place + glm::vec2(56.0F, 0.0F), {kMiddleLeft, colour});
        const auto [ahead, behind] = std::minmax(rank, ownRank);
        const double gap = race.log().gapAcross(std::span(order).subspan(ahead, behind - ahead + 1));
        if (gap != 0.0) {
            layer.digits(QString::asprintf("%+.1f", rank < ownRank ? -gap : gap), 15.0F,
                         place + glm::vec2(kOrderWidth - 10.0F, 0.0F), {kMiddleRight, kMuted});
        }
        place.y += kOrderPitch;
    }
}

} // namespace

std::vector<std::size_t> runningOrder(const Race& race) {
    std::vector<std::size_t> order(race.world().carCount());
    for (std::size_t car = 0; car < order.size(); ++car) {
        order[race.position(car) - 1] = car;
    }
    return order;
}

void drawRaceBoard(HudLayer& layer, const Session& session, std::size_t car) {
    drawLapAndSectorTimes(layer, session, car);
    drawOrder(layer, session, car);
}

} // namespace camber
