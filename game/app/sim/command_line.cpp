#include "game/app/sim/command_line.hpp"

#include "cli/options.hpp"
#include "game/race/race_settings.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace camber {
namespace {

constexpr std::string_view kSimExamples = R"(Examples:
  camber-sim harbour.trk                      Can it be driven, and how fast?
  camber-sim track03 --car rally              A bundled track and car
  camber-sim harbour.data --cars 4 --laps 3 --handling arcade --json
  camber-sim track10 --cars 8 --laps 3 --skill 0.3,0.5,0.9
  camber-sim harbour.trk --via pit            Through the pit lane
  camber-sim harbour.trk --inputs launch.csv --seconds 10 --telemetry out.csv

An input script is CSV. A row holds until the next:
  time,throttle,brake,steer,handbrake
  0,1,0,0,0
  4.5,0,1,-0.5,0

Exit status: 0 done; 1 a robot fell or did not finish, or a file is at fault; 2 the command line is.)";

CLI::Option* addVector(CLI::App& app, const std::string& name, std::optional<Vec3>& value, double max,
                       const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        const std::vector<std::string> parts = CLI::detail::split(text, ',');
        if (parts.size() != 3) {
            throw Error(fmt::format("{} cannot be {}; give three numbers, such as 10,0,-2.5", name, inQuotes(text)));
        }
        value = {numberFor<double>(name, parts[0], -max, max), numberFor<double>(name, parts[1], -max, max),
                 numberFor<double>(name, parts[2], -max, max)};
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("X,Y,Z");
}

void addSimOptions(CLI::App& app, SimRequest& request) {
    constexpr double kDay = 86'400.0;
    app.add_option("TRACK", request.track, "A .trk or .data file, or the name of a bundled track")
        ->type_name("")
        ->required();
    addChoice<Handling>(app, "--handling", kHandlingNames, request.handling, "The handling model; default sim");
    addChoice<Drive>(app, "--drive", kDriveNames, request.drive, "The driven wheels; default the car's own");
    app.add_option("--car", request.car, "A car file, or roadster (the default), hatchback or rally")
        ->type_name("FILE");
    app.add_flag("--no-aids", request.noAids, "No anti-lock brakes, traction control or speed-sensitive steering");
    CLI::Option* cars = addNumber<std::size_t>(app, "--cars", request.cars, 1, kMaxEntrants,
                                               "Robots that race each other, up to 32; default 1");
    CLI::Option* laps = addNumber<int>(app, "--laps", request.laps, 1, 10'000, "Laps of a closed track; default 1");
    CLI::Option* via =
        app.add_option("--via", request.via, "The robots take this branch on each lap; pit names any pit lane");
    via->type_name("NAME")->allow_extra_args(false);
    const auto readSkills = [&request](const std::string& text) {
        for (const std::string& part : CLI::detail::split(text, ',')) {
            request.skills.push_back(numberFor<double>("--skill", part, 0.0, 1.0));
        }
    };
    CLI::Option* skill = app.add_option_function<std::string>(
        "--skill", readSkills,
        "Robots that race: from 0 to 1 for each, from pole backward; the last serves for the rest");
    skill->type_name("S[,S...]");
    CLI::Option* seconds =
        addNumber<double>(app, "--seconds", request.seconds, 0.0, kDay, "Stop after this long")->type_name("S");
    CLI::Option* inputs = app.add_option("--inputs", request.inputs, "Drive by script, with no respawn");
    inputs->type_name("FILE")->needs(seconds)->excludes(cars, laps, via, skill);
    addVector(app, "--place", request.place, 1e9, "Start with the middle of the car's footprint here");
    addNumber<double>(app, "--heading", request.heading, -3600.0, 3600.0, "Start on this compass bearing")
        ->type_name("DEG");
    addVector(app, "--velocity", request.velocity, 1000.0, "Start at this velocity, in m/s");
    app.add_option("--telemetry", request.telemetry, "Write a CSV row for each car and step")->type_name("FILE");
    app.add_flag("--json", request.json, "Print the result as JSON");
}

} // namespace

SimRequest parseSimCommandLine(int count, const char* const* arguments) {
    SimRequest request;
    CLI::App app("Drives a track with no window. By default the robot drives one lap.", "camber-sim");
    app.footer(std::string(kSimExamples));
    addSimOptions(app, request);
    parseArguments(app, count, arguments, [&request] {
        if (request.track.empty()) {
            throw Error("TRACK is empty; give a file, or the name of a bundled track");
        }
        for (const std::string& input : {request.track, request.car, request.inputs}) {
            if (std::error_code missing; std::filesystem::equivalent(input, request.telemetry, missing)) {
                throw Error("the telemetry would replace an input file; give --telemetry another name", {input});
            }
        }
    });
    return request;
}

} // namespace camber
