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

[[nodiscard]] inline const Debris& debrisOf(Surface surface) {
    return propertiesOf(materialOf(surface)).debris;
}

/// Whether a tyre stirs it by merely rolling.
[[nodiscard]] inline bool isLoose(Surface surface) {
    return propertiesOf(surface).tyreEffect != TyreEffect::Smoke && debrisOf(surface).ruts > 0.0F;
}

/// Earth is dark where it is turned up, and a rut in snow is only shaded.
[[nodiscard]] inline glm::vec3 rutColour(Surface surface) {
    const bool isSnowy = propertiesOf(surface).tyreEffect == TyreEffect::Spray;
    return (isSnowy ? glm::vec3(0.55F, 0.62F, 0.76F) : glm::vec3(0.29F)) * mapColourOf(surface);
}

[[nodiscard]] inline glm::vec3 dustColour(Surface surface) {
    constexpr float kWhiteShare = 0.47F;
    return glm::mix(mapColourOf(surface), glm::vec3(1.0F), kWhiteShare);
}

} // namespace camber
