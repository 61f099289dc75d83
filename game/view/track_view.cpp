#include "game/view/play/warm_up.hpp"
#include "game/view/track_view_parts.hpp"

#include <QScreen>

namespace camber {
namespace {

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
    parts_->landscaper.setMaxThreadCount(1);
    setFocusPolicy(Qt::StrongFocus);
    // The renderer covers every pixel, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
    connect(&parts_->loop, &GameLoop::frameDue, this, &TrackView::showNextFrame);
    connect(&parts_->loop, &GameLoop::escapePressed, this, &TrackView::escapePressed);
    connect(&parts_->loop, &GameLoop::gamepadPressed, this, &TrackView::gamepadPressed);
    connect(&parts_->loop, &GameLoop::warned, this, &TrackView::warned);
}

TrackView::~TrackView() {
    parts_->landscaper.clear();
    releaseRenderer();
}

void TrackView::adoptTrack(std::shared_ptr<const Track> track) {
    Preview& preview = parts_->preview;
    const glm::dvec3 target = glm::dvec3(preview.orbit.target) - glm::dvec3(preview.toScene(glm::dvec3(0.0)));
    preview.track = std::move(track);
    preview.orbit.target = preview.toScene(target);
}

void TrackView::setTrack(std::shared_ptr<const Track> track) {
    stopDriving();
    adoptTrack(std::move(track));
    const Preview& preview = parts_->preview;
    showInPreview(preview.track);
    parts_->framesTrack = false;
    if (preview.track && !std::exchange(parts_->hasShownTrack, true)) {
        frameTrack();
    }
    update();
}

void TrackView::showInPreview(const std::shared_ptr<const Track>& track) {
    parts_->landscaper.clear();
    if (track == parts_->preview.shownTrack()) {
        ++parts_->showings;
        return;
    }
    if (!track || !track->hasGround() || !parts_->preview.shownTrack()) {
        ++parts_->showings;
        parts_->preview.show(track, landscapeOf(track));
        return;
    }
    parts_->landscaper.start([this, track, showings = parts_->showings] {
        QMetaObject::invokeMethod(this, [this, track, showings, landscape = landscapeOf(track)] {
            if (showings == parts_->showings) {
                parts_->preview.show(track, landscape);
                update();
            }
        });
    });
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

void TrackView::frame(const std::vector<glm::dvec3>& points) {
    constexpr float kFill = 0.7F;
    constexpr float kNearestMetres = 60.0F;
    if (points.empty()) {
        return;
    }
    Orbit& orbit = parts_->preview.orbit;
    std::vector<glm::vec3> places;
    Box box;
    for (const glm::dvec3& point : points) {
        box.add(places.emplace_back(parts_->preview.toScene(point)));
    }
    orbit.target = sphereAround(box).centre;
    orbit.range += pullBackToShow(orbit.viewpoint(), places, aspect(), kFill, kNearestMetres);
    orbit.zoom(0.0F);
    parts_->framesTrack = false;
    update();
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

int TrackView::markerAt(const QPointF& place) const {
    return parts_->preview.markerAt({place.x(), place.y()}, {width(), height()});
}

std::optional<QPointF> TrackView::project(const glm::dvec3& point) const {
    const Viewpoint viewpoint = isDriving() ? game()->cameras().viewpoint() : parts_->preview.viewpoint();
    const QRect area = viewportArea(0, isDriving() ? game()->viewportsShown() : 1, size());
    const std::optional<glm::vec2> place =
        Projection(viewpoint, {area.width(), area.height()}).toScreen(parts_->preview.toScene(point));
    return place ? std::optional(QPointF(place->x, place->y)) : std::nullopt;
}

SightLine TrackView::sightLineThrough(const QPointF& place) const {
    const Preview& preview = parts_->preview;
    const Viewpoint viewpoint = preview.viewpoint();
    return {glm::dvec3(viewpoint.eye) + (preview.track ? preview.track->origin : glm::dvec3(0.0)),
            Projection(viewpoint, {width(), height()}).directionThrough({place.x(), place.y()})};
}

void TrackView::drive(const DriveOptions& options) {
    drive(parts_->preview.track, options);
}

void TrackView::drive(const std::shared_ptr<const Track>& track, const DriveOptions& options) {
    if (!track) {
        throw Error("there is no road to drive on; make a track first");
    }
    drive(std::make_shared<Game>(track, options, landscape()));
}

void TrackView::drive(std::shared_ptr<Game> game) {
    adoptTrack(game->track());
    parts_->landscaper.clear();
    ++parts_->showings;
    parts_->preview.show(game->track(), game->session().landscape());
    parts_->loop.start(std::move(game), screen()->refreshRate());
    setPaused(parts_->loop.isPaused());
}

std::shared_ptr<const Landscape> TrackView::landscape() const {
    return parts_->preview.landscape();
}

void TrackView::restart() {
    if (isDriving()) {
        parts_->loop.restart();
        update();
    }
}

void TrackView::stopDriving() {
    if (isDriving()) {
        parts_->loop.stop();
        parts_->direct.reset();
        update();
    }
}

bool TrackView::isDriving() const {
    return game() != nullptr;
}

DriveRecord TrackView::record() const {
    return parts_->loop.record();
}

const Game* TrackView::game() const {
    return parts_->loop.game();
}

const Quality& TrackView::quality() const {
    return parts_->governor->current();
}

void TrackView::setPaused(bool paused) {
    parts_->loop.setPaused(paused);
    if (paused) {
        parts_->direct.reset();
    } else {
        setFocus();
    }
    update();
}

void TrackView::setSoundOn(bool on) {
    parts_->loop.setSoundOn(on);
}

float TrackView::aspect() const {
    return static_cast<float>(std::max(width(), 1)) / static_cast<float>(std::max(height(), 1));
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
    const std::shared_ptr<const Track>& track = parts_->preview.shownTrack();
    bool& warmedUp = parts_->preview.showsLand() ? parts_->warmedUpOnLand : parts_->warmedUpInSky;
    if (track && track->rowCount() > 0 && !warmedUp && !isDriving()) {
        warmedUp = warmUp(*parts_->renderer, track, parts_->preview.landscape(), quality(), defaultFramebufferObject());
    }
    parts_->paint({defaultFramebufferObject(), size() * devicePixelRatio(), static_cast<float>(devicePixelRatio())});
}

void TrackView::Parts::paint(const RenderTarget& target) {
    Game* game = loop.game();
    if (game == nullptr) {
        layer.begin({target.pixels.width(), target.pixels.height()}, target.pixelRatio);
        renderer->draw(preview.compose(overlays, layer), layer, governor->best(), target);
        return;
    }
    const glm::vec2 size = glm::max(target.size(), 1.0F);
    if (const std::optional<double> seconds = loop.advance(size.x / size.y)) {
        governor->noteFrame(*seconds);
    }
    const std::size_t count = game->viewportsShown();
    if (count > 1) {
        Renderer::clear(target.framebuffer);
    }
    for (std::size_t index = 0; index < count; ++index) {
        const QRect area = viewportArea(index, count, target.pixels);
        const QPoint corner(area.x(), target.pixels.height() - area.y() - area.height());
        paintViewport(*game, {target.framebuffer, area.size(), target.pixelRatio, corner, index});
    }
}

void TrackView::Parts::paintViewport(Game& game, const RenderTarget& target) {
    const glm::vec2 size = glm::max(target.size(), 1.0F);
    const glm::vec2 pixels(target.pixels.width(), target.pixels.height());
    // On a split screen, the HUD makes do with less of its height, so that its small print can still be read.
    const float stretch = game.viewportsShown() > 1 ? 4.0F / 3.0F : 1.0F;
    const float density = target.pixelRatio * designScale({size.x, size.y * stretch});
    layer.begin(pixels, density);
    const Scene& scene = game.compose(overlays, layer, target.viewport);
    if (loop.isPaused()) {
        layer.begin(pixels, density); // The menu takes the HUD's place.
    }
    renderer->draw(scene, layer, loop.isPaused() ? governor->best() : governor->current(), target);
}

} // namespace camber
