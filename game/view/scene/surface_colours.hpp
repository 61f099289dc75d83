#pragma once

#include "trackformat/surface.hpp"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

// What a loose surface's ruts and dust look like follows from its colour on the map. All are sRGB, from 0 to 1.
namespace camber {

[[nodiscard]] inline glm::vec3 mapColourOf(Surface surface) {
    const std::uint32_t colour = propertiesOf(surface).mapColour;
    return glm::vec3(colour >> 16U, (colour >> 8U) & 0xFFU, colour & 0xFFU) / 255.0F;
}

[[nodiscard]] inline glm::vec3 rutColour(Surface surface) {
    constexpr float kBrightness = 0.29F;
    return kBrightness * mapColourOf(surface);
}

[[nodiscard]] inline glm::vec3 dustColour(Surface surface) {
    constexpr float kWhiteShare = 0.47F;
    return glm::mix(mapColourOf(surface), glm::vec3(1.0F), kWhiteShare);
}

} // namespace camber
