// Every colour of the land and of the air over it, in sRGB from 0 to 1. The textures only vary them.
#pragma once

#include "game/view/scene/daylight.hpp"
#include "trackformat/material.hpp"
#include "trackformat/trackside.hpp"

namespace camber {

/// Named as in a meadow. In other themes, each is whatever takes that place.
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
};

struct SkyPalette {
    glm::vec3 low = {0.40F, 0.64F, 0.94F};
    glm::vec3 high = {0.12F, 0.33F, 0.76F};
    glm::vec3 cloudTop = {1.0F, 0.99F, 0.97F};
    glm::vec3 cloudBase = {0.72F, 0.77F, 0.87F};
    float clearShare = 0.56F;    ///< Cloud starts where its noise, from 0 to 1, is over this.
    float cloudSoftness = 0.12F; ///< And is whole this much higher.
};

/// The ranges beyond the land's end, which are part of the backdrop.
struct SkylineLook {
    float height = 0.85F;    ///< Of the highest, beside the Alps.
    float sharpness = 0.45F; ///< From 0 for rounded downs to 1 for ridges.
    bool isTabled = false;   ///< Mesas, with flat tops.
    float snowLine = 2.0F;   ///< As a share of `height`.
};

/// What stands in the woods that are beyond the track's own plants.
enum class FarTrees : std::uint8_t { None, Broadleaf, Conifer, SnowyConifer };

struct ThemeLook {
    Material cover = Material::Grass; ///< What the open land is made of.
    LandPalette land = {};
    SkyPalette sky = {};
    Daylight daylight = {};
    float fields = 1.0F; ///< How plain its fields are, from 0 to 1.
    float woods = 1.0F;  ///< How much far woodland it has, beside a meadow's.
    float mowing = 1.0F; ///< How plain the stripes on its verges are, from 0 to 1.
    float strata = 0.0F; ///< How plain the layers of its rock are, from 0 to 1.
    FarTrees farTrees = FarTrees::Broadleaf;
    SkylineLook skyline = {};
};

[[nodiscard]] const ThemeLook& lookOf(LandTheme theme);

} // namespace camber
