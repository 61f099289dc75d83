#pragma once

#include <glm/vec3.hpp>

namespace camber {

/// Towards the sun, which stands in the south-west, 37 degrees up.
inline const glm::vec3 kSunDirection(-0.64F, 0.6F, 0.48F);

/// The colours of the light. The defaults are those above the clouds.
struct Daylight {
    glm::vec3 sky = {0.56F, 0.61F, 0.74F};
    glm::vec3 sun = {0.56F, 0.48F, 0.31F};
    glm::vec3 ground = {0.80F, 0.81F, 0.86F}; ///< What lights a face from below.
    glm::vec3 haze = {0.80F, 0.87F, 0.96F};   ///< What everything fades to with distance.
    float hazeMetres = 1300.0F;               ///< At which half of a colour is lost.
};

} // namespace camber
