// What grows in each theme. The numbers were chosen by eye.
#pragma once

#include "trackformat/trackside.hpp"

#include <array>
#include <span>
#include <string_view>

namespace camber::trackside {

struct Species {
    std::string_view model = {}; ///< A built-in object.
    double share = 1.0;          ///< Of its layer. Neighbours in a list tend to grow together.
    float minScale = 1.0F;
    float maxScale = 1.0F;
};

/// Trees, bushes or rocks, and the chance that one plot has one.
struct FloraLayer {
    std::span<const Species> species = {};
    double inWood = 0.0;
    double onFringe = 0.0; ///< Added where a wood gives way to open land.
    double inOpen = 0.0;
    double maxSlope = 0.0; ///< Rise over run.
};

struct Flora {
    double woodedNear = 0.0; ///< From 0, no woods, to 1, no clearings, beside the road.
    double woodedFar = 0.0;  ///< Likewise, further out.
    std::array<FloraLayer, 3> layers = {};
};

inline constexpr std::array kMeadowTrees = std::to_array<Species>({{"poplar", 0.18, 0.75F, 1.15F},
                                                                   {"birch", 0.16, 0.75F, 1.15F},
                                                                   {"tree", 0.58, 0.75F, 1.3F},
                                                                   {"maple", 0.08, 0.7F, 1.1F}});
inline constexpr std::array kForestTrees = std::to_array<Species>({{"pine", 0.6, 0.85F, 1.65F},
                                                                   {"birch", 0.1, 0.85F, 1.35F},
                                                                   {"tree", 0.23, 0.9F, 1.4F},
                                                                   {"maple", 0.07, 0.8F, 1.25F}});
inline constexpr std::array kDesertTrees = std::to_array<Species>(
    {{"rock-spire", 0.27, 0.6F, 1.25F}, {"cactus", 0.7, 0.6F, 1.7F}, {"dead-tree", 0.03, 0.7F, 1.1F}});
inline constexpr std::array kSnowTrees =
    std::to_array<Species>({{"snowy-fir", 0.96, 0.65F, 1.6F}, {"dead-tree", 0.04, 0.9F, 1.4F}});
inline constexpr std::array kGreenBushes = std::to_array<Species>({{"bush", 1.0, 0.7F, 1.6F}});
inline constexpr std::array kDryBushes = std::to_array<Species>({{"dry-bush", 1.0, 0.9F, 2.0F}});
inline constexpr std::array kSaplings = std::to_array<Species>({{"snowy-fir", 1.0, 0.25F, 0.45F}});
inline constexpr std::array kGreyRocks = std::to_array<Species>({{"rock", 1.0, 0.45F, 1.3F}});
inline constexpr std::array kRedRocks = std::to_array<Species>({{"red-rock", 1.0, 0.7F, 1.8F}});
inline constexpr std::array kSnowyRocks = std::to_array<Species>({{"snowy-rock", 1.0, 0.6F, 1.7F}});

/// Trees take root on land a little steeper than an earthwork's bank of 1 in 1.5.
inline constexpr double kRootedSlope = 0.72;
/// On more than this, a squat thing would stand out of the hill.
inline constexpr double kSquatSlope = 0.5;

/// In the order of LandTheme.
inline constexpr std::array<Flora, kLandThemeNames.size()> kFloras = {{
    // woodedNear, woodedFar, then for each layer: species, inWood, onFringe, inOpen, maxSlope
    {0.4,
     0.33,
     {{{kMeadowTrees, 0.55, 0.0, 0.014, kRootedSlope},
       {kGreenBushes, 0.03, 0.12, 0.008, kSquatSlope},
       {kGreyRocks, 0.0, 0.01, 0.002, kSquatSlope}}}},
    {0.8,
     0.42,
     {{{kForestTrees, 0.9, 0.0, 0.02, kRootedSlope},
       {kGreenBushes, 0.03, 0.12, 0.01, kSquatSlope},
       {kGreyRocks, 0.008, 0.02, 0.004, kSquatSlope}}}},
    {0.4,
     0.3,
     {{{kDesertTrees, 0.15, 0.0, 0.002, kSquatSlope},
       {kDryBushes, 0.36, 0.08, 0.004, kSquatSlope},
       {kRedRocks, 0.1, 0.05, 0.001, kSquatSlope}}}},
    {0.52,
     0.42,
     {{{kSnowTrees, 0.62, 0.0, 0.015, kRootedSlope},
       {kSaplings, 0.03, 0.1, 0.005, kRootedSlope},
       {kSnowyRocks, 0.01, 0.03, 0.012, kSquatSlope}}}},
    {},
}};

} // namespace camber::trackside
