#include "game/view/play/game.hpp"

#include "game/view/hud/replay_bar.hpp"
#include "game/view/hud/results.hpp"
#include "game/view/scene/line_guide.hpp"
#include "game/view/scene/scenery.hpp"

#include <cmath>
#include <utility>

namespace camber {
namespace {

constexpr double kNoticeSeconds = 1.6;
constexpr double kWarningSeconds = 12.0;
constexpr double kResultSeconds = 1.0;

/// The robot's pedals are not to be seen, so its lamps go by how hard it slows.
bool isBraking(const CarState& car, const CarSpec& spec) {
    return -glm::dot(car.forces.friction, car.pose.forward()) > 0.3 * spec.body.mass * kGravity;
}

std::vector<std::size_t> carsOf(const std::vector<Viewport>& viewports) {
    std::vector<std::size_t> cars;
    for (const Viewport& viewport : viewports) {
        cars.insert(cars.end(), viewport.cars.begin(), viewport.cars.end());
    }
    return cars;
}

/// A viewport's width over its height, in a window of this aspect.
float viewportAspect(std::size_t count, float aspect) {
    const QSize grid = viewportGrid(count);
    return aspect * static_cast<float>(grid.height()) / static_cast<float>(grid.width());
}

Scene stageFor(const std::shared_ptr<const Track>& track, const Session& session) {
    Scene scene{.track = track, .landscape = session.landscape()};
    addScenery(scene, session.race().startLine(), session.race().finishLine());
    return scene;
}

} // namespace

Game::Game(const std::shared_ptr<const Track>& track, const DriveOptions& options,
           const std::shared_ptr<const Landscape>& known)
    : garage_(options), session_(track, garage_.playersSpec(), options, known, garage_.opponentSpecs()),
      viewports_(makeViewports(session_)), hud_(*track), listener_(carsOf(viewports_)), hulls_(session_.cars().size()),
      forces_(session_.cars().size()), scene_(stageFor(track, session_)), startLights_(scene_) {
    warn(garage_.warnings());
    advance(0.0, {}, 1.0F);
}

void Game::afterStep() {
    const World& world = session_.race().world();
    marks_.lay(world, scene_.marks);
    particles_.update(world);
    hulls_.update(world);
    forces_.update(world);
    listener_.update(world);
    tape_.record(session_.race());
}

void Game::advance(double seconds, const PlayerControls& controls, float aspect) {
    if (replay_) {
        replay_->advance(seconds);
        return;
    }
    controls_ = controls;
    session_.advance(seconds, controls, [this] { afterStep(); });
    for (Viewport& viewport : viewports_) {
        viewport.cameras.follow(session_, seconds, viewportAspect(viewports_.size(), aspect));
        if (const std::optional<Chime> chime = viewport.announcer.watch(session_)) {
            listener_.ring(*chime);
        }
    }
    warn(session_.takeWarnings());
}

void Game::warn(const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        QString words = QString::fromStdString(warning.message);
        hud_.notify(words.replace(0, 1, words.left(1).toUpper()), kGold, session_.seconds() + kWarningSeconds);
        warnings_.push_back(warning);
    }
}

std::vector<Warning> Game::takeWarnings() {
    return std::exchange(warnings_, {});
}

void Game::notify(const QString& words) {
    hud_.notify(words, Qt::white, session_.seconds() + kNoticeSeconds);
}

bool Game::awaitsRematch() const {
    return session_.secondsOver().value_or(0.0) > kResultSeconds;
}

void Game::toggleReplay() {
    if (replay_) {
        replay_.reset();
    } else if (tape_.seconds() > 0.0) {
        replay_.emplace(session_, tape_);
    } else {
        notify("There is nothing to replay yet");
    }
}

std::size_t Game::viewportsShown() const {
    return replay_ || showsResults(session_) ? 1 : viewports_.size();
}

Soundscape Game::takeSound() {
    return replay_ ? replay_->sound() : listener_.take(session_.race().world());
}

void Game::placeCar(std::size_t car, const CarState& state, bool braking) {
    scene_.cars.push_back(
        garage_.bodyOf(car).instance(state, {.paint = premultiplied(carColour(car)), .lamps = braking ? 1.0F : 0.0F}));
}

void Game::placeCars() {
    const Race& race = session_.race();
    for (std::size_t car = 0; car < session_.cars().size(); ++car) {
        const CarState& state = session_.cars()[car];
        const bool hasPedals = !session_.isRobot(car) && !race.standing(car).finished && car < controls_.size();
        placeCar(car, state, hasPedals ? controls_[car].brake > 0.1 : isBraking(state, race.world().setup(car).spec));
    }
}

void Game::placeGhost() {
    if (const std::optional<Pose> ghost = session_.ghost()) {
        // It fades as it nears the player's car or the eye, so as never to hide the road.
        const double nearest = std::min(glm::distance(ghost->position, session_.cars().front().pose.position),
                                        glm::distance(ghost->position, Vec3(scene_.viewpoint.eye)) - 3.0);
        const float opacity = 0.5F * static_cast<float>(glm::smoothstep(0.0, 4.0, nearest));
        scene_.ghost = garage_.bodyOf(0).instance(*ghost, {.paint = {0.6F, 0.95F, 1.0F}, .opacity = opacity}).pieces;
    }
}

void Game::composeReplay(HudLayer& layer) {
    scene_.viewpoint = replay_->viewpoint();
    scene_.seconds = static_cast<float>(replay_->seconds());
    scene_.watched = {replay_->stateOf(replay_->car()).pose.position};
    for (std::size_t car = 0; car < session_.cars().size(); ++car) {
        const CarState state = replay_->stateOf(car);
        placeCar(car, state, isBraking(state, session_.race().world().setup(car).spec));
    }
    scene_.particles.clear();
    drawReplayBar(layer, session_, *replay_);
}

void Game::composeOverlays(Overlays& overlays, HudLayer& layer, const Viewport& shown) {
    if (overlays.shows(Overlay::RacingLine)) {
        if (!racingLine_) {
            racingLine_ = plannedFor(overlays.racingLine(scene_.track), session_.race().world().setup(0));
        }
        double rearmost = HUGE_VAL;
        for (const std::size_t car : shown.cameras.cars()) {
            const Standing& standing = session_.race().standing(car);
            if (standing.progress < rearmost) {
                rearmost = standing.progress;
                scene_.lineGuide = lineGuideAhead(*racingLine_, standing.lapDistance);
            }
        }
    }
    if (overlays.shows(Overlay::Collision)) {
        hulls_.draw(session_, scene_);
    }
    if (overlays.shows(Overlay::Forces)) {
        forces_.draw(session_, shown.cars, scene_.viewpoint, layer);
    } else {
        drawCarTags(layer, session_, shown);
    }
}

const Scene& Game::compose(Overlays& overlays, HudLayer& layer, std::size_t viewport) {
    scene_.lights = startLights_.shining(session_.race());
    scene_.roadLines = overlays.roadLines(scene_.track);
    scene_.cars.clear();
    scene_.watched.clear();
    scene_.ghost.clear();
    scene_.lineGuide.clear();
    scene_.frontLines.clear();
    scene_.frontFaces.clear();
    if (replay_) {
        composeReplay(layer);
        return scene_;
    }
    const Viewport& shown = viewports_[viewport];
    scene_.viewpoint = shown.cameras.viewpoint();
    scene_.seconds = static_cast<float>(session_.seconds());
    for (const std::size_t car : shown.cars) {
        scene_.watched.emplace_back(session_.cars()[car].pose.position);
    }
    placeCars();
    placeGhost();
    particles_.draw(scene_.viewpoint, scene_.particles);
    composeOverlays(overlays, layer, shown);
    hud_.draw(layer, session_, shown);
    return scene_;
}

} // namespace camber
