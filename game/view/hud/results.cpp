#include "game/view/hud/results.hpp"

#include "game/race/lap_time.hpp"
#include "game/race/race_order.hpp"
#include "game/view/hud/race_board.hpp"
#include "game/view/hud/scoreboard.hpp"
#include "game/view/hud/style.hpp"
#include "game/view/play/presentation.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr double kFlagSeconds = 2.0; ///< From the last player's finish to the table.
constexpr int kLongestCarName = 14;

struct ResultColumn {
    float x;
    bool isWords; ///< These start at x, and figures end there.
};

constexpr std::array<ResultColumn, 5> kResultColumns = {
    {{56.0F, false}, {88.0F, true}, {240.0F, true}, {530.0F, false}, {690.0F, false}}};

void drawResultRow(HudLayer& layer, glm::vec2 place, const std::array<QString, kResultColumns.size()>& cells,
                   float height, const QColor& colour) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        layer.text(cells[cell], height, place + glm::vec2(kResultColumns[cell].x, 0.0F),
                   {kResultColumns[cell].isWords ? kMiddleLeft : kMiddleRight, colour});
    }
}

} // namespace

QString ordinalOf(std::size_t position) {
    constexpr std::array<const char*, 4> kEndings = {"TH", "ST", "ND", "RD"};
    const bool endsInTh = position / 10 == 1 || position % 10 >= kEndings.size();
    return QString::number(position) + kEndings[endsInTh ? 0 : position % 10];
}

QString resultOf(const Session& session, std::size_t car) {
    const Race& race = session.race();
    const Standing& standing = race.standing(car);
    if (!standing.finished) {
        return session.track().closed ? "on lap " + QString::number(standing.laps.size() + 1) : QString("racing");
    }
    const std::size_t first = runningOrder(race).front();
    const double behind = raceSecondsOf(standing) - raceSecondsOf(race.standing(first));
    return (hasCutALap(standing) ? "cut  " : "") + (car == first
                                                        ? QString::fromStdString(formatLapTime(raceSecondsOf(standing)))
                                                        : QString::asprintf("%+.2f", behind));
}

QString afterRaceHint(const ControlLabels& controls) {
    const QString replay = controls.key(Action::Replay);
    return "Enter: race again      " + (replay.isEmpty() ? replay : replay + ": replay      ") + "Esc: leave";
}

bool showsResults(const Session& session) {
    return presentationOf(session).hasResultsTable && session.secondsOver().value_or(0.0) > kFlagSeconds;
}

void drawResults(HudLayer& layer, const Session& session, const ControlLabels& controls) {
    const Race& race = session.race();
    const std::vector<std::size_t> order = runningOrder(race);
    const float pitch = std::min(34.0F, 480.0F / static_cast<float>(order.size()));
    const glm::vec2 size(720.0F, 160.0F + pitch * static_cast<float>(order.size()));
    const glm::vec2 corner = (layer.size() - size) / 2.0F;
    const Picture sheet = layer.picture("results " + QString::number(order.size()), size, [&](QPainter& painter) {
        painter.setBrush(faded(kInk, 0.88F));
        painter.drawRoundedRect(QRectF(0.0, 0.0, size.x, size.y), 14.0, 14.0);
        for (std::size_t row = 0; row < order.size(); row += 2) {
            const double top = 86.0 + pitch * (static_cast<double>(row) + 0.5);
            painter.fillRect(QRectF(16.0, top, size.x - 32.0, pitch), faded(kMuted, 0.1F));
        }
    });
    layer.draw(sheet, corner, {kTopLeft});
    const std::optional<std::size_t> winner = race.winner();
    layer.text(winner ? playerName(session, *winner) + " WINS" : QString("RESULTS"), 36.0F,
               corner + glm::vec2(size.x / 2.0F, 40.0F), {kMiddle, kGold});

    glm::vec2 place = corner + glm::vec2(0.0F, 86.0F);
    drawResultRow(layer, place, {"", "DRIVER", "CAR", "BEST LAP", "TIME"}, 13.0F, kMuted);
    for (const std::size_t car : order) {
        place.y += pitch;
        const std::optional<double> best = race.standing(car).bestLapSeconds();
        layer.dot(place + glm::vec2(72.0F, 0.0F), 6.0F, carColour(car));
        drawResultRow(layer, place,
                      {QString::number(race.position(car)), playerName(session, car),
                       QString::fromStdString(race.world().setup(car).spec.name).left(kLongestCarName),
                       best ? formatLapTime(*best).c_str() : "-", resultOf(session, car)},
                      18.0F, static_cast<int>(car) < session.options().players ? kGold : QColor(Qt::white));
    }
    layer.text(afterRaceHint(controls), 17.0F, corner + glm::vec2(size.x / 2.0F, size.y - 28.0F), {kMiddle, kMuted});
}

} // namespace camber
