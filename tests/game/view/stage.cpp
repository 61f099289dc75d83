#include "tests/game/view/stage.hpp"

#include "game/view/hud/style.hpp"

#include <QProcess>
#include <QTest>
#include <QWidget>
#include <fmt/format.h>

namespace camber::test {

TrackPtr straightRoad(double width, std::string_view surface) {
    return roadFrom(fmt::format("closed: no\nwidth: {}\nsurface: {}\n0 0\n0 1000\n0 2000\n", width, surface));
}

bool play(Game& game, double seconds, const PlayerControls& controls, const std::function<bool()>& done) {
    for (int frame = 0; frame < seconds * 60.0; ++frame) {
        game.advance(1.0 / 60.0, controls, kAspect);
        if (done && done()) {
            return true;
        }
    }
    return false;
}

const Scene& sceneOf(Game& game) {
    Overlays none;
    HudLayer layer;
    layer.begin({160.0F, 90.0F}, 0.125F);
    return game.compose(none, layer);
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

void showOnScreen(QWidget& widget) {
    widget.setGeometry(0, 0, 480, 300);
    widget.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget, 120'000));
    widget.activateWindow();
    ASSERT_TRUE(eventually([&] { return widget.isActiveWindow(); }));
}

void xdotool(const QString& words) {
    ASSERT_EQ(QProcess::execute("xdotool", words.split(' ')), 0);
}

void dragMouse(const QWidget& widget, int button, QPoint by) {
    const QPoint from = widget.mapToGlobal(widget.rect().center());
    const QPoint to = from + by;
    xdotool(QString::asprintf("mousemove %d %d mousedown %d mousemove %d %d mouseup %d", from.x(), from.y(), button,
                              to.x(), to.y(), button));
}

void clickAt(const QWidget& widget, QPointF place) {
    const QPoint global = widget.mapToGlobal(place.toPoint());
    xdotool(QString::asprintf("mousemove %d %d click 1", global.x(), global.y()));
}

int pixelsChanged(const QImage& before, const QImage& after) {
    int changed = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const QRgb one = before.pixel(x, y);
            const QRgb other = after.pixel(x, y);
            const int difference = std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                   std::abs(qBlue(one) - qBlue(other));
            changed += difference > 90 ? 1 : 0;
        }
    }
    return changed;
}

void expectEachHalfToShowItsCar(const QImage& picture) {
    for (const std::size_t car : {0, 1}) {
        const QRect half = viewportArea(car, 2, picture.size());
        int painted = 0;
        for (int y = half.center().y(); y < half.bottom(); ++y) {
            const QColor pixel = picture.pixelColor(half.center().x() + 6, y);
            painted += pixel.hsvSaturation() > 170 && std::abs(pixel.hue() - carColour(car).hue()) < 15 ? 1 : 0;
        }
        EXPECT_GT(painted, 3) << "the paint of car " << car;
    }
}

} // namespace camber::test
