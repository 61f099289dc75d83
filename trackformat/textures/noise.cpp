#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>

namespace camber {

float tiledNoise(glm::vec2 uv, glm::ivec2 cells, std::uint32_t seed) {
    const glm::vec2 place = glm::fract(uv) * glm::vec2(cells);
    const glm::ivec2 low = glm::min(glm::ivec2(place), cells - 1);
    const glm::ivec2 high(low.x + 1 == cells.x ? 0 : low.x + 1, low.y + 1 == cells.y ? 0 : low.y + 1);
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, place - glm::vec2(low));
    return glm::mix(glm::mix(whiteNoise(low.x, low.y, seed), whiteNoise(high.x, low.y, seed), share.x),
                    glm::mix(whiteNoise(low.x, high.y, seed), whiteNoise(high.x, high.y, seed), share.x), share.y);
}

float fractalNoise(glm::vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed) {
    float sum = 0.0F;
    float weights = 0.0F;
    float weight = 1.0F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * tiledNoise(uv, cells, seed + octave);
        weights += weight;
        weight *= 0.5F;
        cells *= 2;
    }
    return sum / weights;
}

} // namespace camber
