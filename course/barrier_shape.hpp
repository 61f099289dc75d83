// The sizes of barriers. Each one's inner face is upright, and stands exactly on its BarrierLine.
#pragma once

#include "trackformat/trackside.hpp"

namespace camber {

/// How far a barrier goes on down into the land, so that no slope opens a gap under it.
inline constexpr double kBarrierFootingMetres = 0.6;

/// m from the line to the top.
[[nodiscard]] constexpr double barrierHeight(Barrier kind) {
    return kind == Barrier::Fence ? 3.8 : kind == Barrier::Armco ? 1.0 : 1.1;
}

/// m from the inner face to the back.
[[nodiscard]] constexpr double barrierThickness(Barrier kind) {
    return kind == Barrier::Tyres ? 1.2 : kind == Barrier::Armco ? 0.25 : 0.45;
}

} // namespace camber
