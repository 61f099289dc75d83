// How quickly the editor answers the hand. It needs a display:
//   xvfb-run -a -s "-screen 0 1600x1000x24" editor_benchmark [SHARED_DIR]
// The peer is the plainest editor there could be: Qt strokes one wide path through the same road's rows.
// A drag rebuilds a long road at a lower level, so the peer is given that level too. Exits 1 if a target is missed.
// On land, the same drag is held to its cost in the sky.

#include "editor/app/main_window.hpp"
#include "editor/document/cure_job.hpp"
#include "game/view/track_view.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <QApplication>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numbers>
#include <numeric>

namespace camber::editor {
namespace {

// The targets, in milliseconds. A drag must also beat the peer.
constexpr double kCircuitDragTarget = 8.0;
constexpr double kLongTrackDragTarget = 33.0;
constexpr double kDriveStartTarget = 200.0;
constexpr double kCurePauseTarget = 100.0;
/// A drag's time on land, over its time in the sky.
constexpr double kLandDragRatioTarget = 2.0;

constexpr int kMoves = 200;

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
    double slow = 0.0; ///< The 95th percentile.
    double mean = 0.0;
    double processor = 0.0; ///< The mean, over all threads: what is left when a busy machine's waits are taken out.
};

/// `between` follows each run, and is not timed.
Timing timingOf(
    int count, const std::function<void(int)>& run, const std::function<void()>& between = [] {}) {
    std::vector<double> times;
    std::clock_t ticks = 0;
    for (int index = 0; index < count; ++index) {
        QElapsedTimer timer;
        timer.start();
        ticks -= std::clock();
        run(index);
        ticks += std::clock();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        between();
    }
    std::sort(times.begin(), times.end());
    return {times[count / 2], times[count * 95 / 100], std::accumulate(times.begin(), times.end(), 0.0) / count,
            1e3 * static_cast<double>(ticks) / CLOCKS_PER_SEC / count};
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

/// Drags a corner round in circles. A run is one move of the mouse, and then `show`.
Timing timingOfDrag(
    MainWindow& window, const std::function<void()>& show, const std::function<void()>& between = [] {}) {
    PlanView& plan = window.workspace().plan();
    const QPointF start = plan.camera().pixelOf(window.document().layout().corners[5].position);
    const auto send = [&](QEvent::Type type, const QPointF& pixel) {
        QMouseEvent event(type, pixel, plan.mapToGlobal(pixel), Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(&plan, &event);
    };
    send(QEvent::MouseButtonPress, start);
    send(QEvent::MouseMove, start + QPointF(9.0, 0.0));
    const auto moveAndShow = [&](int move) {
        send(QEvent::MouseMove,
             start + std::min(20.0 * plan.camera().scale, 20.0) * QPointF(std::cos(move / 9.0), std::sin(move / 9.0)));
        show();
    };
    const Timing drag = timingOf(kMoves, moveAndShow, between);
    send(QEvent::MouseButtonRelease, start);
    if (!window.document().isModified() || !window.document().road().exists()) {
        throw Error("the drag did not reshape the road");
    }
    return drag;
}

/// From a mouse move to the plan's finished pixels: the edit, its undo step, the road, every panel's update and the
/// painting. Handing the window to the display is left out, as that costs the same for any program.
void measureDrag(MainWindow& window, const std::string& name, double target, test::Targets& targets) {
    PlanView& plan = window.workspace().plan();
    QImage frame(plan.size(), QImage::Format_RGB32);
    const Timing drag = timingOfDrag(window, [&] { plan.render(&frame); });
    const Track& dragged = window.document().road().track();
    const double peer = peerMilliseconds(window.document().layout(), dragged, plan.camera());
    fmt::print("drag, {}, {} rows at level {}: median {:.2f} ms, 95% {:.2f} ms, processor {:.2f} ms; peer {:.2f} ms; "
               "{:.1f} times as fast\n",
               name, dragged.rowCount(), dragged.level, drag.median, drag.slow, drag.processor, peer,
               peer / drag.median);
    targets.report(drag.median < target, fmt::format("under {} ms", target));
    targets.report(drag.median < peer, "faster than the peer");
    window.document().history().undo();
}

void measureDriveStart(MainWindow& window, const std::string& name, test::Targets& targets) {
    TrackView& view = *window.workspace().scene().view();
    for (const char* round : {"first time", "second time", "third time"}) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        bool shown = false;
        // Pressing the key runs the event loop, so the first frame may come and go within that call.
        const auto report = [&] {
            if (!view.isDriving() || std::exchange(shown, true)) {
                return;
            }
            const double elapsed = static_cast<double>(timer.elapsed());
            fmt::print("Ctrl+R to first frame, {}, {}: {} ms, processor {} ms\n", name, round, elapsed,
                       1000 * (std::clock() - start) / CLOCKS_PER_SEC);
            targets.report(elapsed < kDriveStartTarget, fmt::format("under {} ms", kDriveStartTarget));
        };
        const QObject listener;
        QObject::connect(&view, &QOpenGLWidget::frameSwapped, &listener, report);
        QTest::keyClick(window.windowHandle(), Qt::Key_R, Qt::ControlModifier);
        // qWaitFor() would sleep between its looks, and add that to the time.
        while (!shown && timer.elapsed() < 20'000) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        if (!shown) {
            throw Error("the drive did not start");
        }
        QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        QTest::qWait(1000);
    }
}

void openAndSettle(MainWindow& window, const Layout& layout) {
    window.document().reset(layout);
    // Once the robot has its plan, all that is left in the background can be cancelled, as after any edit.
    std::ignore = QTest::qWaitFor([&] { return !window.review().robot().rowSpeeds.empty(); }, 30'000);
    QTest::qWait(1000);
}

/// From a problem's button to the changed track, and the longest that the window is deaf meanwhile.
void measureCure(MainWindow& window, const std::string& name, const Layout& layout, const std::string& code,
                 test::Targets& targets) {
    openAndSettle(window, layout);
    const std::vector<Problem>& problems = window.review().problems();
    const auto problem = std::ranges::find(problems, code, &Problem::code);
    if (problem == problems.end()) {
        throw Error("the track has no " + code + " to cure");
    }
    CureJob job(window.document());
    const QSignalSpy failures(&job, &CureJob::failed);
    QElapsedTimer whole;
    QElapsedTimer pause;
    whole.start();
    pause.start();
    qint64 longest = 0;
    job.start(*problem);
    while (!window.document().isModified() && failures.empty()) {
        QTest::qWait(1);
        longest = std::max(longest, pause.restart());
    }
    fmt::print("cure of {}, {}: {} ms, with a longest pause of {} ms\n", code, name, whole.elapsed(), longest);
    targets.report(failures.empty() && static_cast<double>(longest) < kCurePauseTarget,
                   fmt::format("cured, with no pause of {} ms", kCurePauseTarget));
}

void measureCures(MainWindow& window, const std::string& name, const Layout& layout, test::Targets& targets) {
    // Where OpenGL is in software, its frames would be the longest pauses, cure or no cure.
    window.workspace().scene().hide();
    Layout steep = layout;
    steep.corners[5].position.y += 60.0;
    measureCure(window, name, steep, "slope", targets);
    Layout blocked = layout;
    blocked.objects.push_back({.model = "chalet", .position = flattened(layout.corners[5].position)});
    measureCure(window, name, blocked, "object-on-road", targets);
    window.workspace().scene().show();
}

void measureDrags(MainWindow& window, const std::string& name, double target, test::Targets& targets) {
    measureDrag(window, name + ", whole", target, targets);
    window.workspace().plan().lookAt(window.document().layout().corners[5].position);
    measureDrag(window, name + ", close up", target, targets);
}

/// The event loop runs between moves, so the land is rebuilt, taken in and shown all the while. With `everyView`, that
/// and the painting of the whole window are timed too; without, a run is as in measureDrag().
void measureDragOnLand(MainWindow& window, const std::string& name, Layout layout, bool everyView,
                       test::Targets& targets) {
    PlanView& plan = window.workspace().plan();
    QImage frame(plan.size(), QImage::Format_RGB32);
    std::vector<Timing> drags;
    int lands = 0;
    const PitSide pit = layout.pit;
    for (const char* ground : {"sky", "land"}) {
        layout.ground = ground;
        layout.pit = isOnLand(layout) ? pit : PitSide::None;
        openAndSettle(window, layout);
        std::shared_ptr<const LandMap> land = window.document().land();
        const auto runEvents = [&] {
            QApplication::processEvents();
            lands += std::exchange(land, window.document().land()) != window.document().land() ? 1 : 0;
        };
        drags.push_back(everyView ? timingOfDrag(window, runEvents)
                                  : timingOfDrag(
                                        window, [&] { plan.render(&frame); }, runEvents));
        fmt::print("drag, {}, {}, {}: median {:.2f} ms, 95% {:.2f} ms, mean {:.2f} ms\n", name,
                   everyView ? "every view" : "the plan", ground, drags.back().median, drags.back().slow,
                   drags.back().mean);
    }
    const double medians = drags[1].median / drags[0].median;
    const double means = drags[1].mean / drags[0].mean;
    fmt::print("land over sky: {:.2f} by the median, {:.2f} by the mean; the land was rebuilt {} times in {} moves\n",
               medians, means, lands, kMoves);
    targets.atMost(std::max(medians, means), kLandDragRatioTarget);
    targets.report(lands > 1, "the land follows the drag");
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
        test::Targets targets;
        const std::string name = shared.empty() ? "100 corners" : "Spa";
        Layout circuit = shared.empty() ? editor::windingLap(100) : readData(shared / "circuits/Spa.data").layout;
        editor::openAndSettle(window, circuit);
        editor::measureDriveStart(window, name, targets);
        editor::measureDrags(window, name, editor::kCircuitDragTarget, targets);
        editor::measureDragOnLand(window, name, circuit, false, targets);
        editor::measureDragOnLand(window, name, circuit, true, targets);
        Layout dressed = circuit;
        dressed.theme = LandTheme::Forest;
        dressed.pit = PitSide::Left;
        editor::measureDragOnLand(window, name + " in a forest with a pit lane", dressed, false, targets);
        circuit.ground = "land";
        editor::openAndSettle(window, circuit);
        editor::measureDriveStart(window, name + " on land", targets);
        editor::measureCures(window, name + " on land", circuit, targets);
        editor::openAndSettle(window, editor::windingLap(10'000));
        editor::measureDrags(window, "10,000 corners", editor::kLongTrackDragTarget, targets);
        return targets.exitStatus();
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", describe(error));
        return 1;
    }
}
