// What a `.trk` file has too many of for JSON. Each kind lies in a buffer view, as an array of these.
#pragma once

#include "trackformat/model.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace camber::trk {

/// In the order of kLeftSide and kRightSide.
inline constexpr std::array<std::string_view, 2> kSideNames = {"left", "right"};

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
