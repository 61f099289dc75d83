#include "game/view/play/replay.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr double kLookBackSeconds = 10.0;
constexpr float kHalfVolumeMetres = 40.0F;

} // namespace

Replay::Replay(const Session& session, const ReplayTape& tape)
    : world_(session.race().world()), tape_(tape), cameras_(session.track(), session.landscape()),
      seconds_(session.secondsOver() ? 0.0 : std::max(tape.seconds() - kLookBackSeconds, 0.0)) {}

void Replay::advance(double seconds) {
    if (!paused_) {
        seconds_ = std::fmod(seconds_ + seconds, length());
    }
}

void Replay::skip(double seconds) {
    seconds_ = std::clamp(seconds_ + seconds, 0.0, length());
}

void Replay::changeCar(int step) {
    car_ = (car_ + world_.carCount() + step) % world_.carCount();
}

Viewpoint Replay::viewpoint() const {
    const ReplayTape::Moment moment = momentOf(car_);
    return cameras_.watch(moment.state.pose, moment.lapDistance);
}

Soundscape Replay::sound() const {
    Soundscape soundscape;
    if (!paused_) {
        const CarState state = stateOf(car_);
        soundscape.cars[0] = {.rpm = static_cast<float>(state.rpm), .load = static_cast<float>(state.engineLoad)};
        soundscape.cars[0].volume = kHalfVolumeMetres / (kHalfVolumeMetres + viewpoint().range());
    }
    return soundscape;
}

} // namespace camber
