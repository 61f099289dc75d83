#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// The six forces as labelled arrows above cars, with a key that gives their sizes.
class ForceOverlay {
public:
    explicit ForceOverlay(std::size_t cars) : forces_(cars) {}

    /// Call after each time step of the world. The arrows follow the forces with a short lag, or they would flicker.
    void update(const World& world);
    void draw(const Session& session, const std::vector<std::size_t>& cars, const Viewpoint& viewpoint,
              HudLayer& layer) const;

    using SixForces = std::array<Vec3, 6>;

private:
    std::vector<SixForces> forces_; ///< For each car.
};

} // namespace camber
