// Lengths are in cells, and the numbers were chosen by eye.
#include "game/view/land/skyline.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr int kSkylineCells = 512;
constexpr float kNearestRange = 100.0F;
constexpr float kFarthestRange = 252.0F;
constexpr float kAlpineHeight = 30.0F;

/// From 0 to about 1.
float rangeShapeAt(const SkylineLook& look, glm::vec2 uv) {
    if (look.isTabled) {
        const float noise = fractalNoise(uv, {13, 13}, 4, 410);
        return 0.45F * glm::smoothstep(0.5F, 0.62F, noise) + 0.55F * glm::smoothstep(0.6F, 0.625F, noise);
    }
    float sum = 0.0F;
    float strength = 0.56F;
    for (int octave = 0; octave < 5; ++octave) {
        const float noise = tiledNoise(uv + 0.13F * static_cast<float>(octave), glm::ivec2(9 << octave), 400 + octave);
        sum += strength * glm::mix(noise, 1.0F - std::abs(2.0F * noise - 1.0F), look.sharpness);
        strength *= 0.4F + 0.1F * look.sharpness;
        uv = {uv.x + uv.y, uv.y - uv.x}; // Turned, so that no grid shows.
        uv *= 0.7F;
    }
    return sum * sum;
}

glm::vec3 rangeColourOf(const ThemeLook& theme, float share, const glm::vec3& normal) {
    const LandPalette& land = theme.land;
    const float steepness = 1.0F - normal.y;
    const glm::vec3 low = glm::mix(land.grass, land.woodland, 0.6F);
    const glm::vec3 rock = land.rock * (1.0F + 0.12F * theme.strata * std::sin(26.0F * share));
    const glm::vec3 bare = glm::mix(low, rock, glm::smoothstep(0.25F, 0.6F, steepness + 0.4F * share));
    const float snow = glm::smoothstep(0.0F, 0.06F, share - theme.skyline.snowLine) *
                       (1.0F - glm::smoothstep(0.36F, 0.5F, steepness - 0.12F * share));
    const float sunlit = 1.4F * std::max(glm::dot(normal, kSunDirection), 0.0F);
    return glm::mix(bare, glm::vec3(0.92F), snow) * (0.9F * theme.daylight.sky + sunlit * theme.daylight.sun);
}

} // namespace

glm::vec3 farPlainOf(const ThemeLook& theme) {
    const glm::vec3 lit = theme.land.grass * (theme.daylight.sky + 0.8F * theme.daylight.sun);
    return glm::mix(lit, theme.daylight.haze, 0.52F);
}

Skyline::Skyline(const ThemeLook& theme)
    : haze_(theme.daylight.haze), plain_(farPlainOf(theme)), cells_(std::size_t{kSkylineCells} * kSkylineCells) {
    const float highest = kAlpineHeight * theme.skyline.height;
    const auto placeOf = [](int cell) { return glm::vec2(cell % kSkylineCells, cell / kSkylineCells); };
    for (int cell = 0; cell < kSkylineCells * kSkylineCells; ++cell) {
        const float range = glm::length(placeOf(cell) - kSkylineCells / 2.0F);
        if (range > kNearestRange && range < kFarthestRange) {
            // Foothills stand before the peaks.
            cells_[cell].w =
                highest *
                glm::smoothstep(kNearestRange, (theme.skyline.isTabled ? 1.2F : 1.9F) * kNearestRange, range) *
                rangeShapeAt(theme.skyline, placeOf(cell) / float{kSkylineCells});
        }
    }
    for (int cell = 0; cell < kSkylineCells * (kSkylineCells - 1); ++cell) {
        const float height = cells_[cell].w;
        const glm::vec3 normal(height - cells_[cell + 1].w, 0.7F, height - cells_[cell + kSkylineCells].w);
        cells_[cell] = {height > 0.0F ? rangeColourOf(theme, height / highest, glm::normalize(normal)) : haze_, height};
    }
}

glm::vec4 Skyline::at(glm::vec2 place) const {
    const glm::vec2 shifted = place + kSkylineCells / 2.0F;
    const glm::ivec2 low(shifted);
    const glm::vec2 share = shifted - glm::vec2(low);
    const glm::vec4* const cell = &cells_[low.y * kSkylineCells + low.x];
    return glm::mix(glm::mix(cell[0], cell[1], share.x),
                    glm::mix(cell[kSkylineCells], cell[kSkylineCells + 1], share.x), share.y);
}

/// Walks outward, and fills the line upward as each ridge rises over those before it.
void Skyline::paint(glm::vec2 heading, std::span<const glm::vec2> rays, std::span<glm::vec3> colours) const {
    const auto slopeOf = [&](std::size_t texel) { return rays[texel].y / rays[texel].x; };
    std::size_t next = std::ranges::partition_point(rays, [](glm::vec2 ray) { return ray.y < 0.0F; }) - rays.begin();
    float top = 0.0F;
    glm::vec3 topColour = plain_;
    for (int step = 0; step < static_cast<int>(kFarthestRange - kNearestRange); ++step) {
        const float range = kNearestRange + static_cast<float>(step);
        const glm::vec4 land = at(heading * range);
        const float slope = land.w / range;
        if (slope > top) {
            const float clarity = 0.8F - 0.45F * range / kFarthestRange;
            top = slope;
            topColour = glm::mix(plain_, glm::mix(haze_, glm::vec3(land), clarity), slope / (slope + 0.01F));
            for (; slopeOf(next + 1) < top; ++next) {
                colours[next] = topColour;
            }
        }
    }
    const float covered = (top - slopeOf(next)) / (slopeOf(next + 1) - slopeOf(next));
    colours[next] = glm::mix(colours[next], topColour, std::max(covered, 0.0F));
}

} // namespace camber
