#pragma once

#include "game/view/drive_options.hpp"

namespace camber {

/// What is left out comes from the stored settings.
struct GameArguments {
    std::optional<int> players = {};
    std::optional<std::filesystem::path> track = {};
    std::optional<std::filesystem::path> car = {};
    std::optional<Handling> handling = {};
    bool race = false; ///< Over laps. Any of the next three asks for one too.
    std::optional<int> cars = {};
    std::optional<int> laps = {};
    std::optional<double> skill = {};
    bool isBare = false;       ///< Nothing at all was given.
    DriveOptions options = {}; ///< For the rest.
};

/// Throws EarlyExit.
[[nodiscard]] GameArguments parseGameArguments(int count, const char* const* words);

} // namespace camber
