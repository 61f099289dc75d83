#pragma once

#include "game/view/play/session.hpp"

namespace camber {

/// A gamepad's button, as the key that does the same.
struct PadPress {
    std::size_t player = 0;
    int key = 0; ///< A Qt::Key.
};

/// Up to two gamepads, which may come and go at any time. Each new one takes the first free seat.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Reads the devices, and returns the buttons pressed since the last call.
    [[nodiscard]] std::vector<PadPress> poll();
    [[nodiscard]] PlayerControls controls() const;
    /// For a moment. Both run from 0 to 1: the heavy motor, and the light one.
    void rumble(std::size_t seat, float thud, float buzz) const;

private:
    static constexpr int kNoPad = -1;

    void fillSeats();

    std::array<int, 2> seats_ = {kNoPad, kNoPad}; ///< SDL's instance ids.
};

} // namespace camber
