#include "game/view/land/land_maps.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

// The numbers here are sizes in u and v, and strengths chosen by eye.

constexpr int kCountryTexels = 1024;
constexpr int kBroadTexels = 256;
constexpr int kMeadowTexels = 256;
constexpr int kFieldSplits = 9;

template <typename Painter>
Texture paintMap(int texels, Painter painter) {
    Texture texture{texels, texels, std::vector<std::uint8_t>(std::size_t{4} * texels * texels)};
    std::uint8_t* byte = texture.rgba.data();
    for (int y = 0; y < texels; ++y) {
        for (int x = 0; x < texels; ++x) {
            const glm::vec4 shares = glm::clamp(painter(glm::ivec2(x, y)), 0.0F, 1.0F) * 255.0F + 0.5F;
            for (int channel = 0; channel < 4; ++channel) {
                *byte++ = static_cast<std::uint8_t>(shares[channel]);
            }
        }
    }
    return texture;
}

glm::vec2 uvOf(glm::ivec2 texel, int texels) {
    return (glm::vec2(texel) + 0.5F) / static_cast<float>(texels);
}

/// Spreads noise that huddles round a half.
float stretched(float noise, float contrast) {
    return 0.5F + contrast * (noise - 0.5F);
}

struct Field {
    glm::vec2 low = {0.0F, 0.0F};
    glm::vec2 high = {1.0F, 1.0F};
    int number = 1;

    [[nodiscard]] float distanceInside(glm::vec2 uv) const {
        return std::min({uv.x - low.x, uv.y - low.y, high.x - uv.x, high.y - uv.y});
    }
};

/// The land is halved unevenly again and again, as farms are.
Field fieldAt(glm::vec2 uv) {
    Field field;
    for (int split = 0; split < kFieldSplits - (whiteNoise(field.number, 1, 210) < 0.4F ? 1 : 0); ++split) {
        const int axis = field.high.x - field.low.x > field.high.y - field.low.y ? 0 : 1;
        const float cut = glm::mix(field.low[axis], field.high[axis], 0.3F + 0.4F * whiteNoise(field.number, 0, 210));
        (uv[axis] < cut ? field.high : field.low)[axis] = cut;
        field.number = 2 * field.number + (uv[axis] < cut ? 0 : 1);
    }
    return field;
}

/// What varies slowly is worked out at few points: the bending of the fields in x and y, woods, and gullies.
std::vector<glm::vec4> broadFeatures() {
    const auto ridges = [](glm::vec2 uv) {
        return std::abs(tiledNoise(uv, {17, 17}, 221) + tiledNoise(uv, {23, 23}, 222) - 1.0F) +
               0.5F * std::abs(tiledNoise(uv, {47, 47}, 223) - 0.5F);
    };
    std::vector<glm::vec4> features;
    for (int y = 0; y < kBroadTexels; ++y) {
        for (int x = 0; x < kBroadTexels; ++x) {
            const glm::vec2 uv = uvOf({x, y}, kBroadTexels);
            features.emplace_back(0.05F * fractalNoise(uv, {4, 4}, 2, 211), 0.05F * fractalNoise(uv, {4, 4}, 2, 213),
                                  stretched(fractalNoise(uv, {9, 9}, 4, 215), 1.7F),
                                  0.5F + 2.2F * (ridges(uv) - ridges(uv + glm::vec2(0.002F, -0.002F))));
        }
    }
    return features;
}

Texture paintCountry() {
    constexpr int kScale = kCountryTexels / kBroadTexels;
    const std::vector<glm::vec4> features = broadFeatures();
    Field field = fieldAt({0.0F, 0.0F});
    return paintMap(kCountryTexels, [&](glm::ivec2 texel) {
        const auto at = [&](int right, int down) {
            return features[(texel.y / kScale + down) % kBroadTexels * kBroadTexels +
                            (texel.x / kScale + right) % kBroadTexels];
        };
        const glm::vec2 share = glm::vec2(texel % kScale) / static_cast<float>(kScale);
        const glm::vec4 broad =
            glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
        const glm::vec2 uv = glm::fract(uvOf(texel, kCountryTexels) + glm::vec2(broad));
        if (field.distanceInside(uv) < 0.0F) {
            field = fieldAt(uv);
        }
        const float ripeness = whiteNoise(field.number, 2, 210);
        const float hedge = std::max(1.0F - field.distanceInside(uv) * kCountryTexels / 1.5F, 0.0F);
        return glm::vec4(ripeness * ripeness, hedge * (0.7F + 0.7F * whiteNoise(texel.x, texel.y, 219)),
                         broad.z + 0.16F * (whiteNoise(field.number, 3, 210) - 0.5F), broad.w);
    });
}

Texture paintMeadow() {
    return paintMap(kMeadowTexels, [](glm::ivec2 texel) {
        const glm::vec2 uv = uvOf(texel, kMeadowTexels);
        const float tussocks = fractalNoise(uv, {37, 37}, 2, 236) + 0.5F * whiteNoise(texel.x, texel.y, 238);
        return glm::vec4(stretched(fractalNoise(uv, {7, 7}, 5, 231), 1.7F), stretched(tussocks / 1.5F, 1.6F),
                         stretched(fractalNoise(uv, {23, 23}, 3, 239), 1.8F), 1.0F);
    });
}

} // namespace

const Texture& countryMap() {
    static const Texture painted = paintCountry();
    return painted;
}

const Texture& meadowMap() {
    static const Texture painted = paintMeadow();
    return painted;
}

bool isWooded(const glm::dvec3& place, float woods) {
    const glm::dvec2 uv = glm::dvec2(4.0 * place.x - place.z, place.x + 4.0 * place.z) / kCommonRepeatMetres;
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * double{kCountryTexels}), kCountryTexels - 1);
    const float first = countryMap().rgba[4 * (std::size_t{kCountryTexels} * texel.y + texel.x) + 2] / 255.0F;
    return woods > 0.1F && first + woods > 1.02F;
}

} // namespace camber
