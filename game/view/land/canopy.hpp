#pragma once

#include "game/view/scenery/scenery_look.hpp"

#include <unordered_map>

namespace camber {

/// How much of the sky the trees hide from the land. It shades a wood's floor where no shadow map does.
class Canopy {
public:
    Canopy(const Scenery& scenery, const SceneryLook& look);

    /// From 0 in the open to 1 in a dense wood. It varies smoothly, over some tens of metres.
    [[nodiscard]] float over(const glm::vec3& point) const;

private:
    std::unordered_map<std::uint64_t, float> cover_; ///< At the corners of a grid.
};

} // namespace camber
