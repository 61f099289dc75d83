#pragma once

#include "game/view/play/session.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// Shows the hulls' edges and the wheels' rays. A collision may last one step and fall between two frames, so
/// its faces stay lit for a moment.
class HullOverlay {
public:
    explicit HullOverlay(std::size_t cars);

    /// Call after each time step of the world.
    void update(const World& world);
    void draw(const Session& session, Scene& scene) const;

private:
    struct Glow {
        TouchedParts parts;
        float strength = 0.0F; ///< From 1 down to 0.
    };

    void light(std::size_t car, const TouchedParts& parts);

    std::vector<Glow> glows_; ///< For each car.
};

} // namespace camber
