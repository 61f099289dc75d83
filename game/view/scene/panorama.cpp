#include "game/view/scene/panorama.hpp"

#include "game/view/land/skyline.hpp"
#include "game/view/land/theme_look.hpp"
#include "game/view/scene/cloud_field.hpp"
#include "game/view/scene/daylight.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <array>
#include <cmath>
#include <future>
#include <map>
#include <mutex>
#include <numbers>

namespace camber {
namespace {

constexpr int kElevations = 512;
constexpr int kBearings = 2048;
constexpr float kEyeHeight = 105.0F; ///< In the cloud field's cells, as are the next two.
constexpr float kFarthestCloud = 3400.0F;
constexpr float kCloudHazeRange = 1400.0F;

/// Radians. Texels are densest at the horizon, where drivers look.
float elevationAt(Backdrop backdrop, float u) {
    // Clouds below have more detail than the sky, and get more of the picture. Haze below needs little of it.
    const float horizon = backdrop ? 0.25F : 0.66F;
    const float share = (u - horizon) / (u < horizon ? horizon : 1.0F - horizon);
    return std::numbers::pi_v<float> / 2.0F * share * (0.3F + 0.7F * share * share);
}

/// A line of the panorama, from straight down to straight up.
using Meridian = std::array<glm::vec3, kElevations>;

float elevationOfTexel(Backdrop backdrop, int texel) {
    return elevationAt(backdrop, (static_cast<float>(texel) + 0.5F) / kElevations);
}

/// `heading` is from the sun's bearing, and `ray` is outward and upward.
glm::vec3 withSun(const glm::vec3& colour, glm::vec2 heading, glm::vec2 ray) {
    const float sunRun = std::sqrt(1.0F - kSunDirection.y * kSunDirection.y);
    const float offSun = std::max(1.0F - heading.x * ray.x * sunRun - ray.y * kSunDirection.y, 0.0F);
    const float glare = 0.0011F / (offSun + 0.0004F) + 0.02F / (offSun + 0.06F);
    return glm::mix(colour, glm::vec3(1.0F, 0.98F, 0.9F), std::min(glare, 1.0F));
}

/// The theme's clouds overhead, its far ranges, and below the horizon the plain that the land fades into.
class LandSkyPainter {
public:
    explicit LandSkyPainter(LandTheme theme)
        : sky_(lookOf(theme).sky), haze_(lookOf(theme).daylight.haze), plain_(farPlainOf(lookOf(theme))),
          skyline_(lookOf(theme)), cover_(std::size_t{kCells} * kCells) {
        for (int i = 0; i < kElevations; ++i) {
            const float elevation = elevationOfTexel(theme, i);
            rays_[i] = {std::cos(elevation), std::sin(elevation)};
        }
        for (int cell = 0; cell < kCells * kCells; ++cell) {
            cover_[cell] = fractalNoise(glm::vec2(cell % kCells, cell / kCells) / float{kCells}, {11, 11}, 5, 66);
        }
    }

    void paint(glm::vec2 heading, Meridian& meridian) const {
        for (int i = 0; i < kElevations; ++i) {
            meridian[i] = rays_[i].y > 0.0F ? skyColour(heading, rays_[i]) : plain_;
        }
        const glm::vec2 sunward = glm::normalize(glm::vec2(kSunDirection.x, kSunDirection.z));
        skyline_.paint(heading.x * sunward + heading.y * glm::vec2(-sunward.y, sunward.x), rays_, meridian);
    }

private:
    static constexpr int kCells = 512;

    [[nodiscard]] float coverAt(glm::vec2 place) const {
        const glm::vec2 shifted = place + 4.0F * kCells; // Positive, so that truncation rounds down.
        const glm::ivec2 low(shifted);
        const glm::vec2 share = shifted - glm::vec2(low);
        const auto at = [&](int x, int y) { return cover_[(low.y + y) % kCells * kCells + (low.x + x) % kCells]; };
        return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
    }

    [[nodiscard]] glm::vec3 skyColour(glm::vec2 heading, glm::vec2 ray) const {
        const float height = ray.y;
        glm::vec3 colour = glm::mix(sky_.low, sky_.high, 1.5F * height / (height + 0.5F));
        const glm::vec2 overhead = 105.0F * heading * ray.x / (height + 0.22F);
        const float cover = coverAt(overhead);
        if (const float cloud = glm::smoothstep(sky_.clearShare, sky_.clearShare + sky_.cloudSoftness, cover);
            cloud > 0.0F) {
            // A cloud's top edge is sunlit, and the base that shows beneath it is grey.
            const float base = glm::smoothstep(sky_.clearShare - 0.04F, 0.8F, coverAt(overhead - 5.0F * heading));
            colour = glm::mix(colour, glm::mix(sky_.cloudTop, sky_.cloudBase, base), cloud);
        }
        colour = glm::mix(colour, haze_, 1.0F / (1.0F + height * (3.0F + 70.0F * height)));
        return glm::mix(colour, withSun(colour, heading, ray), std::min(8.0F * height, 1.0F));
    }

    SkyPalette sky_;
    glm::vec3 haze_;
    glm::vec3 plain_;
    Skyline skyline_;
    std::vector<float> cover_;
    std::array<glm::vec2, kElevations> rays_ = {};
};

class CloudSeaPainter {
public:
    CloudSeaPainter() {
        for (int i = 0; i < kElevations; ++i) {
            const float elevation = elevationOfTexel(std::nullopt, i);
            rays_[i] = {std::cos(elevation), std::sin(elevation)};
            slopes_[i] = std::tan(elevation);
        }
    }

    void paint(glm::vec2 heading, Meridian& meridian) const {
        for (int i = paintClouds(heading, meridian); i < kElevations; ++i) {
            meridian[i] = skyColour(heading, rays_[i]);
        }
    }

private:
    static glm::vec3 horizonColour(glm::vec2 heading) {
        const float sunward = 0.5F + 0.5F * heading.x;
        return glm::mix(Daylight().haze, glm::vec3(1.0F, 0.95F, 0.87F), 0.8F * sunward * sunward * sunward);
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
        return withSun(colour, heading, ray);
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

template <typename Painter>
void paintBearings(const Painter& painter, int first, int end, Texture& texture) {
    for (int bearing = first; bearing < end; ++bearing) {
        const float angle = 2.0F * std::numbers::pi_v<float> * (static_cast<float>(bearing) + 0.5F) / kBearings;
        Meridian meridian;
        painter.paint({std::cos(angle), std::sin(angle)}, meridian);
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

template <typename Painter>
Texture paintPanorama(const Painter& painter) {
    Texture texture{kElevations, kBearings, std::vector<std::uint8_t>(std::size_t{4} * kElevations * kBearings, 255)};
    std::future<void> half = std::async(std::launch::async, [&] { paintBearings(painter, 0, kBearings / 2, texture); });
    paintBearings(painter, kBearings / 2, kBearings, texture);
    half.get();
    return texture;
}

} // namespace

const Texture& panorama(Backdrop backdrop) {
    static std::mutex mutex;
    static std::map<Backdrop, Texture> painted;
    const std::scoped_lock lock(mutex);
    if (!painted.contains(backdrop)) {
        painted[backdrop] = backdrop ? paintPanorama(LandSkyPainter(*backdrop)) : paintPanorama(CloudSeaPainter());
    }
    return painted[backdrop];
}

glm::vec3 panoramaDirection(Backdrop backdrop, glm::vec2 uv) {
    const float elevation = elevationAt(backdrop, uv.x);
    const float angle = 2.0F * std::numbers::pi_v<float> * uv.y + std::atan2(kSunDirection.z, kSunDirection.x);
    return {std::cos(angle) * std::cos(elevation), std::sin(elevation), std::sin(angle) * std::cos(elevation)};
}

} // namespace camber
