#pragma once

#include "game/view/land/canopy.hpp"
#include "game/view/land/land_light.hpp"

#include <compare>
#include <map>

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
    float mown = 0.0F; ///< m from the road's edge to the end of the verge or the run-off.
};

/// Each kind of triangle has a shader of its own, so that none pays for what it does not show. A verge is all mown, and
/// meadow has neither fields nor woods. What is laid, as a gravel trap is, shows its own material.
enum class GroundCover : std::uint8_t { Verge, Meadow, Country, Rock, Shore, Sea, Laid };
inline constexpr std::size_t kGroundCoverCount = 7;

struct GroundShading {
    GroundCover cover = GroundCover::Meadow;
    Material material = Material::Grass; ///< The theme's, unless it is laid.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that the compiler compares with.
    std::strong_ordering operator<=>(const GroundShading&) const = default;
};

/// The land as it is drawn: all that can be worked out once for each vertex.
struct GroundLook {
    std::vector<GroundVertex> vertices = {};
    std::map<GroundShading, std::vector<glm::uvec3>> triangles = {}; ///< Those near in a list are near on land.
};

[[nodiscard]] GroundLook groundLookOf(const Track& track, const LandLight& light, const RoadsFinder& groundedRoads,
                                      const Canopy& canopy);

} // namespace camber
