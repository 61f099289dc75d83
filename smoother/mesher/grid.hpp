#pragma once

#include "smoother/mesher/rows.hpp"
#include "trackformat/track.hpp"

namespace camber::mesher {

inline constexpr int kAcross = 5;
inline constexpr int kMiddleColumn = kAcross / 2;
inline constexpr int kTrianglesPerStep = 2 * (kAcross - 1);

/// The driver's left and right, as signs along Row::right.
inline constexpr std::array<int, 2> kSides = {-1, 1};

[[nodiscard]] constexpr int edgeColumn(int side) {
    return kMiddleColumn + side * kMiddleColumn;
}

/// Sets the positions and normals of the track's road. Returns, in order, the steps whose cells may fold, twist too
/// far or have no area; the rest are sure to be sound.
[[nodiscard]] std::vector<std::size_t> buildGrid(std::span<const Row> rows, Track& track, unsigned threads);

/// Sets the road's texture coordinates from the track's distances.
void setTextureCoordinates(Track& track, unsigned threads);

} // namespace camber::mesher
