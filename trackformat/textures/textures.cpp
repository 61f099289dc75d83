#include "trackformat/textures/textures.hpp"

#include "trackformat/textures/noise.hpp"
#include "trackformat/textures/track_textures.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace camber {
namespace paint {

// Each painter below gives one texel's colour. Their numbers are places in u and v, and shades chosen by eye.
// On a road, u runs across its whole width and v along 12 m of it. On land and structures, each covers 12 m.

struct Texel {
    glm::vec2 uv;
    float side;  ///< 0 at either edge, 0.5 in the middle.
    float grain; ///< White noise, from -0.5 to 0.5.
};

namespace {

const glm::vec3 kWhitePaint(0.93F, 0.93F, 0.90F);
const glm::vec3 kRedPaint(0.84F, 0.15F, 0.13F);

/// 1 between `from` and `to`, 0 outside, and blurred over `soft` at each end.
float stripe(float value, float from, float to, float soft = 0.002F) {
    return glm::clamp(std::min(value - from, to - value) / soft + 0.5F, 0.0F, 1.0F);
}

float edgeLine(const Texel& texel) {
    return stripe(texel.side, 0.018F, 0.036F);
}

glm::vec3 bareAsphalt(const Texel& texel) {
    const float patches = fractalNoise(texel.uv, {5, 3}, 2, 1) - 0.5F;
    const float streaks = tiledNoise(texel.uv, {70, 2}, 5) - 0.5F;
    const float rubber = stripe(texel.side, 0.15F, 0.37F, 0.16F);
    const float shade = 1.0F + 0.13F * patches + 0.08F * streaks + 0.17F * texel.grain - 0.11F * rubber;
    return glm::vec3(0.315F, 0.325F, 0.355F) * shade;
}

glm::vec3 circuitAsphalt(const Texel& texel) {
    return glm::mix(bareAsphalt(texel), kWhitePaint, edgeLine(texel) * (0.9F + 0.16F * texel.grain));
}

/// 0 at a barrier's foot, 1 at the top of its face, and more on its top.
float barrierHeight(const Texel& texel) {
    return texel.side / 0.4F;
}

constexpr float kFenceFoot = 0.25F; ///< The share of a fence's height that is concrete.

float fencePost(const Texel& texel) {
    return stripe(texel.uv.y, 0.484F, 0.516F);
}

float fenceOpacity(const Texel& texel) {
    const float height = barrierHeight(texel);
    const float cable = stripe(glm::fract(4.0F * height + 0.5F), 0.46F, 0.54F, 0.02F);
    const float wire = std::max(stripe(glm::fract(16.0F * height), 0.0F, 0.16F, 0.01F),
                                stripe(glm::fract(16.0F * texel.uv.y), 0.0F, 0.07F, 0.01F));
    return height < kFenceFoot || height > 1.0F ? 1.0F : std::max({fencePost(texel), cable, 0.6F * wire});
}

} // namespace

glm::vec3 asphalt(const Texel& texel) {
    const float dash = stripe(texel.side, 0.493F, 1.0F) * stripe(texel.uv.y, 0.33F, 0.67F);
    return glm::mix(bareAsphalt(texel), kWhitePaint, std::max(edgeLine(texel), dash) * (0.9F + 0.16F * texel.grain));
}

glm::vec3 dirt(const Texel& texel) {
    const float patches = fractalNoise(texel.uv, {7, 5}, 3, 11);
    const float wander = 0.02F * tiledNoise(texel.uv, {3, 3}, 15);
    const float ruts = tiledNoise({texel.uv.x + wander, texel.uv.y}, {44, 2}, 16) - 0.5F;
    const float stones = glm::smoothstep(0.84F, 0.94F, tiledNoise(texel.uv, {150, 150}, 17));
    glm::vec3 colour = glm::mix(glm::vec3(0.47F, 0.31F, 0.19F), glm::vec3(0.70F, 0.52F, 0.33F), patches);
    colour *= 1.0F + 0.26F * ruts * stripe(texel.side, 0.1F, 1.0F, 0.1F) + 0.16F * texel.grain + 0.22F * stones;
    const float verge = stripe(texel.side, -1.0F, 0.01F + 0.06F * patches + 0.015F * texel.grain, 0.012F);
    return glm::mix(colour, glm::vec3(0.36F, 0.49F, 0.20F) * (1.0F + 0.45F * texel.grain), verge);
}

glm::vec3 ice(const Texel& texel) {
    const float depth = fractalNoise(texel.uv, {4, 3}, 3, 21);
    const float cracks = stripe(fractalNoise(texel.uv, {4, 4}, 3, 25), 0.497F, 0.503F, 0.01F);
    const float scratches = glm::smoothstep(0.7F, 1.0F, tiledNoise(texel.uv, {130, 3}, 29));
    const glm::vec3 snow = glm::vec3(0.94F, 0.97F, 1.0F) * (0.98F + 0.05F * texel.grain);
    const glm::vec3 colour = glm::mix(glm::vec3(0.30F, 0.58F, 0.80F), glm::vec3(0.66F, 0.87F, 0.96F), depth);
    const float drift = stripe(texel.side, -1.0F, 0.02F + 0.06F * depth + 0.01F * texel.grain, 0.03F);
    return glm::mix(colour, snow, std::max(drift, 0.5F * cracks + 0.22F * scratches));
}

glm::vec3 boost(const Texel& texel) {
    // Two chevrons a repeat, which point the way that v grows.
    const float along = glm::fract(2.0F * texel.uv.y - 1.5F * texel.side);
    const float inside = stripe(texel.side, 0.09F, 1.0F);
    const glm::vec3 flame =
        glm::mix(glm::vec3(1.0F, 0.42F, 0.05F), glm::vec3(1.0F, 0.88F, 0.25F), glm::smoothstep(0.3F, 0.7F, along));
    glm::vec3 colour = bareAsphalt(texel) * glm::vec3(0.6F, 0.55F, 0.8F);
    colour += flame * 0.2F * inside * stripe(along, 0.2F, 0.76F, 0.3F);
    colour = glm::mix(colour, flame, inside * stripe(along, 0.3F, 0.7F, 0.01F));
    return glm::mix(colour, glm::vec3(1.0F, 0.72F, 0.15F), edgeLine(texel));
}

glm::vec3 kerb(const Texel& texel) {
    const glm::vec3 colour = glm::mix(kWhitePaint, kRedPaint, stripe(texel.uv.y, 0.25F, 0.75F, 0.01F));
    const float scuffs = tiledNoise(texel.uv, {12, 1}, 31) * texel.uv.x;
    return colour * (1.0F + 0.07F * texel.grain - 0.14F * scuffs - 0.15F * stripe(texel.side, -1.0F, 0.04F, 0.05F));
}

glm::vec3 wall(const Texel& texel) {
    const float stains = fractalNoise(texel.uv, {2, 18}, 2, 41) - 0.5F;
    const glm::vec3 band = glm::mix(kWhitePaint, glm::vec3(0.10F, 0.42F, 0.80F), stripe(texel.uv.y, 0.25F, 0.75F));
    glm::vec3 colour = glm::mix(glm::vec3(0.78F, 0.78F, 0.76F), band, stripe(texel.side, 0.24F, 1.0F, 0.01F));
    const float joint = stripe(glm::fract(4.0F * texel.uv.y + 0.5F), 0.49F, 0.51F, 0.015F);
    const float grime = stripe(texel.side, -1.0F, 0.04F, 0.12F);
    colour *= 1.0F + 0.1F * stains + 0.05F * texel.grain - 0.35F * joint - 0.3F * grime;
    return colour;
}

glm::vec3 underside(const Texel& texel) {
    const float stains = fractalNoise(texel.uv, {8, 3}, 2, 51) - 0.5F;
    const float rib = stripe(glm::fract(3.0F * texel.uv.y), 0.42F, 0.58F, 0.03F);
    const float girder = std::max(stripe(texel.side, 0.27F, 0.32F, 0.008F), stripe(texel.side, -1.0F, 0.1F, 0.008F));
    const float shade = 0.72F + 0.28F * std::max(girder, 0.7F * rib) + 0.1F * stains + 0.04F * texel.grain;
    return glm::vec3(0.70F, 0.72F, 0.76F) * shade;
}

// These cover land and buildings as well as roads, so they repeat in u as in v.

glm::vec3 grass(const Texel& texel) {
    // Nothing in it is large, or its repeats would show on open land.
    const float patches = fractalNoise(texel.uv, {19, 19}, 2, 61);
    const float tufts = tiledNoise(texel.uv, {90, 90}, 65) - 0.5F;
    const glm::vec3 colour = glm::mix(glm::vec3(0.31F, 0.46F, 0.19F), glm::vec3(0.41F, 0.52F, 0.23F), patches);
    return colour * (1.0F + 0.24F * tufts + 0.3F * texel.grain);
}

glm::vec3 gravel(const Texel& texel) {
    const float patches = fractalNoise(texel.uv, {5, 5}, 2, 71);
    const float stones = tiledNoise(texel.uv, {170, 170}, 75) - 0.5F;
    const glm::vec3 colour = glm::mix(glm::vec3(0.58F, 0.56F, 0.52F), glm::vec3(0.69F, 0.65F, 0.58F), patches);
    return colour * (1.0F + 0.36F * stones + 0.25F * texel.grain);
}

glm::vec3 sand(const Texel& texel) {
    const float drifts = fractalNoise(texel.uv, {4, 4}, 2, 81);
    const float ripples = tiledNoise(texel.uv + glm::vec2(0.0F, 0.06F * drifts), {8, 56}, 85) - 0.5F;
    const glm::vec3 colour = glm::mix(glm::vec3(0.77F, 0.66F, 0.47F), glm::vec3(0.86F, 0.76F, 0.57F), drifts);
    return colour * (1.0F + 0.1F * ripples + 0.07F * texel.grain);
}

glm::vec3 snow(const Texel& texel) {
    const float drifts = fractalNoise(texel.uv, {6, 6}, 4, 91);
    return glm::mix(glm::vec3(0.82F, 0.87F, 0.95F), glm::vec3(0.98F, 0.99F, 1.0F), drifts) *
           (1.0F + 0.04F * texel.grain);
}

glm::vec3 rock(const Texel& texel) {
    // Blocks and ledges, lit from above: each is as bright as it stands out from the rock over it.
    const auto bulge = [](glm::vec2 uv) {
        const float mass = fractalNoise(uv, {5, 8}, 5, 101);
        return mass + 0.6F * std::abs(fractalNoise(uv, {9, 6}, 3, 107) - 0.5F);
    };
    const float here = bulge(texel.uv);
    const float ledge = glm::clamp(7.0F * (here - bulge(texel.uv + glm::vec2(0.002F, 0.006F))), -0.3F, 0.22F);
    const glm::vec3 colour = glm::mix(glm::vec3(0.38F, 0.37F, 0.36F), glm::vec3(0.62F, 0.58F, 0.51F), here);
    return colour * (1.0F + 0.1F * texel.grain + 0.8F * ledge);
}

glm::vec3 concrete(const Texel& texel) {
    const float stains = fractalNoise(texel.uv, {14, 3}, 3, 111) - 0.5F;
    return glm::vec3(0.71F, 0.70F, 0.67F) * (1.0F + 0.18F * stains + 0.06F * texel.grain);
}

glm::vec3 lining(const Texel& texel) {
    const float stains = fractalNoise(texel.uv, {8, 4}, 2, 121) - 0.5F;
    return glm::vec3(0.77F, 0.75F, 0.71F) * (1.0F + 0.14F * stains + 0.04F * texel.grain);
}

glm::vec3 lamp(const Texel& /*texel*/) {
    return {1.0F, 0.95F, 0.82F};
}

glm::vec3 tarmac(const Texel& texel) {
    const float patches = fractalNoise(texel.uv, {4, 4}, 3, 131) - 0.5F;
    const float chips = tiledNoise(texel.uv, {110, 110}, 135) - 0.5F;
    return glm::vec3(0.39F, 0.40F, 0.42F) * (1.0F + 0.11F * patches + 0.07F * chips + 0.13F * texel.grain);
}

glm::vec3 whitePaint(const Texel& texel) {
    const float wear = glm::smoothstep(0.55F, 1.0F, tiledNoise(texel.uv, {8, 8}, 137));
    return kWhitePaint * (1.0F + 0.05F * texel.grain - 0.08F * wear);
}

// On a barrier, u goes up its face, over its top and down its back, as on a wall, and v along 4 m of it.

glm::vec3 armco(const Texel& texel) {
    // Two pressed rails, bright where a fold faces the sky, on posts that stand in their shade.
    const float height = barrierHeight(texel);
    const float rail = glm::clamp((height - 0.2F) / 0.4F, 0.0F, 2.0F);
    const float fold = std::sin(4.0F * std::numbers::pi_v<float> * rail);
    const float seam = stripe(rail, 0.95F, 1.05F, 0.06F);
    const float post = stripe(glm::fract(2.0F * texel.uv.y), 0.46F, 0.54F, 0.02F);
    const float bolt = post * stripe(glm::fract(rail), 0.42F, 0.58F, 0.05F);
    const float weather = fractalNoise(texel.uv, {2, 6}, 2, 141) - 0.5F;
    const float shade = 1.0F - 0.17F * fold - 0.45F * seam - 0.35F * bolt + 0.1F * weather + 0.03F * texel.grain;
    const glm::vec3 below = glm::mix(glm::vec3(0.17F, 0.19F, 0.17F), glm::vec3(0.5F, 0.52F, 0.54F), post);
    return glm::mix(below, glm::vec3(0.76F, 0.79F, 0.82F) * shade, stripe(height, 0.2F, 2.0F, 0.03F));
}

glm::vec3 tyres(const Texel& texel) {
    // Six stacks of four. Three are painted red and three white, but for their lowest tyres.
    const float height = barrierHeight(texel);
    const float across = 2.0F * glm::fract(6.0F * texel.uv.y) - 1.0F;
    const glm::vec3 rubber(0.19F, 0.19F, 0.21F);
    const glm::vec3 coat = stripe(texel.uv.y, 1.0F / 6.0F, 4.0F / 6.0F) > 0.5F ? kRedPaint : kWhitePaint;
    if (height > 1.0F) {
        const float fromAxis = glm::length(glm::vec2(across, (texel.uv.x - 0.5F) / 0.1F));
        return glm::mix(0.5F * rubber, coat, stripe(fromAxis, 0.5F, 1.0F, 0.12F));
    }
    const float up = 2.0F * glm::fract(4.0F * height) - 1.0F;
    const float bulge = (1.0F - 0.7F * std::pow(across, 4.0F)) * (1.0F - 0.75F * std::pow(up, 6.0F) + 0.08F * up);
    return (height < 0.25F ? rubber : coat) * bulge * (1.0F + 0.08F * texel.grain);
}

glm::vec3 fence(const Texel& texel) {
    const float height = barrierHeight(texel);
    if (height < kFenceFoot) {
        const float joint = stripe(texel.uv.y, 0.49F, 0.51F, 0.01F);
        return concrete(texel) * (1.08F - 0.3F * joint - 0.25F * stripe(height, -1.0F, 0.03F, 0.08F));
    }
    return glm::vec3(0.50F, 0.54F, 0.57F) * (1.0F - 0.3F * fencePost(texel));
}

} // namespace paint

namespace {

/// `opacity` may be null.
Texture paintTexture(const TextureRecipe& recipe, paint::Painter* painter, float (*opacity)(const paint::Texel&)) {
    Texture texture{recipe.width, recipe.height};
    texture.rgba.reserve(std::size_t{4} * recipe.width * recipe.height);
    for (int y = 0; y < recipe.height; ++y) {
        for (int x = 0; x < recipe.width; ++x) {
            const glm::vec2 uv = (glm::vec2(x, y) + 0.5F) / glm::vec2(recipe.width, recipe.height);
            const paint::Texel texel = {uv, 0.5F - std::abs(uv.x - 0.5F), whiteNoise(x, y, 0) - 0.5F};
            const glm::vec4 colour(painter(texel), opacity != nullptr ? opacity(texel) : 1.0F);
            const glm::ivec4 bytes(glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F);
            for (const int byte : {bytes.r, bytes.g, bytes.b, bytes.a}) {
                texture.rgba.push_back(static_cast<std::uint8_t>(byte));
            }
        }
    }
    return texture;
}

} // namespace

Texture makeTexture(Material material) {
    const TextureRecipe& recipe = propertiesOf(material).texture;
    return paintTexture(recipe, recipe.painter, material == Material::Fence ? paint::fenceOpacity : nullptr);
}

SharedTexture textureOf(const Track& track, Material material) {
    for (const CustomTexture& custom : track.textures) {
        if (custom.material == material && custom.texture) {
            return custom.texture;
        }
    }
    if (material == Material::Asphalt && track.markings != Markings::Road) {
        paint::Painter* painter = track.markings == Markings::Circuit ? paint::circuitAsphalt : paint::bareAsphalt;
        return std::make_shared<const Texture>(paintTexture(propertiesOf(material).texture, painter, nullptr));
    }
    return std::make_shared<const Texture>(makeTexture(material));
}

} // namespace camber
