#pragma once

#include "game/files/car_model.hpp"

namespace camber {

/// The convex hull of a model's body, without its wheels and no lower than the car's floor. One with too many points
/// keeps its outermost. Throws Error; `file` only labels messages.
[[nodiscard]] Hull hullOfModel(const CarModel& model, const CarSpec& spec, const std::string& file);

} // namespace camber
