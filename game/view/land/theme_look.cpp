#include "game/view/land/theme_look.hpp"

namespace camber {
namespace {

/// A bright summer's day over farmland.
ThemeLook meadowLook() {
    return {.daylight = {.ground = {0.56F, 0.56F, 0.50F}, .haze = {0.75F, 0.84F, 0.94F}, .hazeMetres = 5200.0F}};
}

/// Deep greens, in the mist and warm sun of a morning.
ThemeLook forestLook() {
    return {.land = {.grass = {0.22F, 0.35F, 0.15F},
                     .dryGrass = {0.38F, 0.40F, 0.20F},
                     .verge = {0.28F, 0.45F, 0.18F},
                     .soil = {0.36F, 0.29F, 0.20F},
                     .woodland = {0.13F, 0.25F, 0.15F},
                     .rock = {0.42F, 0.43F, 0.41F},
                     .water = {0.06F, 0.22F, 0.30F}},
            .sky = {.low = {0.56F, 0.73F, 0.89F},
                    .high = {0.24F, 0.46F, 0.76F},
                    .cloudTop = {1.0F, 0.97F, 0.90F},
                    .cloudBase = {0.63F, 0.69F, 0.77F},
                    .clearShare = 0.47F,
                    .cloudSoftness = 0.17F},
            .daylight = {.sky = {0.53F, 0.61F, 0.69F},
                         .sun = {0.62F, 0.52F, 0.31F},
                         .ground = {0.46F, 0.50F, 0.43F},
                         .haze = {0.76F, 0.84F, 0.87F},
                         .hazeMetres = 3000.0F},
            .fields = 0.0F,
            .woods = 2.2F,
            .farTrees = FarTrees::Conifer,
            .skyline = {.height = 1.1F, .sharpness = 0.8F, .snowLine = 0.62F}};
}

/// Ochre sand and red rock under a hard sun, with dust on the horizon.
ThemeLook desertLook() {
    return {.cover = Material::Sand,
            .land = {.grass = {0.72F, 0.53F, 0.34F},
                     .dryGrass = {0.83F, 0.69F, 0.48F},
                     .verge = {0.80F, 0.66F, 0.46F},
                     .soil = {0.58F, 0.49F, 0.39F},
                     .woodland = {0.68F, 0.50F, 0.32F},
                     .rock = {0.66F, 0.39F, 0.25F},
                     .masonry = {0.72F, 0.63F, 0.52F},
                     .water = {0.05F, 0.40F, 0.50F}},
            .sky = {.low = {0.42F, 0.68F, 0.90F},
                    .high = {0.08F, 0.32F, 0.72F},
                    .cloudBase = {0.95F, 0.91F, 0.88F},
                    .clearShare = 0.62F,
                    .cloudSoftness = 0.3F},
            .daylight = {.sky = {0.58F, 0.58F, 0.68F},
                         .sun = {0.58F, 0.51F, 0.34F},
                         .ground = {0.76F, 0.65F, 0.52F},
                         .haze = {0.93F, 0.86F, 0.76F},
                         .hazeMetres = 6000.0F},
            .fields = 0.0F,
            .woods = 0.7F,
            .mowing = 0.3F,
            .strata = 1.0F,
            .farTrees = FarTrees::None,
            .skyline = {.height = 0.42F, .isTabled = true}};
}

/// A clear, cold day, with blue shadows.
ThemeLook snowLook() {
    return {.cover = Material::Snow,
            .land = {.grass = {0.83F, 0.86F, 0.90F},
                     .dryGrass = {0.89F, 0.90F, 0.91F},
                     .verge = {0.85F, 0.87F, 0.90F},
                     .soil = {0.56F, 0.56F, 0.58F},
                     .woodland = {0.62F, 0.69F, 0.76F},
                     .rock = {0.36F, 0.37F, 0.41F},
                     .masonry = {0.55F, 0.56F, 0.58F},
                     .water = {0.10F, 0.22F, 0.33F}},
            .sky = {.low = {0.52F, 0.69F, 0.92F},
                    .high = {0.13F, 0.29F, 0.66F},
                    .cloudTop = {0.98F, 0.97F, 0.98F},
                    .cloudBase = {0.78F, 0.82F, 0.92F},
                    .clearShare = 0.5F,
                    .cloudSoftness = 0.34F},
            .daylight = {.sky = {0.62F, 0.70F, 0.86F},
                         .sun = {0.49F, 0.40F, 0.24F},
                         .ground = {0.80F, 0.83F, 0.90F},
                         .haze = {0.82F, 0.88F, 0.96F},
                         .hazeMetres = 4200.0F},
            .fields = 0.0F,
            .woods = 1.05F,
            .mowing = 0.0F,
            .farTrees = FarTrees::SnowyConifer,
            .skyline = {.height = 1.25F, .sharpness = 1.0F, .snowLine = 0.0F}};
}

/// Open moor and heather, on a golden evening.
ThemeLook bareLook() {
    return {.land = {.grass = {0.39F, 0.42F, 0.21F},
                     .dryGrass = {0.62F, 0.54F, 0.31F},
                     .verge = {0.38F, 0.48F, 0.22F},
                     .woodland = {0.42F, 0.36F, 0.29F},
                     .rock = {0.49F, 0.46F, 0.44F}},
            .sky = {.low = {0.62F, 0.68F, 0.84F},
                    .high = {0.20F, 0.32F, 0.62F},
                    .cloudTop = {1.0F, 0.88F, 0.74F},
                    .cloudBase = {0.60F, 0.57F, 0.68F},
                    .clearShare = 0.5F,
                    .cloudSoftness = 0.16F},
            .daylight = {.sky = {0.53F, 0.55F, 0.70F},
                         .sun = {0.68F, 0.50F, 0.25F},
                         .ground = {0.58F, 0.53F, 0.46F},
                         .haze = {0.95F, 0.84F, 0.73F},
                         .hazeMetres = 5600.0F},
            .fields = 0.0F,
            .woods = 0.9F,
            .farTrees = FarTrees::None,
            .skyline = {.height = 1.0F, .sharpness = 0.6F}};
}

} // namespace

const ThemeLook& lookOf(LandTheme theme) {
    static const std::array<ThemeLook, kLandThemeNames.size()> looks = {meadowLook(), forestLook(), desertLook(),
                                                                        snowLook(), bareLook()};
    return looks[static_cast<std::size_t>(theme)];
}

} // namespace camber
