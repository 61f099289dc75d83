// How fast the game draws. It needs a display:
//   xvfb-run -s "-screen 0 1280x720x24" view_benchmark [SHARED_FOLDER]
// With the folder it drives Spa, and otherwise the first sample. It exits 1 if it misses a target.

#include "game/view/display.hpp"
#include "game/view/play/game.hpp"
#include "game/view/render/renderer.hpp"
#include "game/view/track_view.hpp"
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

namespace camber {
namespace {

constexpr QSize kWindowSize(1280, 720);
constexpr float kWindowAspect = 16.0F / 9.0F;
constexpr double kFrameSeconds = 1.0 / 30.0;

// The targets.
constexpr double kMinFrameRate = 30.0;      ///< A second, on Mesa's software renderer.
constexpr double kMaxOwnMilliseconds = 1.0; ///< Of a frame.
constexpr double kMaxGrowthMegabytes =
    2.0; ///< From the first minute to the tenth; a leak of 125 bytes a frame is over it.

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

/// Returns `met`.
bool reportTarget(bool met, const std::string& target) {
    fmt::print("  target, {}: {}\n", target, met ? "met" : "MISSED");
    return met;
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

bool measureWindow(const std::shared_ptr<const Track>& track) {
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
    return reportTarget(pace.rate >= kMinFrameRate, fmt::format("{} frames a second", kMinFrameRate));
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

    const Scene& compose(Game& game) {
        layer_.begin({kWindowSize.width(), kWindowSize.height()}, 1.0F);
        return game.compose(overlays_, layer_);
    }

    void draw(const Scene& scene, const Quality& quality) {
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

void measureQualities(OffscreenView& view, const std::shared_ptr<const Track>& track) {
    constexpr int kFrames = 30;
    for (const Quality& quality : std::span(kQualities).subspan(1)) {
        Game game(track, {.robot = true, .countdown = false});
        view.draw(view.compose(game), quality);
        double drawing = 0.0;
        for (int frame = 0; frame < kFrames; ++frame) {
            game.advance(1.0, {}, kWindowAspect);
            QElapsedTimer timer;
            timer.start();
            view.draw(view.compose(game), quality);
            drawing += millisecondsOf(timer);
        }
        fmt::print("Drawing with {}: {:.1f} ms\n", describeQuality(quality), drawing / kFrames);
    }
}

/// All of a frame but OpenGL: the race, the cameras, the effects, the scene and the HUD.
bool measureOwnCode(OffscreenView& view, const std::shared_ptr<const Track>& track) {
    constexpr int kFrames = 3000;
    Game game(track, {.players = 2, .robot = true, .pointsToWin = 99});
    QElapsedTimer timer;
    timer.start();
    for (int frame = 0; frame < kFrames; ++frame) {
        game.advance(kFrameSeconds, {{{.throttle = 1.0}}}, kWindowAspect);
        view.compose(game);
    }
    const double milliseconds = millisecondsOf(timer) / kFrames;
    fmt::print("Our own code, in a duel at 30 frames a second: {:.3f} ms a frame\n", milliseconds);
    return reportTarget(milliseconds < kMaxOwnMilliseconds, fmt::format("under {} ms", kMaxOwnMilliseconds));
}

/// Every frame is composed, and one a second is drawn.
bool measureMemory(OffscreenView& view) {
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
    return reportTarget(megabytes.front() > 0.0 && megabytes.back() - megabytes.front() < kMaxGrowthMegabytes,
                        fmt::format("measured, and grown by under {} MB", kMaxGrowthMegabytes));
}

} // namespace
} // namespace camber

int main(int argc, char** argv) {
    using namespace camber;
    const std::unique_ptr<QApplication> application = openDisplay(argc, argv);
    setDataFolder(test::buildPath("share/camber"));
    const std::filesystem::path layout = argc > 1 ? std::filesystem::path(argv[1]) / "circuits/Spa.data"
                                                  : test::sourcePath("samples/tracks/track01.data");
    const test::TrackPtr track = test::roadOf(readData(layout).layout);
    fmt::print("{}\n", layout.stem().string());

    const bool fastEnough = measureWindow(track);
    OffscreenView view;
    measureQualities(view, track);
    const bool lightEnough = measureOwnCode(view, track);
    const bool flat = measureMemory(view);
    return fastEnough && lightEnough && flat ? 0 : 1;
}
