#pragma once

#include "trackformat/exports/games/scene.hpp"

#include <algorithm>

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

/// Empty if cars pass through. A boost pad is plain road.
[[nodiscard]] inline std::string_view surfaceKeyOf(const BatchKind& kind) {
    const auto found = std::ranges::find(kSurfaceKeys, kind.surface, &SurfaceKeys::surface);
    const SurfaceKeys& keys = found == kSurfaceKeys.end() ? kSurfaceKeys.front() : *found;
    switch (kind.contact) {
    case SceneContact::Road:
        return keys.road;
    case SceneContact::PitLane:
        return kPitKey;
    case SceneContact::Kerb:
        return kKerbKey;
    case SceneContact::Land:
        return keys.land;
    case SceneContact::Wall:
        return kWallKey;
    case SceneContact::None:
        break;
    }
    return {};
}

} // namespace camber::assetto
