// The table of surfaces. A new one is an enumerator and a row here; material.hpp says how to give it a new look.
#pragma once

#include "trackformat/material.hpp"

namespace camber {

/// What a tyre rolls on. Programs rely on these values, so a new one goes at the end.
/// Boost is asphalt under a trigger that pushes the car.
enum class Surface : std::uint8_t { Asphalt, Dirt, Ice, Boost, Grass, Gravel, Sand, Snow };

/// What a tyre leaves behind and how it sounds.
enum class TyreEffect : std::uint8_t {
    Smoke, ///< Rubber marks and a squeal, when it skids.
    Dust,  ///< Ruts and a rumble, whenever it rolls.
    Spray, ///< Scratches and a hiss.
};

struct SurfaceProperties {
    Surface surface = Surface::Asphalt;
    std::string_view name = {}; ///< In files.
    Material material = Material::Asphalt;
    double grip = 1.0;              ///< Share of the grip on asphalt. A car file may overrule it, if it is not 1.
    double rollingResistance = 1.0; ///< Multiple of that on asphalt. Likewise.
    double boost = 0.0;             ///< m/s² forward, with all four wheels on it.
    bool hasKerbs = false;          ///< In bends.
    TyreEffect tyreEffect = TyreEffect::Smoke;
    std::uint32_t mapColour = 0; ///< 0xRRGGBB, in plans.
    /// Off the road, where it lies loose and rough: the share of its speed that a car loses to it in a second.
    double ploughing = 0.0;
};

inline constexpr std::array kSurfaces = std::to_array<SurfaceProperties>({
    // surface, name, material, grip, rolling resistance, boost, kerbs, tyre effect, map colour, ploughing
    {Surface::Asphalt, "asphalt", Material::Asphalt, 1.0, 1.0, 0.0, true, TyreEffect::Smoke, 0x4A4D52, 0.0},
    {Surface::Dirt, "dirt", Material::Dirt, 0.64, 4.0, 0.0, false, TyreEffect::Dust, 0xB07D48, 0.03},
    {Surface::Ice, "ice", Material::Ice, 0.23, 0.6, 0.0, false, TyreEffect::Spray, 0x8FD0E8, 0.0},
    {Surface::Boost, "boost", Material::Boost, 1.0, 1.0, 8.0, false, TyreEffect::Smoke, 0xF5A61E, 0.0},
    {Surface::Grass, "grass", Material::Grass, 0.55, 4.5, 0.0, false, TyreEffect::Dust, 0x5E9140, 0.06},
    {Surface::Gravel, "gravel", Material::Gravel, 0.58, 5.0, 0.0, false, TyreEffect::Dust, 0xA39E92, 0.16},
    {Surface::Sand, "sand", Material::Sand, 0.54, 8.0, 0.0, false, TyreEffect::Dust, 0xD9BD84, 0.2},
    {Surface::Snow, "snow", Material::Snow, 0.36, 3.0, 0.0, false, TyreEffect::Spray, 0xE4ECF4, 0.1},
});

inline constexpr std::array<std::string_view, kSurfaces.size()> kSurfaceNames =
    namesOf(kSurfaces, &SurfaceProperties::surface);

[[nodiscard]] constexpr const SurfaceProperties& propertiesOf(Surface surface) {
    return kSurfaces[static_cast<std::size_t>(surface)];
}

[[nodiscard]] constexpr std::string_view nameOf(Surface surface) {
    return kSurfaceNames[static_cast<std::size_t>(surface)];
}

[[nodiscard]] constexpr Material materialOf(Surface surface) {
    return propertiesOf(surface).material;
}

} // namespace camber
