#include "game/view/hud/banners.hpp"

#include "game/view/hud/results.hpp"
#include "game/view/hud/style.hpp"
#include "game/view/play/presentation.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr int kCountLights = 5;
constexpr int kLongestCount = 3; ///< Characters, as in "GO!".

/// On a solid plate, to be read against a gantry, a sky or snow.
void drawCountPlate(HudLayer& layer, glm::vec2 middle, const Race& race) {
    const glm::vec2 size(190.0F, 124.0F);
    const Picture plate = layer.picture("count plate", size, [&](QPainter& painter) {
        painter.setBrush(faded(kInk, 0.94F));
        painter.setPen(QPen(faded(kMuted, 0.7F), 2.0));
        painter.drawRoundedRect(QRectF(1.0, 1.0, size.x - 2.0, size.y - 2.0), 16.0, 16.0);
    });
    layer.draw(plate, middle - glm::vec2(0.0F, 16.0F));
    for (int light = 0; light < kCountLights; ++light) {
        const double share = static_cast<double>(light) / kCountLights;
        const bool isOn = race.countdown() <= (1.0 - share) * race.settings().countdownSeconds;
        const QColor held = isOn ? QColor(255, 36, 36) : kInk.lighter(220);
        layer.dot(middle + glm::vec2(32.0F * static_cast<float>(light) - 64.0F, -54.0F), 12.0F,
                  race.phase() == RacePhase::Countdown ? held : kGood);
    }
}

} // namespace

void drawBanner(HudLayer& layer, const Banner& banner, const Session& session, const ControlLabels& controls) {
    if (banner.title.isEmpty()) {
        return;
    }
    const float age = static_cast<float>(session.seconds() - banner.shownAt);
    const float arriving = std::max(1.0F - age / 0.18F, 0.0F);
    const bool isCount = banner.detail.isEmpty() && banner.title.size() <= kLongestCount;
    // The count keeps clear of the gantry, at the very top unless two cars' score is there.
    const float countHeight = presentationOf(session).sharesViewport ? 178.0F : 98.0F;
    const glm::vec2 place(layer.size().x / 2.0F, isCount ? countHeight : 162.0F);
    if (isCount) {
        drawCountPlate(layer, place, session.race());
    } else {
        layer.panel({banner.title.size() > 9 ? 720.0F : 440.0F, banner.detail.isEmpty() ? 76.0F : 116.0F},
                    place - glm::vec2(0.0F, 38.0F), {0.5F, 0.0F});
    }
    layer.text(banner.title, isCount ? 72.0F : 56.0F, place,
               {kMiddle, faded(banner.colour, 1.0F - arriving), 0.0F, 1.0F + 0.7F * arriving * arriving});
    layer.text(banner.detail, 23.0F, place + glm::vec2(0.0F, 52.0F));
    if (session.secondsOver()) {
        layer.text(afterRaceHint(controls), 20.0F, place + glm::vec2(0.0F, 106.0F), {kMiddle, kGold});
    }
}

} // namespace camber
