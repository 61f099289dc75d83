#include "game/view/play/warm_up.hpp"
#include "game/view/track_view_parts.hpp"

#include <QScreen>

namespace camber {
namespace {

/// After a longer stall the race goes on from where it was, and does not leap ahead.
constexpr double kLongestFrameSeconds = 0.25;

QSurfaceFormat viewFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

} // namespace

void TrackView::requestOpenGl() {
    QSurfaceFormat::setDefaultFormat(viewFormat());
}

QString TrackView::openGlProblem() {
    QOpenGLContext context;
    context.setFormat(viewFormat());
    if (context.create() && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3)) {
        return {};
    }
    return "this display has no OpenGL 3.3; update the graphics driver, or install Mesa for its software renderer";
}

TrackView::TrackView(QWidget* parent) : QOpenGLWidget(parent), parts_(std::make_unique<Parts>()) {
    setFormat(viewFormat());
    setFocusPolicy(Qt::StrongFocus);
    // The renderer covers every pixel, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
    parts_->ticker.setTimerType(Qt::PreciseTimer);
    connect(&parts_->ticker, &QTimer::timeout, this, &TrackView::tick);
}

TrackView::~TrackView() {
    releaseRenderer();
}

void TrackView::setTrack(std::shared_ptr<const Track> track) {
    stopDriving();
    Preview& preview = parts_->preview;
    const glm::dvec3 target = glm::dvec3(preview.orbit.target) - glm::dvec3(preview.toScene(glm::dvec3(0.0)));
    preview.track = std::move(track);
    preview.orbit.target = preview.toScene(target);
    parts_->framesTrack = false;
    if (preview.track && !std::exchange(parts_->hasShownTrack, true)) {
        frameTrack();
    }
    update();
}

void TrackView::frameTrack() {
    Preview& preview = parts_->preview;
    if (preview.track) {
        preview.orbit.target = boundsOf(*preview.track).centre;
        preview.orbit.showWhole(*preview.track, aspect());
        parts_->framesTrack = true;
        update();
    }
}

void TrackView::lookAt(const glm::dvec3& point, std::optional<double> range) {
    Orbit& orbit = parts_->preview.orbit;
    orbit.target = parts_->preview.toScene(point);
    orbit.range = static_cast<float>(range.value_or(orbit.range));
    orbit.zoom(0.0F);
    parts_->framesTrack = false;
    update();
}

void TrackView::setOverlay(Overlay overlay, bool shown) {
    parts_->overlays.set(overlay, shown);
    update();
}

bool TrackView::showsOverlay(Overlay overlay) const {
    return parts_->overlays.shows(overlay);
}

void TrackView::setMarkers(std::vector<Marker> markers) {
    parts_->preview.markers = std::move(markers);
    update();
}

void TrackView::setGuides(std::vector<Guide> guides) {
    parts_->preview.guides = std::move(guides);
    update();
}

std::optional<QPointF> TrackView::project(const glm::dvec3& point) const {
    const Viewpoint viewpoint = isDriving() ? parts_->game->cameras().viewpoint() : parts_->preview.orbit.viewpoint();
    const std::optional<glm::vec2> place =
        Projection(viewpoint, {width(), height()}).toScreen(parts_->preview.toScene(point));
    return place ? std::optional(QPointF(place->x, place->y)) : std::nullopt;
}

void TrackView::drive(const DriveOptions& options) {
    drive(parts_->preview.track, options);
}

void TrackView::drive(const std::shared_ptr<const Track>& track, const DriveOptions& options) {
    if (!track) {
        throw Error("there is no road to drive on; make a track first");
    }
    parts_->game = std::make_unique<Game>(track, options);
    parts_->preview.track = track;
    // A little faster than the screen, which then sets the pace.
    parts_->ticker.start(static_cast<int>(900.0 / std::max(screen()->refreshRate(), 30.0)));
    setPaused(parts_->paused);
}

void TrackView::restart() {
    try {
        drive(DriveOptions(parts_->game->session().options()));
    } catch (const Error& error) {
        // The car's files have changed since the race began.
        parts_->game->notify(error.what());
    }
}

void TrackView::stopDriving() {
    if (isDriving()) {
        parts_->lastRecord = record();
        parts_->game.reset();
        parts_->direct.reset();
        parts_->paused = false;
        parts_->ticker.stop();
        parts_->speaker.reset();
        update();
    }
}

bool TrackView::isDriving() const {
    return parts_->game != nullptr;
}

DriveRecord TrackView::record() const {
    return isDriving() ? parts_->game->session().record() : parts_->lastRecord;
}

const Game* TrackView::game() const {
    return parts_->game.get();
}

const Quality& TrackView::quality() const {
    return parts_->governor->current();
}

void TrackView::setPaused(bool paused) {
    parts_->paused = paused;
    if (paused) {
        parts_->direct.reset();
    }
    parts_->frameClock.invalidate();
    parts_->devices.keyboard().releaseAll();
    if (!paused) {
        setFocus();
    }
    update();
}

void TrackView::setSoundOn(bool on) {
    parts_->soundOn = on;
    if (!on) {
        parts_->speaker.reset();
    }
}

float TrackView::aspect() const {
    return static_cast<float>(std::max(width(), 1)) / static_cast<float>(std::max(height(), 1));
}

void TrackView::tick() {
    // Opening the devices can take a while, so it waits for the first frame.
    if (!parts_->paused && !parts_->frameClock.isValid()) {
        return;
    }
    for (const PadPress& press : parts_->devices.pollGamepads()) {
        if (parts_->paused) {
            emit gamepadPressed(press.key);
        } else if (isDriving()) {
            command(press.key, press.player);
        }
    }
    if (!isDriving()) {
        return;
    }
    for (const Warning& warning : parts_->game->takeWarnings()) {
        emit warned(warning);
    }
    if (parts_->soundOn && !parts_->speaker) {
        parts_->speaker.emplace();
    }
    if (parts_->speaker) {
        parts_->speaker->play(parts_->paused || !isVisible() ? Soundscape() : parts_->game->takeSound());
    }
    if (!parts_->paused && isVisible()) {
        showNextFrame();
    }
}

void TrackView::showNextFrame() {
    if (parts_->racesDirectly && !parts_->direct) {
        parts_->direct.emplace(*this);
    }
    if (parts_->direct && parts_->direct->draw([this](const RenderTarget& target) { parts_->paint(target); })) {
        emit frameSwapped();
    } else {
        update();
    }
}

void TrackView::initializeGL() {
    // Moving the widget to another window gives it a new context.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &TrackView::releaseRenderer);
    parts_->renderer.emplace();
    parts_->governor.emplace(Renderer::isSoftware());
    parts_->racesDirectly = DirectSurface::isWorthwhile();
}

void TrackView::releaseRenderer() {
    if (parts_->renderer) {
        makeCurrent();
        parts_->renderer.reset();
        parts_->direct.reset();
        disconnect(context(), nullptr, this, nullptr);
        doneCurrent();
    }
}

// Qt paints at once for each size that a changing layout passes through, though only the last is ever seen.
void TrackView::resizeEvent(QResizeEvent* event) {
    parts_->resizing = true;
    QOpenGLWidget::resizeEvent(event);
    parts_->resizing = false;
    update();
}

void TrackView::paintGL() {
    if (parts_->resizing) {
        return;
    }
    const std::shared_ptr<const Track>& track = parts_->preview.track;
    if (track && track->rowCount() > 0 && !parts_->warmedUp && !isDriving()) {
        parts_->warmedUp = warmUp(*parts_->renderer, track, quality(), defaultFramebufferObject());
    }
    parts_->paint({defaultFramebufferObject(), size() * devicePixelRatio(), static_cast<float>(devicePixelRatio())});
}

void TrackView::Parts::paint(const RenderTarget& target) {
    const glm::vec2 size = glm::max(target.size(), 1.0F);
    const bool racing = game && !paused;
    if (racing) {
        double seconds = 0.0;
        if (frameClock.isValid()) {
            seconds = static_cast<double>(frameClock.nsecsElapsed()) * 1e-9;
            governor->noteFrame(seconds);
        }
        frameClock.start();
        const PlayerControls controls = devices.take(game->session().isDuel() && !game->session().isRobot(1));
        game->advance(std::min(seconds, kLongestFrameSeconds), controls, size.x / size.y);
    }

    const glm::vec2 pixels(target.pixels.width(), target.pixels.height());
    const float density = target.pixelRatio * (game ? designScale({size.x, size.y}) : 1.0F);
    canvas.begin(pixels, density);
    const Scene& scene = game ? game->compose(overlays, canvas) : preview.compose(overlays, canvas);
    if (game && paused) {
        canvas.begin(pixels, density);
    }
    renderer->draw(scene, canvas, racing ? governor->current() : governor->best(), target);
}

} // namespace camber
