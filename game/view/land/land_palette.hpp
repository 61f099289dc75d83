#pragma once

#include <glm/vec3.hpp>

namespace camber {

/// Every colour of the land and of the air over it, in sRGB from 0 to 1. The textures only vary them.
struct LandPalette {
    glm::vec3 grass = {0.31F, 0.44F, 0.18F};
    glm::vec3 dryGrass = {0.52F, 0.52F, 0.27F};
    glm::vec3 verge = {0.34F, 0.50F, 0.19F};
    glm::vec3 soil = {0.47F, 0.42F, 0.31F}; ///< Worn bare along the road's edge.
    glm::vec3 greenCrop = {0.28F, 0.45F, 0.17F};
    glm::vec3 ripeCrop = {0.70F, 0.63F, 0.33F};
    glm::vec3 woodland = {0.14F, 0.26F, 0.14F};
    glm::vec3 rock = {0.51F, 0.48F, 0.43F};
    glm::vec3 masonry = {0.63F, 0.61F, 0.56F};
    glm::vec3 water = {0.07F, 0.29F, 0.45F};
    glm::vec3 haze = {0.75F, 0.84F, 0.94F};
    glm::vec3 lowSky = {0.40F, 0.64F, 0.94F};
    glm::vec3 highSky = {0.12F, 0.33F, 0.76F};
};

inline const LandPalette kLandPalette;

} // namespace camber
