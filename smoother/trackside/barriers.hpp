#pragma once

#include "trackformat/circuit.hpp"
#include "trackformat/mesh.hpp"

#include <span>

namespace camber::trackside {

/// What stands on the lines. The inner face is one upright sheet along each; posts and bodies lie behind it.
[[nodiscard]] Mesh buildBarriers(std::span<const BarrierLine> lines);

} // namespace camber::trackside
