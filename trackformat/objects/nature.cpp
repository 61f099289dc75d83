// Trees, bushes and rocks. There may be ten thousand of them, so each has under a hundred triangles.
#include "trackformat/objects/builders.hpp"
#include "trackformat/objects/shapes.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace camber::objects {
namespace {

constexpr Shading kBark = {{0.36F, 0.27F, 0.20F}};
constexpr Shading kOakLeaves = {{0.29F, 0.47F, 0.20F}};
constexpr Shading kMapleLeaves = {{0.78F, 0.50F, 0.17F}};
constexpr Shading kBirchLeaves = {{0.50F, 0.63F, 0.25F}};
constexpr Shading kPoplarLeaves = {{0.33F, 0.50F, 0.24F}};
constexpr Shading kNeedles = {{0.16F, 0.36F, 0.23F}};
constexpr Shading kColdNeedles = {{0.25F, 0.39F, 0.36F}};
constexpr Shading kSnowCap = {{0.90F, 0.93F, 0.97F}};
constexpr Shading kGranite = {{0.53F, 0.52F, 0.50F}};

void addTrunk(Model& model, float radius, float height, const Shading& bark) {
    addLathe(model, {.sides = 4}, {{1.3F * radius, -kFooting, bark}, {0.6F * radius, height}});
}

/// A lump of leaves, darker below. `size` is its radius and half of its height.
void addFoliage(Model& model, const glm::vec3& centre, glm::vec2 size, const Shading& leaves, std::uint32_t seed) {
    addLathe(model, {centre, 5, 0.13F, seed},
             {{0.0F, -0.85F * size.y, shaded(leaves, 0.74F)},
              {size.x, -0.42F * size.y, leaves},
              {0.88F * size.x, 0.5F * size.y, shaded(leaves, 1.12F)},
              {0.0F, size.y}});
}

/// The same, rounder, for the middle of a crown.
void addCrown(Model& model, float y, glm::vec2 size, const Shading& leaves, std::uint32_t seed) {
    addLathe(model, {{0.0F, y, 0.0F}, 6, 0.11F, seed},
             {{0.0F, -0.9F * size.y, shaded(leaves, 0.68F)},
              {0.8F * size.x, -0.62F * size.y, shaded(leaves, 0.88F)},
              {size.x, 0.02F * size.y, leaves},
              {0.66F * size.x, 0.7F * size.y, shaded(leaves, 1.14F)},
              {0.0F, size.y}});
}

Model broadleaf(const Shading& leaves, std::uint32_t seed) {
    Model model;
    addTrunk(model, 0.45F, 4.5F, kBark);
    addCrown(model, 7.4F, {3.7F, 3.6F}, leaves, seed);
    addFoliage(model, {2.3F, 5.1F, 0.9F}, {2.4F, 2.1F}, shaded(leaves, 1.08F), seed + 1);
    addFoliage(model, {-2.1F, 5.4F, -1.1F}, {2.6F, 2.2F}, shaded(leaves, 0.93F), seed + 2);
    return model;
}

Model stone(const Shading& side, const Shading& top, float height, std::uint32_t seed) {
    Model model;
    addLathe(model, {{}, 6, 0.2F, seed},
             {{1.2F, -kFooting, shaded(side, 0.85F)},
              {1.45F, 0.3F * height, side},
              {1.05F, 0.72F * height, top},
              {0.0F, height}});
    addLathe(model, {{1.35F, 0.0F, 0.7F}, 5, 0.2F, seed + 1},
             {{0.9F, -kFooting, side}, {0.6F, 0.35F * height, top}, {0.0F, 0.48F * height}});
    return model;
}

} // namespace

Model oak() {
    return broadleaf(kOakLeaves, 1);
}

Model maple() {
    return broadleaf(kMapleLeaves, 5);
}

Model birch() {
    Model model;
    addTrunk(model, 0.24F, 5.5F, {{0.86F, 0.85F, 0.79F}});
    addCrown(model, 8.0F, {2.3F, 3.7F}, kBirchLeaves, 9);
    addFoliage(model, {1.2F, 5.3F, 0.6F}, {1.5F, 1.8F}, shaded(kBirchLeaves, 0.92F), 10);
    return model;
}

Model poplar() {
    Model model;
    addTrunk(model, 0.34F, 3.5F, kBark);
    addCrown(model, 9.2F, {2.0F, 7.6F}, kPoplarLeaves, 12);
    return model;
}

Model pine() {
    Model model;
    addTrunk(model, 0.36F, 3.6F, kBark);
    for (std::uint32_t tier = 0; tier < 4; ++tier) {
        const float foot = 2.4F + 2.7F * tier;
        const Shading needles = shaded(kNeedles, 0.9F + 0.1F * tier);
        addLathe(model, {{}, 6, 0.1F, 20 + tier},
                 {{0.0F, foot + 0.5F, shaded(needles, 0.62F)},
                  {3.4F - 0.62F * tier, foot, needles},
                  {0.0F, foot + 5.6F - 0.4F * tier}});
    }
    return model;
}

Model snowyFir() {
    Model model;
    addTrunk(model, 0.32F, 2.6F, kBark);
    for (std::uint32_t tier = 0; tier < 3; ++tier) {
        const float foot = 1.5F + 3.0F * tier;
        const float radius = 3.1F - 0.72F * tier;
        addLathe(model, {{}, 6, 0.17F, 30 + tier},
                 {{0.0F, foot + 0.4F, shaded(kColdNeedles, 0.7F)},
                  {radius, foot, kColdNeedles},
                  {0.7F * radius, foot + 1.7F, kSnowCap},
                  {0.0F, foot + 5.4F - 0.4F * tier}});
    }
    return model;
}

Model palm() {
    constexpr int kFronds = 8;
    const Shading stem = {{0.56F, 0.44F, 0.30F}};
    const glm::vec3 knee(0.15F, 4.6F, 0.0F);
    const glm::vec3 head(0.9F, 9.0F, 0.0F);
    Model model;
    addBar(model, {0.0F, -kFooting, 0.0F}, knee, 0.46F, stem);
    addBar(model, knee - glm::vec3(0.0F, 0.2F, 0.0F), head, 0.36F, stem);
    for (int frond = 0; frond < kFronds; ++frond) {
        const float angle = 2.0F * std::numbers::pi_v<float> * frond / kFronds;
        const glm::vec3 out(std::sin(angle), 0.0F, std::cos(angle));
        const float lift = frond % 2 == 0 ? 1.3F : 0.4F;
        const glm::vec3 ridge = head + 1.9F * out + glm::vec3(0.0F, lift, 0.0F);
        const glm::vec3 tip = head + 4.0F * out + glm::vec3(0.0F, 1.6F * lift - 2.3F, 0.0F);
        for (const float side : {-0.75F, 0.75F}) {
            const glm::vec3 rim = ridge + glm::vec3(side * out.z, -0.5F, -side * out.x);
            const Shading leaf = shaded({{0.27F, 0.49F, 0.22F}}, 0.9F + 0.15F * lift);
            addSheet(model, {head, ridge, rim}, leaf);
            addSheet(model, {ridge, tip, rim}, leaf);
        }
    }
    return model;
}

Model cactus() {
    const Shading skin = {{0.33F, 0.46F, 0.28F}};
    Model model;
    addLathe(model, {}, {{0.45F, -kFooting, skin}, {0.58F, 4.7F, shaded(skin, 1.15F)}, {0.0F, 5.2F}});
    for (const glm::vec2 elbow : {glm::vec2(1.3F, 1.9F), glm::vec2(-1.2F, 2.6F)}) {
        addBar(model, {0.0F, elbow.y - 0.25F, 0.0F}, {elbow, 0.0F}, 0.55F, skin);
        addLathe(model, {{elbow, 0.0F}, 5},
                 {{0.0F, -0.35F, skin}, {0.42F, 0.0F, skin}, {0.42F, 1.5F, shaded(skin, 1.15F)}, {0.0F, 1.8F}});
    }
    return model;
}

Model deadTree() {
    const Shading wood = {{0.45F, 0.38F, 0.32F}};
    Model model;
    addLathe(model, {.sides = 4}, {{0.4F, -kFooting, wood}, {0.2F, 3.6F, wood}, {0.0F, 7.0F}});
    for (int bough = 0; bough < 5; ++bough) {
        const float angle = 2.4F * bough;
        const float reach = 1.9F - 0.25F * bough;
        const glm::vec3 fork(0.0F, 2.0F + 0.6F * bough, 0.0F);
        const glm::vec3 elbow = fork + reach * glm::vec3(std::sin(angle), 0.7F, std::cos(angle));
        addBar(model, fork, elbow, 0.14F, wood);
        addLathe(model, {elbow, 3}, {{0.12F, -0.08F, wood}, {0.0F, reach}});
    }
    return model;
}

Model bush() {
    const Shading leaves = {{0.28F, 0.45F, 0.21F}};
    Model model;
    addFoliage(model, {-0.1F, 0.95F, -0.2F}, {1.05F, 1.1F}, leaves, 40);
    addFoliage(model, {0.95F, 0.45F, 0.4F}, {0.85F, 0.8F}, shaded(leaves, 1.2F), 41);
    addFoliage(model, {-0.7F, 0.35F, 0.4F}, {0.95F, 0.85F}, shaded(leaves, 0.88F), 42);
    return model;
}

Model dryBush() {
    const Shading sage = {{0.53F, 0.54F, 0.34F}};
    Model model;
    addFoliage(model, {-0.1F, 0.55F, -0.1F}, {1.0F, 0.8F}, sage, 44);
    addFoliage(model, {0.8F, 0.3F, 0.4F}, {0.7F, 0.55F}, {{0.66F, 0.58F, 0.36F}}, 45);
    addFoliage(model, {-0.7F, 0.25F, 0.55F}, {0.65F, 0.5F}, shaded(sage, 0.88F), 46);
    return model;
}

Model rock() {
    return stone(kGranite, shaded(kGranite, 1.12F), 1.5F, 50);
}

Model redRock() {
    return stone({{0.68F, 0.41F, 0.27F}}, {{0.78F, 0.53F, 0.34F}}, 2.1F, 54);
}

Model rockSpire() {
    const Shading red = {{0.68F, 0.39F, 0.25F}};
    const Shading pale = {{0.82F, 0.60F, 0.41F}};
    Model model;
    addLathe(model, {{}, 6, 0.13F, 62},
             {{2.9F, -2.0F * kFooting, shaded(red, 0.9F)},
              {2.3F, 1.8F, pale},
              {2.1F, 2.9F, red},
              {1.6F, 5.4F, pale},
              {1.3F, 6.5F, shaded(red, 0.75F)},
              {1.9F, 7.2F, red},
              {1.6F, 8.4F, pale},
              {0.0F, 8.8F}});
    return model;
}

Model snowyRock() {
    return stone(shaded(kGranite, 0.85F), kSnowCap, 1.5F, 58);
}

} // namespace camber::objects
