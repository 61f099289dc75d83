#pragma once

#include <glm/vec3.hpp>

namespace camber {

/// Towards the sun, which stands in the south-west, 37 degrees up.
inline const glm::vec3 kSunDirection(-0.64F, 0.6F, 0.48F);

/// What everything fades to with distance.
inline const glm::vec3 kHazeColour(0.80F, 0.87F, 0.96F);

} // namespace camber
