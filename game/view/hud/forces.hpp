#pragma once

#include "game/view/hud/canvas.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// The six forces as labelled arrows above each car, with a key that gives their sizes.
class ForceOverlay {
public:
    /// Call after each step of the world. The arrows follow the forces with a short lag, or they would flicker.
    void step(const World& world);
    void draw(const Session& session, const Viewpoint& viewpoint, Canvas& canvas) const;

    using SixForces = std::array<Vec3, 6>;

private:
    std::array<SixForces, 2> forces_ = {};
};

} // namespace camber
