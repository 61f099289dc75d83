#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace camber {

/// A number from 0 to 1 that depends only on the arguments.
[[nodiscard]] inline float whiteNoise(int x, int y, std::uint32_t seed) {
    // Large odd multipliers and shifts, so that each input bit reaches every output bit.
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U + seed * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / static_cast<float>(1U << 24U);
}

/// Smooth noise from 0 to 1 that repeats every 1 in u and v, with `cells` features along each.
[[nodiscard]] float tiledNoise(glm::vec2 uv, glm::ivec2 cells, std::uint32_t seed);

/// The weighted mean of `octaves` tiledNoise()s, each twice as fine and half as strong as the one before.
[[nodiscard]] float fractalNoise(glm::vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed);

} // namespace camber
