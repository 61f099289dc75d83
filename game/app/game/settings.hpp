#pragma once

#include "game/physics/car_spec.hpp"

#include <filesystem>

namespace camber {

inline constexpr int kGameSettingsVersion = 1;
inline constexpr int kMostCars = 16;
inline constexpr int kMostLaps = 99;

/// What the menu chooses. A bundled track or car is stored by its bare file name, so that Camber can be moved.
struct GameSettings {
    std::filesystem::path track = {}; ///< Empty is the default, for the car too.
    std::filesystem::path car = {};
    Handling handling = Handling::Sim;
    int players = 2;
    bool robot = false;
    bool sound = true;
    std::string mode = {}; ///< The name of the kind of race; empty is the usual one for the players.

    // For a race over laps.
    int cars = 8; ///< With the players' own.
    int laps = 3;
    double skill = 0.5;    ///< As in DriveOptions.
    bool mixedCars = true; ///< The robots drive the bundled cars, and not the players'.

    bool racingLine = false;

    bool operator==(const GameSettings&) const = default;
};

/// Fields that are left out keep their defaults. Throws Error; `file` only labels messages.
[[nodiscard]] GameSettings parseGameSettings(std::string_view bytes, const std::string& file = {});
/// The defaults, if there is no such file. Throws Error.
[[nodiscard]] GameSettings readGameSettings(const std::filesystem::path& path);

/// Makes the folder if need be. Replaces the file whole or, throwing Error, leaves it as it was.
void writeGameSettings(const GameSettings& settings, const std::filesystem::path& path);

} // namespace camber
