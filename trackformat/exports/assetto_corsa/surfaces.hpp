#pragma once

#include "trackformat/surface.hpp"

namespace camber::assetto {

/// The game finds a surface's key inside a mesh's name, so no key may hold another.
struct SurfaceKeys {
    Surface surface = Surface::Asphalt;
    std::string_view road = {};
    std::string_view land = {}; ///< Off the track, so a lap on it does not count.
    std::string_view sound = {};
};

inline constexpr std::array kSurfaceKeys = std::to_array<SurfaceKeys>({
    {Surface::Asphalt, "ROAD", "APRON", ""},
    {Surface::Dirt, "DIRT", "EARTH", "sand.wav"},
    {Surface::Ice, "ICE", "FROST", ""},
    {Surface::Grass, "TURF", "GRASS", "grass.wav"},
    {Surface::Gravel, "STONES", "GRAVEL", "sand.wav"},
    {Surface::Sand, "DUNE", "SAND", "sand.wav"},
    {Surface::Snow, "PISTE", "SNOW", "grass.wav"},
});
inline constexpr std::string_view kKerbKey = "KERB";
inline constexpr std::string_view kPitKey = "PITS";
inline constexpr std::string_view kWallKey = "WALL";

/// What is no surface of its own, such as rock, grips as asphalt does.
[[nodiscard]] constexpr const SurfaceKeys& keysOf(Material material) {
    for (const SurfaceKeys& keys : kSurfaceKeys) {
        if (materialOf(keys.surface) == material) {
            return keys;
        }
    }
    return kSurfaceKeys.front();
}

} // namespace camber::assetto
