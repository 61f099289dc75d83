// What lies beside the road, in the words that both a Layout and a Track use.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace camber {

/// The driver's left and right, as indices of whatever each side has one of.
inline constexpr std::size_t kLeftSide = 0;
inline constexpr std::size_t kRightSide = 1;
inline constexpr std::array<std::size_t, 2> kLeftAndRight = {kLeftSide, kRightSide};

/// What the run-off is made of.
enum class Verge : std::uint8_t { Auto, Grass, Gravel, Sand, Asphalt };
inline constexpr std::array<std::string_view, 5> kVergeNames = {"auto", "grass", "gravel", "sand", "asphalt"};

/// What stands at the run-off's far edge.
enum class Barrier : std::uint8_t { Auto, None, Armco, Tyres, Concrete, Fence };
inline constexpr std::array<std::string_view, 6> kBarrierNames = {"auto",  "none",     "armco",
                                                                  "tyres", "concrete", "fence"};

enum class Kerbs : std::uint8_t { Auto, None, Left, Right, Both };
inline constexpr std::array<std::string_view, 5> kKerbsNames = {"auto", "none", "left", "right", "both"};

/// The land's surface, its plants and its sky.
enum class LandTheme : std::uint8_t { Meadow, Forest, Desert, Snow, Bare };
inline constexpr std::array<std::string_view, 5> kLandThemeNames = {"meadow", "forest", "desert", "snow", "bare"};

/// The paint on asphalt: edge lines and centre dashes, edge lines alone, or nothing.
enum class Markings : std::uint8_t { Road, Circuit, None };
inline constexpr std::array<std::string_view, 3> kMarkingsNames = {"road", "circuit", "none"};

/// Which side of the start straight has the ready-made pit lane.
enum class PitSide : std::uint8_t { None, Left, Right };
inline constexpr std::array<std::string_view, 3> kPitSideNames = {"none", "left", "right"};

enum class BranchKind : std::uint8_t { Shortcut, Pit };
inline constexpr std::array<std::string_view, 2> kBranchKindNames = {"shortcut", "pit"};

inline constexpr int kDefaultGridSlots = 16;
inline constexpr double kDefaultPitSpeedLimitKmh = 80.0;

} // namespace camber
