#include "game/view/scene/panorama.hpp"

#include "game/view/scene/cloud_field.hpp"
#include "game/view/scene/daylight.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <array>
#include <cmath>
#include <future>
#include <numbers>

namespace camber {
namespace {

constexpr int kElevations = 512;
constexpr int kBearings = 2048;
constexpr float kHorizonU = 0.66F;   ///< The clouds have more detail than the sky, and get more of the picture.
constexpr float kEyeHeight = 105.0F; ///< In the cloud field's cells, as are the next two.
constexpr float kFarthestCloud = 3400.0F;
constexpr float kCloudHazeRange = 1400.0F;

/// Radians. Texels are densest at the horizon, where drivers look.
float elevationAt(float u) {
    const float share = (u - kHorizonU) / (u < kHorizonU ? kHorizonU : 1.0F - kHorizonU);
    return std::numbers::pi_v<float> / 2.0F * share * (0.3F + 0.7F * share * share);
}

/// A line of the panorama, from straight down to straight up.
using Meridian = std::array<glm::vec3, kElevations>;

class PanoramaPainter {
public:
    PanoramaPainter() {
        for (int i = 0; i < kElevations; ++i) {
            const float elevation = elevationAt((static_cast<float>(i) + 0.5F) / kElevations);
            rays_[i] = {std::cos(elevation), std::sin(elevation)};
            slopes_[i] = std::tan(elevation);
        }
    }

    void paint(int firstBearing, int endBearing, Texture& texture) const {
        for (int bearing = firstBearing; bearing < endBearing; ++bearing) {
            const float angle = 2.0F * std::numbers::pi_v<float> * (static_cast<float>(bearing) + 0.5F) / kBearings;
            const glm::vec2 heading(std::cos(angle), std::sin(angle));
            Meridian meridian;
            for (int i = paintClouds(heading, meridian); i < kElevations; ++i) {
                meridian[i] = skyColour(heading, rays_[i]);
            }
            std::uint8_t* texel = &texture.rgba[std::size_t{4} * kElevations * bearing];
            for (int i = 0; i < kElevations; ++i, texel += 4) {
                // Dithered, or the sky's gradient would show bands.
                const glm::vec3 bytes = glm::min(meridian[i], 1.0F) * 254.0F + whiteNoise(i, bearing, 3);
                texel[0] = static_cast<std::uint8_t>(bytes.r);
                texel[1] = static_cast<std::uint8_t>(bytes.g);
                texel[2] = static_cast<std::uint8_t>(bytes.b);
            }
        }
    }

private:
    static glm::vec3 horizonColour(glm::vec2 heading) {
        const float sunward = 0.5F + 0.5F * heading.x;
        return glm::mix(kHazeColour, glm::vec3(1.0F, 0.95F, 0.87F), 0.8F * sunward * sunward * sunward);
    }

    static glm::vec3 skyColour(glm::vec2 heading, glm::vec2 ray) {
        const float height = std::max(ray.y, 0.0F);
        const glm::vec3 blue =
            glm::mix(glm::vec3(0.36F, 0.63F, 0.95F), glm::vec3(0.09F, 0.29F, 0.72F), 1.5F * height / (height + 0.5F));
        glm::vec3 colour = glm::mix(blue, horizonColour(heading), 1.0F / (1.0F + height * (7.0F + 40.0F * height)));
        if (height > 0.03F) {
            const glm::vec2 overhead = heading * ray.x / (height + 0.12F);
            const float wisps = fractalNoise(0.07F * overhead + 0.02F * overhead.x, {5, 14}, 3, 60);
            const float cirrus = glm::smoothstep(0.52F, 0.9F, wisps) * glm::smoothstep(0.03F, 0.15F, height);
            colour = glm::mix(colour, glm::vec3(1.0F), 0.55F * cirrus);
        }
        const float sunRun = std::sqrt(1.0F - kSunDirection.y * kSunDirection.y);
        const float offSun = std::max(1.0F - heading.x * ray.x * sunRun - ray.y * kSunDirection.y, 0.0F);
        const float glare = 0.0011F / (offSun + 0.0004F) + 0.02F / (offSun + 0.06F);
        return glm::mix(colour, glm::vec3(1.0F, 0.98F, 0.9F), std::min(glare, 1.0F));
    }

    /// Walks outward over the field, filling the meridian upward as each cloud top rises above those before it.
    /// Returns how many texels it filled.
    int paintClouds(glm::vec2 heading, Meridian& meridian) const {
        const glm::vec3 haze = horizonColour(heading);
        int filled = 0;
        glm::vec3 nearer(field_.at({0.0F, 0.0F}));
        float nearerSlope = slopes_[0];
        float range = 1.0F;
        while (range < kFarthestCloud) {
            const glm::vec4 top = field_.at(-heading * range);
            const float slope = (top.w - kEyeHeight) / range;
            const float depth = range / kCloudHazeRange;
            const float clarity = (1.0F - range / kFarthestCloud) / (1.0F + depth * depth);
            const glm::vec3 colour = glm::mix(haze, glm::vec3(top), clarity);
            for (; slopes_[filled] < slope; ++filled) {
                meridian[filled] = glm::mix(nearer, colour, (slopes_[filled] - nearerSlope) / (slope - nearerSlope));
            }
            nearer = colour;
            nearerSlope = slope;
            range += 0.9F + range / 200.0F;
        }
        // Blurs the outlines, where a near cloud hides a far one.
        for (int i = 1; i < filled; ++i) {
            meridian[i] = glm::mix(meridian[i], meridian[i - 1], 0.45F);
        }
        return filled;
    }

    CloudField field_;
    std::array<glm::vec2, kElevations> rays_ = {}; ///< Outward and upward.
    std::array<float, kElevations> slopes_ = {};
};

Texture paintPanorama() {
    Texture texture{kElevations, kBearings, std::vector<std::uint8_t>(std::size_t{4} * kElevations * kBearings, 255)};
    const PanoramaPainter painter;
    std::future<void> half = std::async(std::launch::async, [&] { painter.paint(0, kBearings / 2, texture); });
    painter.paint(kBearings / 2, kBearings, texture);
    half.get();
    return texture;
}

} // namespace

const Texture& panorama() {
    static const Texture painted = paintPanorama();
    return painted;
}

glm::vec3 panoramaDirection(glm::vec2 uv) {
    const float elevation = elevationAt(uv.x);
    const float angle = 2.0F * std::numbers::pi_v<float> * uv.y + std::atan2(kSunDirection.z, kSunDirection.x);
    return {std::cos(angle) * std::cos(elevation), std::sin(elevation), std::sin(angle) * std::cos(elevation)};
}

} // namespace camber
