#pragma once

#include "game/view/cameras/trackside.hpp"
#include "game/view/play/replay_tape.hpp"
#include "game/view/play/session.hpp"
#include "game/view/sound/soundscape.hpp"

namespace camber {

/// Plays a tape round and round, and watches one of its cars from beside the road.
class Replay {
public:
    /// A race that is over plays from its start, and any other from a few seconds ago. Both must outlive the replay,
    /// and the tape must have some length.
    Replay(const Session& session, const ReplayTape& tape);

    void advance(double seconds);
    /// Forward or back, as far as the tape's ends.
    void skip(double seconds);
    /// `step` is 1 for the next car, or -1 for the one before.
    void changeCar(int step);
    void togglePause() { paused_ = !paused_; }

    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] double length() const { return tape_.seconds(); }
    [[nodiscard]] std::size_t car() const { return car_; }
    [[nodiscard]] CarState stateOf(std::size_t car) const { return momentOf(car).state; }
    [[nodiscard]] Viewpoint viewpoint() const;
    /// The watched car's engine, as loud as it is at the camera.
    [[nodiscard]] Soundscape sound() const;

private:
    [[nodiscard]] ReplayTape::Moment momentOf(std::size_t car) const { return tape_.at(world_, car, seconds_); }

    const World& world_;
    const ReplayTape& tape_;
    TracksideCameras cameras_;
    double seconds_;
    std::size_t car_ = 0;
    bool paused_ = false;
};

} // namespace camber
