#pragma once

#include "trackformat/surface.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace camber {

/// Left and right are the driver's.
enum class Walls : std::uint8_t { None, Left, Right, Both };

/// The words that files use, in the order of the enumeration.
inline constexpr std::array<std::string_view, 4> kWallsNames = {"none", "left", "right", "both"};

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
