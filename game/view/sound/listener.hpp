#pragma once

#include "game/physics/world.hpp"
#include "game/view/sound/soundscape.hpp"

namespace camber {

/// Turns what the cars do into what there is to hear.
class Listener {
public:
    /// Call after each step of the world, since a knock may fall between two frames.
    void step(const World& world);
    void ring(Chime chime) { chime_ = chime; }

    /// Knocks and chimes are given once.
    [[nodiscard]] Soundscape take(const World& world);

private:
    double hardestKnock_ = 0.0; ///< m/s that it changed a car's velocity by.
    std::optional<Chime> chime_;
};

} // namespace camber
