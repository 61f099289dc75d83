// The table of materials. A new one is an enumerator and a row here, and a painter in textures/textures.cpp.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace camber {

/// What a triangle looks like. Programs rely on these values, so a new one goes at the end.
enum class Material : std::uint8_t {
    Asphalt,
    Dirt,
    Ice,
    Boost,
    Kerb,
    Wall,
    Underside,
    Grass,
    Gravel,
    Sand,
    Snow,
    Rock,
    Concrete,
    Lining,
    Lamp,
    Tarmac, ///< Asphalt off the road, with no lines.
    Paint,
    Armco,
    Tyres,
    Fence
};

namespace paint {
struct Texel;
/// Gives one texel's colour, in sRGB from 0 to 1.
using Painter = glm::vec3(const Texel&);
Painter asphalt, dirt, ice, boost, kerb, wall, underside, grass, gravel, sand, snow, rock, concrete, lining, lamp;
Painter tarmac, whitePaint, armco, tyres, fence;
} // namespace paint

struct TextureRecipe {
    paint::Painter* painter = nullptr;
    int width = 0;           ///< Texels along u; a power of two.
    int height = 0;          ///< Texels along v; a power of two.
    bool repeatsInU = false; ///< Every texture repeats in v.
};

/// What a tyre does to a road or land of this material, if its surface's TyreEffect is not Smoke.
struct Debris {
    float ruts = 0.2F;    ///< How plain a rolling tyre's mark is, from 0 to 1. With 0 only a skid stirs it.
    float dust = 1.0F;    ///< How thick a cloud it raises, beside that of dirt.
    float bits = 0.0F;    ///< How readily it throws up clods or stones, from 0 to 1.
    float hertz = 280.0F; ///< The pitch of its noise.
    float crunch = 1.0F;  ///< From 0, an even rush, to 1, separate stones.
};

struct MaterialProperties {
    Material material = Material::Asphalt;
    std::string_view name = {};        ///< In files.
    std::array<double, 3> colour = {}; ///< Linear red, green and blue, where no texture is shown.
    double roughness = 0.9;            ///< glTF's: from 0, a mirror, to 1.
    float gloss = 0.0F;                ///< How much sun and sky the game reflects in it, from 0 to 1.
    float glow = 0.0F;                 ///< How brightly its red parts pulse in the game, from 0 to 1.
    TextureRecipe texture = {};
    float emission = 0.0F; ///< The share of its colour that it gives off as light of its own.
    Debris debris = {};
};

inline constexpr std::array kMaterials = std::to_array<MaterialProperties>({
    // material, name, colour, roughness, gloss, glow, texture, emission, debris
    {Material::Asphalt, "asphalt", {0.07, 0.07, 0.08}, 0.9, 0.2F, 0.0F, {paint::asphalt, 1024, 256}},
    {Material::Dirt, "dirt", {0.26, 0.14, 0.06}, 0.9, 0.03F, 0.0F, {paint::dirt, 512, 256}},
    {Material::Ice, "ice", {0.55, 0.75, 0.88}, 0.2, 0.36F, 0.0F, {paint::ice, 512, 256}, 0.0F, {.ruts = 0.0F}},
    {Material::Boost, "boost", {0.95, 0.42, 0.02}, 0.9, 0.25F, 0.9F, {paint::boost, 512, 256}},
    {Material::Kerb, "kerb", {0.70, 0.04, 0.03}, 0.9, 0.15F, 0.0F, {paint::kerb, 32, 64}},
    {Material::Wall, "wall", {0.60, 0.60, 0.58}, 0.9, 0.08F, 0.0F, {paint::wall, 64, 256}},
    {Material::Underside, "underside", {0.25, 0.26, 0.28}, 0.9, 0.0F, 0.0F, {paint::underside, 128, 128}},
    {Material::Grass,
     "grass",
     {0.11, 0.21, 0.04},
     0.9,
     0.0F,
     0.0F,
     {paint::grass, 512, 512, true},
     0.0F,
     {0.24F, 0.3F, 0.8F, 150.0F, 0.2F}},
    {Material::Gravel,
     "gravel",
     {0.36, 0.33, 0.28},
     0.9,
     0.02F,
     0.0F,
     {paint::gravel, 512, 512, true},
     0.0F,
     {0.16F, 0.8F, 1.0F, 1500.0F, 1.0F}},
    {Material::Sand,
     "sand",
     {0.62, 0.47, 0.25},
     0.9,
     0.02F,
     0.0F,
     {paint::sand, 256, 256, true},
     0.0F,
     {0.3F, 1.4F, 0.0F, 3000.0F, 0.0F}},
    {Material::Snow,
     "snow",
     {0.85, 0.88, 0.93},
     0.6,
     0.1F,
     0.0F,
     {paint::snow, 256, 256, true},
     0.0F,
     {0.36F, 1.2F, 0.4F, 650.0F, 0.7F}},
    {Material::Rock, "rock", {0.22, 0.20, 0.17}, 0.9, 0.02F, 0.0F, {paint::rock, 256, 256, true}},
    {Material::Concrete, "concrete", {0.45, 0.44, 0.41}, 0.9, 0.04F, 0.0F, {paint::concrete, 256, 256, true}},
    {Material::Lining, "lining", {0.55, 0.53, 0.48}, 0.6, 0.0F, 0.0F, {paint::lining, 256, 256, true}},
    {Material::Lamp, "lamp", {1.0, 0.9, 0.65}, 0.9, 0.0F, 0.0F, {paint::lamp, 4, 4, true}, 1.0F},
    {Material::Tarmac, "tarmac", {0.11, 0.11, 0.12}, 0.9, 0.15F, 0.0F, {paint::tarmac, 256, 256, true}},
    {Material::Paint, "paint", {0.85, 0.85, 0.79}, 0.9, 0.15F, 0.0F, {paint::whitePaint, 32, 32, true}},
    {Material::Armco, "armco", {0.48, 0.50, 0.52}, 0.5, 0.3F, 0.0F, {paint::armco, 64, 128}},
    {Material::Tyres, "tyres", {0.04, 0.04, 0.04}, 0.9, 0.03F, 0.0F, {paint::tyres, 64, 128}},
    {Material::Fence, "fence", {0.30, 0.32, 0.33}, 0.7, 0.1F, 0.0F, {paint::fence, 64, 128}},
});

/// A table's names, in the order of the enumeration that it is about.
template <typename Row, std::size_t Count, typename Enumeration>
consteval std::array<std::string_view, Count> namesOf(const std::array<Row, Count>& table, Enumeration Row::*key) {
    std::array<std::string_view, Count> names = {};
    for (std::size_t row = 0; row < Count; ++row) {
        if (table[row].*key != static_cast<Enumeration>(row)) {
            throw std::logic_error("the rows must be in the order of the enumerators");
        }
        names[row] = table[row].name;
    }
    return names;
}

inline constexpr std::array<std::string_view, kMaterials.size()> kMaterialNames =
    namesOf(kMaterials, &MaterialProperties::material);

[[nodiscard]] constexpr const MaterialProperties& propertiesOf(Material material) {
    return kMaterials[static_cast<std::size_t>(material)];
}

[[nodiscard]] constexpr std::string_view nameOf(Material material) {
    return kMaterialNames[static_cast<std::size_t>(material)];
}

} // namespace camber
