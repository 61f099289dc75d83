#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace camber {

/// Boost is asphalt under a trigger that pushes the car.
enum class Surface : std::uint8_t { Asphalt, Dirt, Ice, Boost };

/// Left and right are the driver's.
enum class Walls : std::uint8_t { None, Left, Right, Both };

/// The words that files use, in the order of the enumerations.
inline constexpr std::array<std::string_view, 4> kSurfaceNames = {"asphalt", "dirt", "ice", "boost"};
inline constexpr std::array<std::string_view, 4> kWallsNames = {"none", "left", "right", "both"};

[[nodiscard]] constexpr std::string_view nameOf(Surface surface) {
    return kSurfaceNames[static_cast<std::size_t>(surface)];
}

[[nodiscard]] constexpr std::string_view nameOf(Walls walls) {
    return kWallsNames[static_cast<std::size_t>(walls)];
}

/// What the road is like from one corner to the next.
struct Span {
    Surface surface = Surface::Asphalt;
    Walls walls = Walls::None;
    bool gap = false; ///< No road, and so no walls: a jump.

    [[nodiscard]] bool hasLeftWall() const { return !gap && (walls == Walls::Left || walls == Walls::Both); }
    [[nodiscard]] bool hasRightWall() const { return !gap && (walls == Walls::Right || walls == Walls::Both); }
    bool operator==(const Span&) const = default;
};

} // namespace camber
