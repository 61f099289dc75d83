#pragma once

#include "game/view/land/land_light.hpp"

namespace camber {

/// What ground.vert takes. Shares run from 0 to 1.
struct GroundVertex {
    glm::vec3 position = {};
    glm::vec3 normal = {};
    float sun = 1.0F;      ///< As in Shelter.
    float hollow = 0.0F;   ///< Up to 1 at the bottom of a gully, and negative on a ridge.
    float fromRoad = 0.0F; ///< m from the edge of road that lies on the ground.
    float rim = 0.0F;      ///< How near the land's end it is.
    float rock = 0.0F;     ///< Rock shows from about a half.
    float masonry = 0.0F;  ///< Likewise.
    float sea = 0.0F;
    float fields = 0.0F;
    float woods = 0.0F;
    float dryness = 0.0F;
};

/// Each kind of triangle has a shader of its own, so that none pays for what it does not show. Meadow has neither
/// fields nor woods.
enum class GroundCover : std::uint8_t { Meadow, Country, Rock, Shore, Sea };
inline constexpr std::size_t kGroundCoverCount = 5;

/// The land as it is drawn: all that can be worked out once for each vertex.
struct GroundLook {
    std::vector<GroundVertex> vertices = {};
    std::array<std::vector<glm::uvec3>, kGroundCoverCount> triangles = {}; ///< Those near in a list are near on land.
};

/// `groundedRoad` measures in plan.
[[nodiscard]] GroundLook groundLookOf(const Track& track, const LandLight& light, const RoadFinder& groundedRoad);

} // namespace camber
