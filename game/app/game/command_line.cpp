#include "game/app/game/command_line.hpp"

#include "cli/options.hpp"

namespace camber {
namespace {

constexpr const char* kGameHelpFooter =
    R"(PLAYERS is 1 (a time trial) or 2 (a duel). TRACK is a .trk or .data file, or the name of a bundled one.
What is left out is as the menu last set it: at first, two players on track01.trk.

Examples:
  camber-game                      race a friend
  camber-game 1                    race the clock
  camber-game 2 track01.trk        race a friend on a bundled track
  camber-game harbour.trk --robot  race the robot on your own track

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
    CLI::App app("Races one or two cars on a track.", "camber-game");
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
    addNumber<double>(app, "--lead", options.leadMetres, 1, 100'000,
                      "The lead that wins a point in a duel, in metres; default 50");
    addNumber<int>(app, "--points", options.pointsToWin, 1, 99, "The points that win a duel; default 5");
    app.add_flag("--robot", options.robot, "The robot drives the last player's car");
    parseArguments(app, count, words);
    return arguments;
}

} // namespace camber
