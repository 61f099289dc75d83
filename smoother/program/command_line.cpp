#include "smoother/program/command_line.hpp"

#include "cli/options.hpp"
#include "smoother/checks/checks.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {
namespace {

constexpr std::string_view kExamples = R"(Examples:
  smoother harbour.data harbour.trk             Corners to a road for the game
  smoother harbour.data --check                 List what would trouble a car
  smoother laps.gpx circuit.data                A GPS recording to corners that you can edit
  smoother outline.svg plan.trk --length 4200   A drawing, scaled to a lap of 4.2 km
  smoother harbour.data harbour.glb --godot     A textured mesh, with collision in Godot

Exit status: 0 done, 1 the input or the track is at fault, 2 the command line is.)";

void addRoadOptions(CLI::App& app, Request& request) {
    app.option_defaults()->group("The road");
    addNumber<int>(app, "--level", request.importOptions.level, 0, kMaxLevel,
                   "2^N steps a span (default 4); 0 is the raw polygon");
    addNumber<double>(app, "--width", request.importOptions.width, kMinWidthMetres, kMaxWidthMetres,
                      "The width in metres where the source has none (default 12)");
    addNumber<double>(app, "--length", request.importOptions.length, 1, 1e9, "Scale the layout to this many metres");
    app.add_flag("--godot", request.exportOptions.godotCollision,
                 "Name a .glb's nodes so that Godot gives them collision");
}

void addCheckOptions(CLI::App& app, Request& request) {
    app.option_defaults()->group("Checks");
    CLI::Option* const check =
        app.add_flag("--check", request.check, "Report the layout's problems; on an error, write nothing and exit 1");
    CLI::Option* const strict = app.add_flag("--strict", request.strict, "As --check, and fail on a warning too");
    app.add_option("--allow", request.allowed, "Pass over one kind of problem, such as crossing; may be repeated")
        ->type_name("CODE")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    app.add_flag("--no-check", request.noCheck, "Skip the checks")->excludes(check, strict);
}

void addImportOptions(CLI::App& app, ImportOptions& options) {
    app.option_defaults()->group("Import");
    addNumber<double>(app, "--fit", options.fit, 0.001, 1000,
                      "Keep the road within M metres of the source's points (default 1; more if they are noisy)");
    app.add_option("--path", options.path, "Which path or track in the file, by name, id or number")->type_name("NAME");
    addNumber<int>(app, "--lap", options.lap, 1, 1e6, "Which lap of a recording");
    CLI::Option* const open = app.add_flag_callback(
        "--open", [&options] { options.closed = false; }, "The road has two ends");
    app.add_flag_callback(
           "--closed", [&options] { options.closed = true; }, "The road is a lap")
        ->excludes(open);
    app.add_flag("--flat", options.flat, "Ignore heights");
}

void requireSense(const Request& request) {
    for (const std::string& code : request.allowed) {
        if (std::ranges::find(problemCodes(), code) == problemCodes().end()) {
            throw Error(fmt::format("--allow does not know {}; did you mean {}? The codes are {}", inQuotes(code),
                                    nearestWord(problemCodes(), code), fmt::join(problemCodes(), ", ")));
        }
    }
    const bool writesGlb = !request.output.empty() && exportFormatOf(request.output) == ExportFormat::Glb;
    if (request.exportOptions.godotCollision && !writesGlb) {
        throw Error("--godot works on a .glb only; end OUT in .glb");
    }
    if (std::error_code missing; std::filesystem::equivalent(request.input, request.output, missing)) {
        throw Error("the output would replace the input; give OUT another name", {request.output});
    }
}

} // namespace

Request parseCommandLine(int count, const char* const* arguments) {
    Request request;
    CLI::App app("Turns corners, a survey, a GPS recording or a drawing into a smooth road.", "smoother");
    app.footer(std::string(kExamples));
    app.get_formatter()->column_width(18);
    app.add_option("IN", request.input, fmt::format("One of {}", fmt::join(kImportExtensions, " ")))
        ->type_name("")
        ->required();
    app.add_option("OUT", request.output, fmt::format("One of {}", fmt::join(kExportExtensions, " ")))->type_name("");
    app.add_flag("--json", request.json, "Print the summary and the problems as JSON");
    addRoadOptions(app, request);
    addCheckOptions(app, request);
    addImportOptions(app, request.importOptions);
    parseArguments(app, count, arguments, [&request] { requireSense(request); });
    request.check = request.check || request.strict;
    return request;
}

} // namespace camber
