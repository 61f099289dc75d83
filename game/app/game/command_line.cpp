#include "game/app/game/command_line.hpp"

#include <CLI/CLI.hpp>

namespace camber {
namespace {

constexpr const char* kGameHelpFooter =
    R"(PLAYERS is 1 (a time trial) or 2 (a duel). TRACK is a .trk file, or the name of a bundled one.
What is left out is as the menu last set it: at first, two players on track01.trk.

Examples:
  camber-game                      race a friend
  camber-game 1                    race the clock
  camber-game 2 track01.trk        race a friend on a bundled track
  camber-game harbour.trk --robot  race the robot on your own track

Keys: arrows and Enter; W A S D and Space. F1 shows the rest, and Esc the menu.)";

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

template <std::size_t Count>
CLI::IsMember oneOf(const std::array<std::string_view, Count>& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

} // namespace

std::variant<GameArguments, int> parseGameArguments(int argc, char** argv) {
    GameArguments arguments;
    DriveOptions& options = arguments.options;
    CLI::App app("Races one or two cars on a road in the sky.", "camber-game");
    app.footer(kGameHelpFooter);
    app.set_version_flag("--version", "camber-game " CAMBER_VERSION);
    app.add_option_function<std::vector<std::string>>(
           "[PLAYERS] [TRACK]", [&](const std::vector<std::string>& words) { takeWords(words, arguments); },
           "Either, both or neither")
        ->type_name("");
    app.add_option_function<std::string>(
           "--handling", [&](const std::string& name) { arguments.handling = handlingNamed(name); },
           "How the cars drive")
        ->transform(oneOf(kHandlingNames));
    app.add_option_function<std::string>(
           "--drive", [&](const std::string& name) { options.drive = driveNamed(name); },
           "The driven wheels, in place of the car's own")
        ->transform(oneOf(kDriveNames));
    app.add_option_function<std::string>(
           "--car", [&](const std::string& name) { arguments.car = name; },
           "A car file, or roadster, hatchback or rally")
        ->type_name("FILE");
    app.add_flag_callback(
        "--no-aids", [&] { options.aids = false; },
        "No anti-lock brakes, traction control or speed-sensitive steering");
    app.add_option("--lead", options.leadMetres, "The lead that wins a point in a duel, in metres; default 50")
        ->type_name("M")
        ->check(CLI::Range(1.0, 100'000.0).description(""));
    app.add_option("--points", options.pointsToWin, "The points that win a duel; default 5")
        ->type_name("N")
        ->check(CLI::Range(1, 99).description(""));
    app.add_flag("--robot", options.robot, "The robot drives the last player's car");
    try {
        app.parse(argc, argv);
        if (std::isnan(options.leadMetres)) {
            throw CLI::ValidationError("--lead needs a number");
        }
    } catch (const CLI::Success& success) {
        return app.exit(success);
    } catch (const CLI::ParseError& error) {
        std::cerr << "camber-game: error: " << error.what() << "; see camber-game --help\n";
        return 2;
    }
    return arguments;
}

} // namespace camber
