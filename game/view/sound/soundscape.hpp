#pragma once

#include "trackformat/span.hpp"

#include <array>
#include <optional>

namespace camber {

enum class Chime : std::uint8_t { Count, Go, Point, Win };

struct CarSound {
    float volume = 0.0F; ///< 0 for no car.
    float pan = 0.0F;    ///< From -1 (left) to 1.
    float rpm = 0.0F;
    float load = 0.0F; ///< From 0 to 1, as are the next two.
    float skid = 0.0F;
    float contact = 0.0F; ///< The share of the wheels that are on the road.
    float speed = 0.0F;   ///< m/s
    Surface surface = Surface::Asphalt;
    float kerb = 0.0F; ///< The share of the wheels that are on a kerb.
};

/// What there is to hear at one frame. The default is silence.
struct Soundscape {
    std::array<CarSound, 2> cars = {};
    float impact = 0.0F; ///< From 0 to 1: the hardest one since the frame before.
    std::optional<Chime> chime = {};
};

} // namespace camber
