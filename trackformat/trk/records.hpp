// What a `.trk` file has too many of for JSON. Each kind lies in a buffer view, as an array of these.
#pragma once

#include "trackformat/model.hpp"

#include <cstdint>

namespace camber::trk {

struct RunoffRecord {
    double distance;
    glm::vec3 edge;
    glm::vec3 rim;
    std::uint32_t verge;   ///< A Surface.
    std::uint32_t barrier; ///< A Barrier.
};

inline constexpr std::uint32_t kPlacedByCamber = UINT32_MAX;

struct ObjectRecord {
    std::uint32_t model;
    glm::vec3 position;
    float yaw;
    glm::vec3 scale;
    std::uint32_t solid;
    std::uint32_t source; ///< Or kPlacedByCamber.
};

static_assert(sizeof(RunoffRecord) == 40 && sizeof(ObjectRecord) == 40 && sizeof(LitVertex) == 56,
              "files hold these as they lie in memory");

} // namespace camber::trk
