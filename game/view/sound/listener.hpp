#pragma once

#include "game/physics/world.hpp"
#include "game/view/sound/soundscape.hpp"

namespace camber {

/// Turns what the cars do into what there is to hear.
class Listener {
public:
    /// It hears these cars, or as many of the first of them as a Soundscape holds.
    explicit Listener(std::vector<std::size_t> cars);

    /// Call after each time step of the world, since an impact may fall between two frames.
    void update(const World& world);
    void ring(Chime chime) { chime_ = chime; }

    /// Impacts and chimes are given once.
    [[nodiscard]] Soundscape take(const World& world);

private:
    std::vector<std::size_t> cars_;
    double hardestImpact_ = 0.0; ///< m/s that it changed a car's velocity by.
    std::optional<Chime> chime_;
};

} // namespace camber
