#include "game/view/cameras/cameras.hpp"

#include "game/view/cameras/clearance.hpp"

namespace camber {
namespace {

/// Level with the roof and ahead of the windscreen, so that it is outside a body of any shape.
Viewpoint bonnetViewOf(const Pose& pose, const CarSpec& spec) {
    const Vec3 eye = spec.footprint() + Vec3(0.0, spec.body.floorHeight + spec.body.height, -0.17 * spec.body.length);
    return {pose.toWorld(eye), pose.toWorld(eye + Vec3(0.0, -0.9, -10.0)), pose.up(), 1.0F};
}

} // namespace

Cameras::Cameras(const Session& session, const std::vector<std::size_t>& cars)
    : cars_(cars), landscape_(session.landscape()), chase_(cars.front(), cars.back()) {
    // From ahead and to one side, for a look at the cars that the chase camera never gives.
    const Vec3 forward = session.cars()[cars_.front()].pose.forward();
    roundCars_.bearing = static_cast<float>(std::atan2(forward.x, forward.z)) + 0.7F;
    roundCars_.pitch = 0.36F;
    roundCars_.range = 2.6F * static_cast<float>(session.carLength());

    const Track& track = session.track();
    const Sphere bounds = boundsOf(track);
    const glm::vec3 origin(-track.origin);
    roundOrigin_.target = glm::distance(origin, bounds.centre) < 1.2F * bounds.radius ? origin : bounds.centre;
    roundOrigin_.showWhole(track, 16.0F / 9.0F);
}

void Cameras::next() {
    mode_ = static_cast<CameraMode>((static_cast<std::size_t>(mode_) + 1) % kCameraModeCount);
    if (mode_ == CameraMode::Bonnet && cars_.size() > 1) {
        mode_ = CameraMode::RoundCars;
    }
}

void Cameras::follow(const Session& session, double seconds, float aspect) {
    const int placings = session.race().standing(cars_.front()).placings;
    if (placings != placings_) {
        placings_ = placings;
        chase_.cut();
    }
    chase_.follow(session, seconds, aspect);
    bonnet_ = bonnetViewOf(session.cars()[cars_.front()].pose, session.carSpec());

    const std::array<glm::vec3, 2> cars = {session.cars()[cars_.front()].pose.position,
                                           session.cars()[cars_.back()].pose.position};
    roundCars_.target = (cars[0] + cars[1]) / 2.0F;
    if (cars_.size() > 1) {
        // Each orbit shows a ball about its target, so that turning it never changes the zoom.
        for (Orbit* orbit : {&roundCars_, &roundOrigin_}) {
            const float reach = std::max(glm::distance(cars[0], orbit->target), glm::distance(cars[1], orbit->target));
            const float radius = reach + 0.7F * static_cast<float>(session.carLength());
            orbit->range = radius / std::sin(orbit->viewpoint().fieldOfView / 2.0F);
        }
    }
}

Viewpoint Cameras::viewpoint() const {
    if (mode_ == CameraMode::Chase) {
        return chase_.viewpoint();
    }
    if (mode_ == CameraMode::Bonnet) {
        return bonnet_;
    }
    const Viewpoint orbit = (mode_ == CameraMode::RoundCars ? roundCars_ : roundOrigin_).viewpoint();
    return landscape_ ? orbitClearOfLand(orbit, *landscape_) : orbit;
}

Orbit* Cameras::orbitInUse() {
    if (mode_ == CameraMode::Chase || mode_ == CameraMode::Bonnet) {
        return nullptr;
    }
    return mode_ == CameraMode::RoundCars ? &roundCars_ : &roundOrigin_;
}

void Cameras::turn(glm::vec2 drag) {
    if (Orbit* orbit = orbitInUse()) {
        orbit->turn(drag);
    }
}

void Cameras::zoom(float drag) {
    if (Orbit* orbit = orbitInUse()) {
        orbit->zoom(drag);
    }
}

} // namespace camber
