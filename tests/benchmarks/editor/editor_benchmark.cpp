// How quickly the editor answers the hand. It needs a display:
//   xvfb-run -a -s "-screen 0 1600x1000x24" editor_benchmark [SHARED_DIR]
// The peer is the plainest editor there could be: Qt strokes one wide path through the same road's rows.
// A drag rebuilds a long road at a lower level, so the peer is given that level too. Exits 1 if a target is missed.

#include "editor/app/main_window.hpp"
#include "game/view/track_view.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <QApplication>
#include <QPainter>
#include <QTest>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numbers>

namespace camber::editor {
namespace {

// The targets, in milliseconds. A drag must also beat the peer.
constexpr double kCircuitDragTarget = 8.0;
constexpr double kLongTrackDragTarget = 33.0;
constexpr double kDriveStartTarget = 200.0;

const char* verdict(bool met) {
    return met ? "met" : "MISSED";
}

/// A lap that winds in and out, with corners about 40 m apart.
Layout windingLap(int cornerCount) {
    Layout layout;
    for (int index = 0; index < cornerCount; ++index) {
        const double angle = 2.0 * std::numbers::pi * index / cornerCount;
        const double radius = 5.0 * cornerCount * (1.0 + 0.15 * std::sin(7.0 * angle)) + 14.0 * std::sin(0.7 * index);
        layout.corners.push_back(
            {.position = {radius * std::cos(angle), 10.0 * std::sin(3.0 * angle), radius * std::sin(angle)}});
    }
    return layout;
}

/// Milliseconds for one run.
struct Timing {
    double median = 0.0;
    double slow = 0.0;      ///< The 95th percentile.
    double processor = 0.0; ///< The mean, over all threads: what is left when a busy machine's waits are taken out.
};

Timing timingOf(int count, const std::function<void(int)>& run) {
    std::vector<double> times;
    std::clock_t ticks = 0;
    for (int index = 0; index < count; ++index) {
        QElapsedTimer timer;
        timer.start();
        ticks -= std::clock();
        run(index);
        ticks += std::clock();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return {times[count / 2], times[count * 95 / 100], 1e3 * static_cast<double>(ticks) / CLOCKS_PER_SEC / count};
}

double peerMilliseconds(const Layout& layout, const Track& dragged, const PlanCamera& camera) {
    constexpr int kRuns = 21;
    QImage image(camera.size.toSize(), QImage::Format_RGB32);
    return timingOf(kRuns,
                    [&](int) {
                        const BuiltRoad road(layout, {.level = dragged.level, .roadOnly = true});
                        if (!road.exists() || road.track().rowCount() != dragged.rowCount()) {
                            throw Error("the peer does not have the editor's rows");
                        }
                        QPolygonF line;
                        for (std::size_t row = 0; row < road.track().rowCount(); ++row) {
                            line.append(camera.pixelOf(road.centre(row)));
                        }
                        image.fill(Qt::white);
                        QPainter painter(&image);
                        painter.setRenderHint(QPainter::Antialiasing);
                        painter.setPen(QPen(Qt::gray, std::max(layout.width * camera.scale, 6.0)));
                        painter.drawPolyline(line);
                    })
        .median;
}

/// From a mouse move to the plan's finished pixels: the edit, its undo step, the road, every panel's update and the
/// painting. Handing the window to the display is left out, as that costs the same for any program.
bool measureDrag(MainWindow& window, const std::string& name, double target) {
    constexpr int kMoves = 200;
    PlanView& plan = window.workspace().plan();
    const QPointF start = plan.camera().pixelOf(window.document().layout().corners[5].position);
    const auto send = [&](QEvent::Type type, const QPointF& pixel) {
        QMouseEvent event(type, pixel, plan.mapToGlobal(pixel), Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(&plan, &event);
    };
    QImage frame(plan.size(), QImage::Format_RGB32);
    send(QEvent::MouseButtonPress, start);
    send(QEvent::MouseMove, start + QPointF(9.0, 0.0));
    const Timing drag = timingOf(kMoves, [&](int move) {
        send(QEvent::MouseMove,
             start + std::min(20.0 * plan.camera().scale, 20.0) * QPointF(std::cos(move / 9.0), std::sin(move / 9.0)));
        plan.render(&frame);
    });
    send(QEvent::MouseButtonRelease, start);
    if (!window.document().isModified() || !window.document().road().exists()) {
        throw Error("the drag did not reshape the road");
    }
    const Track& dragged = window.document().road().track();
    const double peer = peerMilliseconds(window.document().layout(), dragged, plan.camera());
    const bool met = drag.median < target && drag.median < peer;
    fmt::print("drag, {}, {} rows at level {}: median {:.2f} ms, 95% {:.2f} ms, processor {:.2f} ms; peer {:.2f} ms; "
               "{:.1f} times as fast; under {} ms and the peer: {}\n",
               name, dragged.rowCount(), dragged.level, drag.median, drag.slow, drag.processor, peer,
               peer / drag.median, target, verdict(met));
    window.document().history().undo();
    return met;
}

bool measureDriveStart(MainWindow& window, const std::string& name) {
    bool allMet = true;
    TrackView& view = *window.workspace().scene().view();
    for (const char* round : {"first time", "second time", "third time"}) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        bool shown = false;
        // Pressing the key runs the event loop, so the first frame may come and go within that call.
        const auto report = [&] {
            shown = view.isDriving();
            const double elapsed = static_cast<double>(timer.elapsed());
            const bool met = elapsed < kDriveStartTarget;
            allMet = allMet && met;
            fmt::print("Ctrl+R to first frame, {}, {}: {} ms, processor {} ms; under {} ms: {}\n", name, round, elapsed,
                       1000 * (std::clock() - start) / CLOCKS_PER_SEC, kDriveStartTarget, verdict(met));
        };
        QObject::connect(&view, &QOpenGLWidget::frameSwapped, &view, report, Qt::SingleShotConnection);
        QTest::keyClick(window.windowHandle(), Qt::Key_R, Qt::ControlModifier);
        if (!QTest::qWaitFor([&] { return shown; }, 20'000)) {
            throw Error("the drive did not start");
        }
        QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        QTest::qWait(1000);
    }
    return allMet;
}

/// Like the two above, true if every target is met.
bool measure(MainWindow& window, const std::string& name, const Layout& layout, double dragTarget, bool drives) {
    window.document().reset(layout);
    // Once the robot has its plan, all that is left in the background can be cancelled, as after any edit.
    std::ignore = QTest::qWaitFor([&] { return !window.review().robot().rowSpeeds.empty(); }, 30'000);
    QTest::qWait(1000);
    const bool started = !drives || measureDriveStart(window, name);
    const bool whole = measureDrag(window, name + ", whole", dragTarget);
    window.workspace().plan().lookAt(layout.corners[5].position);
    const bool closeUp = measureDrag(window, name + ", close up", dragTarget);
    return started && whole && closeUp;
}

} // namespace
} // namespace camber::editor

int main(int argc, char** argv) {
    using namespace camber;
    const std::filesystem::path shared = argc > 1 ? argv[1] : "";
    TrackView::requestOpenGl();
    const QApplication application(argc, argv);
    setDataFolder(test::buildPath("share/camber"));
    const test::Sandbox home;
    editor::MainWindow window({home.path("editor.json"), home.path("autosave")});
    window.show();
    window.activateWindow();
    try {
        if (!QTest::qWaitForWindowActive(&window)) {
            throw Error("the window did not open");
        }
        const bool circuit =
            editor::measure(window, shared.empty() ? "100 corners" : "Spa",
                            shared.empty() ? editor::windingLap(100) : readData(shared / "circuits/Spa.data").layout,
                            editor::kCircuitDragTarget, true);
        const bool longTrack =
            editor::measure(window, "10,000 corners", editor::windingLap(10'000), editor::kLongTrackDragTarget, false);
        return circuit && longTrack ? 0 : 1;
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", describe(error));
        return 1;
    }
}
