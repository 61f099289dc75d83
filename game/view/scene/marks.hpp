#pragma once

#include "game/physics/world.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// Tyre marks, in a ring: once it is full, each new one takes the place of the oldest.
class TyreMarks {
public:
    /// Call after each time step of the world.
    void lay(const World& world, FlatVertices& marks);

private:
    /// Where a wheel's mark has got to.
    struct End {
        glm::vec3 centre;
        glm::vec4 colour;
        std::optional<glm::vec3> side = {}; ///< From the centre to an edge; none at a mark's very start.
    };

    void extend(std::optional<End>& end, const WheelState& wheel, FlatVertices& marks);

    std::vector<std::array<std::optional<End>, kWheelCount>> ends_; ///< For each car.
    std::size_t next_ = 0;
};

} // namespace camber
