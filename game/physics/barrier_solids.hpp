#pragma once

#include "trackformat/circuit.hpp"
#include "trackformat/mesh.hpp"

#include <span>

namespace camber {

/// What a car hits where barriers are drawn: smooth walls of their size, with no posts or ribs to catch on. Where two
/// kinds meet, the smaller grows to the larger over its last piece, so only a free end has an end face.
[[nodiscard]] Mesh barrierSolids(std::span<const BarrierLine> lines);

/// How hard a wall of this material drags at a car that scrapes it, as a share of the force between them.
[[nodiscard]] constexpr double wallFrictionOf(Material material) {
    constexpr double kHardWall = 0.12;
    constexpr double kTyreWall = 0.5; // It folds round the car, and so takes much of its speed along the wall too.
    return material == Material::Tyres ? kTyreWall : kHardWall;
}

} // namespace camber
