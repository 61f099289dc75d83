// How fast the game draws. It needs a display:
//   xvfb-run -s "-screen 0 1280x720x24" view_benchmark [SHARED_FOLDER]
// With the folder it drives Spa, and otherwise the first sample. It exits 1 if it misses a target.

#include "game/view/display.hpp"
#include "game/view/play/game.hpp"
#include "game/view/render/renderer.hpp"
#include "game/view/track_view.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/game/view/planted_track.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QTimer>
#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <functional>
#include <limits>
#include <numeric>

namespace camber {
namespace {

constexpr QSize kWindowSize(1280, 720);
constexpr float kWindowAspect = 16.0F / 9.0F;
constexpr double kFrameSeconds = 1.0 / 30.0;

// The targets.
constexpr double kMinFrameRate = 30.0; ///< A second, on Mesa's software renderer.
constexpr double kMinLandShare = 0.5;  ///< Of the sky's frame rate, at the same quality.
constexpr int kFieldCars = 8;
constexpr double kMinFieldShare = 0.7; ///< Of one car's frame rate.
constexpr std::size_t kTrees = 10'000;
constexpr double kMaxTenfoldCost = 12.0;    ///< Of ten times the objects.
constexpr double kMaxOwnMilliseconds = 1.0; ///< Of a frame.
/// From the first minute to the tenth; a leak of 125 bytes a frame is over it.
constexpr double kMaxGrowthMegabytes = 2.0;

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

double cpuMillisecondsSince(std::clock_t start) {
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// 0 on a system that does not tell it as Linux does.
double residentMegabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    double kibibytes = 0.0;
    status >> kibibytes;
    return kibibytes * 1024.0 * 1e-6;
}

/// The peer: all that Qt and Mesa do to put a frame on the screen, with nothing in it.
class EmptyView : public QOpenGLWidget {
    void paintGL() override {
        gl().glClear(GL_COLOR_BUFFER_BIT);
        update();
    }
};

struct Pace {
    double rate = 0.0;            ///< Frames a second.
    double cpuMilliseconds = 0.0; ///< A frame, over all threads.
};

Pace paceOf(QOpenGLWidget& view, int milliseconds) {
    int frames = 0;
    QEventLoop loop;
    QObject::connect(&view, &QOpenGLWidget::frameSwapped, &loop, [&] { ++frames; });
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    return {1000.0 * frames / milliseconds, cpuMillisecondsSince(start) / frames};
}

std::string describeQuality(const Quality& quality) {
    return fmt::format("anti-aliasing {}, track shadows {}, resolution {:.1f}",
                       quality.samples > 0 ? "by samples" : (quality.smoothsEdges ? "by filter" : "off"),
                       quality.trackShadows == TrackShadows::None ? "off" : "on", quality.resolution);
}

void measureWindow(const std::shared_ptr<const Track>& track, test::Targets& targets) {
    Pace peer;
    {
        EmptyView empty;
        empty.resize(kWindowSize);
        empty.show();
        paceOf(empty, 500);
        peer = paceOf(empty, 2000);
    }
    TrackView view;
    view.resize(kWindowSize);
    view.setSoundOn(false);
    view.setTrack(track);
    view.show();
    paceOf(view, 1000);

    for (const char* which : {"first", "second"}) {
        view.stopDriving();
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        view.drive({.robot = true, .countdown = false});
        view.repaint();
        fmt::print("From the preview to a frame of the {} drive: {:.0f} ms ({:.0f} ms of CPU)\n", which,
                   millisecondsOf(timer), cpuMillisecondsSince(start));
    }
    paceOf(view, 3000);
    const Pace pace = paceOf(view, 12'000);
    fmt::print("In a 1280x720 window: {:.1f} frames a second, at {:.1f} ms of CPU each: {:.1f} times an empty "
               "QOpenGLWidget's\n",
               pace.rate, pace.cpuMilliseconds, pace.cpuMilliseconds / peer.cpuMilliseconds);
    fmt::print("  with {}\n", describeQuality(view.quality()));
    targets.report(pace.rate >= kMinFrameRate, fmt::format("{} frames a second", kMinFrameRate));
}

/// Draws without a window.
class OffscreenView {
public:
    OffscreenView() {
        context_.create();
        surface_.create();
        context_.makeCurrent(&surface_);
        framebuffer_.emplace(kWindowSize, QOpenGLFramebufferObject::CombinedDepthStencil);
        renderer_.emplace();
    }

    ~OffscreenView() { context_.makeCurrent(&surface_); }

    const Scene& compose(Game& game) {
        layer_.begin({kWindowSize.width(), kWindowSize.height()}, 1.0F);
        return game.compose(overlays_, layer_);
    }

    void draw(const Scene& scene, const Quality& quality) {
        context_.makeCurrent(&surface_);
        renderer_->draw(scene, layer_, quality, {framebuffer_->handle(), kWindowSize});
        gl().glFinish();
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::optional<QOpenGLFramebufferObject> framebuffer_;
    std::optional<Renderer> renderer_;
    Overlays overlays_;
    HudLayer layer_;
};

/// The robot's lap, in the sky and on land by turns, so that a busy machine slows both alike. Each has a view of its
/// own, which keeps its meshes. A frame is timed by the processor time of all threads.
void measureQualities(const std::array<test::TrackPtr, 2>& skyAndLand, test::Targets& targets) {
    constexpr int kFrames = 40;
    constexpr double kSecondsApart = 4.0;
    std::array<OffscreenView, 2> views;
    for (const Quality& quality : std::span(kQualities).subspan(1)) {
        const DriveOptions options{.robot = true, .countdown = false};
        std::array<Game, 2> games = {Game(skyAndLand[0], options), Game(skyAndLand[1], options)};
        std::array<std::vector<double>, 2> milliseconds;
        for (int frame = 0; frame < kFrames; ++frame) {
            for (std::size_t which = 0; which < games.size(); ++which) {
                games[which].advance(kSecondsApart, {}, kWindowAspect);
                // The first drawing pays for the jump: a new shadow map, and any shader that has not been used yet.
                views[which].draw(views[which].compose(games[which]), quality);
                const std::clock_t start = std::clock();
                games[which].advance(kFrameSeconds, {}, kWindowAspect);
                views[which].draw(views[which].compose(games[which]), quality);
                milliseconds[which].push_back(cpuMillisecondsSince(start));
            }
        }
        const double sky = std::reduce(milliseconds[0].begin(), milliseconds[0].end()) / kFrames;
        const double land = std::reduce(milliseconds[1].begin(), milliseconds[1].end()) / kFrames;
        fmt::print("With {}: {:.1f} ms of CPU a frame in the sky and {:.1f} on land with {} trees, which has {:.2f} of "
                   "the rate\n",
                   describeQuality(quality), sky, land, kTrees, sky / land);
        targets.atLeast(sky / land, kMinLandShare);
    }
}

/// A race with one car and with a field, by turns as above. The camera is on the last car, which has the rest in view,
/// and the frames are from the first minute, while they are close.
void measureField(const test::TrackPtr& track, test::Targets& targets) {
    constexpr int kPlaces = 20;
    constexpr int kFramesAtEach = 3;
    constexpr double kSecondsApart = 3.0;
    std::array<OffscreenView, 2> views;
    const std::shared_ptr<const Landscape> landscape = landscapeOf(track);
    const auto raceOf = [&](int cars) {
        return Game(track,
                    {.robot = true,
                     .countdown = false,
                     .mode = RaceMode::Laps,
                     .opponents = cars - 1,
                     .opponentCars = bundledCars()},
                    landscape);
    };
    // The best and the cheapest that a software renderer moves at.
    for (const Quality& quality : {kQualities[2], kQualities[4]}) {
        std::array<Game, 2> games = {raceOf(1), raceOf(kFieldCars)};
        std::array<double, 2> milliseconds = {};
        for (int place = 0; place < kPlaces; ++place) {
            for (std::size_t which = 0; which < games.size(); ++which) {
                games[which].advance(kSecondsApart, {}, kWindowAspect);
                views[which].draw(views[which].compose(games[which]), quality);
                const std::clock_t start = std::clock();
                for (int frame = 0; frame < kFramesAtEach; ++frame) {
                    games[which].advance(kFrameSeconds, {}, kWindowAspect);
                    views[which].draw(views[which].compose(games[which]), quality);
                }
                milliseconds[which] += cpuMillisecondsSince(start) / (kPlaces * kFramesAtEach);
            }
        }
        fmt::print(
            "{}, with {}: {:.1f} ms of CPU a frame for one car and {:.1f} for {}, which have {:.2f} of the rate\n",
            track->hasGround() ? "On land" : "In the sky", describeQuality(quality), milliseconds[0], milliseconds[1],
            kFieldCars, milliseconds[0] / milliseconds[1]);
        targets.atLeast(milliseconds[0] / milliseconds[1], kMinFieldShare);
    }
}

/// The least of a few tries, in ms of CPU.
double leastCostOf(const std::function<void()>& work) {
    double least = std::numeric_limits<double>::max();
    for (int trial = 0; trial < 3; ++trial) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, cpuMillisecondsSince(start));
    }
    return least;
}

/// What a track costs to load into the view and to draw, with ten times the trees and ten times more again.
void measureTrees(const test::TrackPtr& land, test::Targets& targets) {
    constexpr int kPlaces = 8;
    OffscreenView view;
    std::optional<glm::dvec2> fewer;
    for (const std::size_t trees : {kTrees / 10, kTrees, kTrees * 10}) {
        const test::TrackPtr track = test::withTrees(land, trees);
        std::shared_ptr<const Landscape> landscape;
        glm::dvec2 costs(leastCostOf([&] { landscape = landscapeOf(track); }), 0.0);
        Game game(track, {.robot = true, .countdown = false}, landscape);
        for (int place = 0; place < kPlaces; ++place) {
            game.advance(15.0, {}, kWindowAspect);
            costs.y += leastCostOf([&] { view.draw(view.compose(game), kQualities[2]); }) / kPlaces;
        }
        fmt::print(
            "With {} trees on {} triangles of land: {:.0f} ms of CPU for its look and light, and {:.1f} a frame\n",
            trees, track->ground.triangles.size(), costs.x, costs.y);
        if (fewer) {
            const glm::dvec2 growth = costs / *fewer;
            targets.report(std::max(growth.x, growth.y) <= kMaxTenfoldCost,
                           fmt::format("{:.1f} and {:.1f} times those with a tenth, of at most {}", growth.x, growth.y,
                                       kMaxTenfoldCost));
        }
        fewer = costs;
    }
}

/// All of a frame but OpenGL: the race, the cameras, the effects, the scene and the HUD.
void measureOwnCode(OffscreenView& view, const std::shared_ptr<const Track>& track, test::Targets& targets) {
    constexpr int kFrames = 3000;
    Game game(track, {.players = 2, .robot = true, .pointsToWin = 99});
    QElapsedTimer timer;
    timer.start();
    for (int frame = 0; frame < kFrames; ++frame) {
        game.advance(kFrameSeconds, {{{.throttle = 1.0}}}, kWindowAspect);
        view.compose(game);
    }
    const double milliseconds = millisecondsOf(timer) / kFrames;
    fmt::print("Our own code, in a duel {} at 30 frames a second: {:.3f} ms a frame\n",
               track->hasGround() ? "on land" : "in the sky", milliseconds);
    targets.report(milliseconds < kMaxOwnMilliseconds, fmt::format("under {} ms", kMaxOwnMilliseconds));
}

/// Every frame is composed, and one a second is drawn.
void measureMemory(OffscreenView& view, test::Targets& targets) {
    const Layout pan = test::layoutFrom("closed: no\nwidth: 900\n0 0\n0 2000\n");
    Game game(test::roadOf(pan), {.aids = false, .startDistance = 1000.0});
    fmt::print("Megabytes in memory after each minute of drifting:");
    std::vector<double> megabytes;
    int drifting = 0;
    constexpr int kFrames = 10 * 60 * 30;
    for (int frame = 1; frame <= kFrames; ++frame) {
        game.advance(kFrameSeconds, {{{.throttle = 1.0, .steer = 1.0}}}, kWindowAspect);
        drifting += game.session().cars()[0].drifting ? 1 : 0;
        const Scene& scene = view.compose(game);
        if (frame % 30 == 0) {
            view.draw(scene, kQualities.back());
        }
        if (frame % (60 * 30) == 0) {
            fmt::print(" {:.1f}", megabytes.emplace_back(residentMegabytes()));
        }
    }
    fmt::print(" (drifting in {}% of frames)\n", 100 * drifting / kFrames);
    targets.report(megabytes.front() > 0.0 && megabytes.back() - megabytes.front() < kMaxGrowthMegabytes,
                   fmt::format("measured, and grown by under {} MB", kMaxGrowthMegabytes));
}

} // namespace
} // namespace camber

int main(int argc, char** argv) try {
    using namespace camber;
    const std::unique_ptr<QApplication> application = openDisplay(argc, argv);
    setDataFolder(test::buildPath("share/camber"));
    const std::filesystem::path file = argc > 1 ? std::filesystem::path(argv[1]) / "circuits/Spa.data"
                                                : test::sourcePath("samples/tracks/track01.data");
    Layout layout = readData(file).layout;
    layout.ground = "sky";
    const test::TrackPtr sky = test::roadOf(layout);
    layout.ground = "land";
    const test::TrackPtr land = test::withTrees(test::roadOf(layout), kTrees);
    fmt::print("{}\n", file.stem().string());

    test::Targets targets;
    measureWindow(sky, targets);
    measureTrees(land, targets);
    measureQualities({sky, land}, targets);
    measureField(sky, targets);
    measureField(land, targets);
    OffscreenView view;
    measureOwnCode(view, sky, targets);
    measureOwnCode(view, land, targets);
    measureMemory(view, targets);
    return targets.exitStatus();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
