#include "game/app/game/command_line.hpp"

#include "cli/options.hpp"
#include "game/app/game/settings.hpp"

#include <array>

namespace camber {
namespace {

constexpr const char* kGameHelpFooter =
    R"(PLAYERS is 1 (a time trial) or 2 (a duel); with --race, two split the screen.
TRACK is a .trk or .data file, or the name of a bundled one.
What is left out is as the menu last set it: at first, two players on track01.trk.

Examples:
  camber-game                      race a friend
  camber-game 1                    race the clock
  camber-game 2 track01.trk        race a friend on a bundled track
  camber-game harbour.trk --robot  race the robot on your own track
  camber-game track10 --race --cars 12 --laps 2 --skill 0.7
                                   race a full grid

Keys: arrows and Enter; W A S D (or the keys in their place) and Space.
F1 shows the rest, and Esc the menu, where they can be changed.)";

void takeWords(const std::vector<std::string>& words, GameArguments& arguments) {
    for (const std::string& word : words) {
        if (word.find_first_not_of("-0123456789") != std::string::npos) {
            if (arguments.track) {
                throw CLI::ValidationError("two tracks are named, " + arguments.track->string() + " and " + word);
            }
            arguments.track = word;
        } else if ((word == "1" || word == "2") && !arguments.players) {
            arguments.players = std::stoi(word);
        } else {
            throw CLI::ValidationError("PLAYERS is 1 or 2, given once, and not '" + word + "'");
        }
    }
}

} // namespace

GameArguments parseGameArguments(int count, const char* const* words) {
    GameArguments arguments;
    DriveOptions& options = arguments.options;
    CLI::App app("Races on a track: against the clock, a friend or a grid of robots.", "camber-game");
    app.footer(kGameHelpFooter);
    app.add_option_function<std::vector<std::string>>(
           "PLAYERS_AND_TRACK", [&](const std::vector<std::string>& given) { takeWords(given, arguments); },
           "Either, both or neither")
        ->type_name("");
    addChoice<Handling>(app, "--handling", kHandlingNames, arguments.handling, "How the cars drive");
    addChoice<Drive>(app, "--drive", kDriveNames, options.drive, "The driven wheels, in place of the car's own");
    app.add_option_function<std::string>(
           "--car", [&](const std::string& name) { arguments.car = name; },
           "A car file, or roadster, hatchback or rally")
        ->type_name("FILE");
    app.add_flag_callback(
        "--no-aids", [&] { options.aids = false; },
        "No anti-lock brakes, traction control or speed-sensitive steering");
    CLI::Option* lead = addNumber<double>(app, "--lead", options.leadMetres, 1, 100'000,
                                          "The lead that wins a point in a duel, in metres; default 50");
    CLI::Option* points =
        addNumber<int>(app, "--points", options.pointsToWin, 1, 99, "The points that win a duel; default 5");
    app.add_flag("--robot", options.robot, "The robot drives the last player's car");
    const std::array<CLI::Option*, 4> raceOptions = {
        app.add_flag("--race", arguments.race, "A race over laps against robots, for one player unless PLAYERS is 2"),
        addNumber<int>(app, "--cars", arguments.cars, 1, kMostCars,
                       "The cars in a race, with the players'; at first 8"),
        addNumber<int>(app, "--laps", arguments.laps, 1, kMostLaps, "The laps of a race; at first 3"),
        addNumber<double>(app, "--skill", arguments.skill, 0, 1, "Of a race's best robot, from 0 to 1; at first 0.5")
            ->type_name("S")};
    for (CLI::Option* option : raceOptions) {
        option->excludes(lead, points)->each([&](const std::string&) { arguments.race = true; });
    }
    parseArguments(app, count, words, [&] {
        if (arguments.cars && arguments.cars < arguments.players) {
            throw Error("two players need two cars; give --cars 2 or more");
        }
    });
    arguments.isBare = count <= 1;
    return arguments;
}

} // namespace camber
