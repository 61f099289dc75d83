#pragma once

#include "game/view/drive_options.hpp"

#include <variant>

namespace camber {

/// What is left out comes from the stored settings.
struct GameArguments {
    std::optional<int> players = {};
    std::optional<std::filesystem::path> track = {};
    std::optional<std::filesystem::path> car = {};
    std::optional<Handling> handling = {};
    DriveOptions options = {}; ///< For the rest.
};

/// The exit status instead, if it has printed the help, the version or an error.
[[nodiscard]] std::variant<GameArguments, int> parseGameArguments(int argc, char** argv);

} // namespace camber
