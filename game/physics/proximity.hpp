#pragma once

#include "game/physics/step_tree.hpp"

namespace camber {

inline constexpr float kClearanceMetres = 1.0F;

/// For each step, whether another stretch of road may come within kClearanceMetres of it: a crossing, a hairpin's
/// other leg, or its own inside. Elsewhere, a short ray that meets the step can meet nothing else first.
[[nodiscard]] std::vector<bool> findStepsNearOtherRoad(const Track& track, const StepTree& tree);

} // namespace camber
