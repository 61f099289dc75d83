#include "smoother/program/command_line.hpp"

#include "cli/options.hpp"
#include "smoother/checks/checks.hpp"
#include "smoother/simulators/write_export.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace camber {
namespace {

constexpr std::string_view kExamples = R"(Examples:
  smoother harbour.data harbour.trk             Corners to a road for the game
  smoother *.data --out-dir roads --to glb      Many at once
  smoother harbour.data --check                 List what would trouble a car
  smoother laps.gpx circuit.data                A GPS recording to corners that you can edit
  smoother outline.svg plan.trk --length 4200   A drawing, scaled to a lap of 4.2 km
  smoother map.gpx hill.trk --ground N43E007.hgt --drape
                                                A road on real land, at its real heights
  smoother harbour.data harbour.glb --godot     A textured mesh, with collision in Godot
  smoother harbour.data harbour --to assetto-corsa
                                                A whole track folder for that game

Exit status: 0 done, 1 the input or the track is at fault, 2 the command line is.)";

/// What --to takes besides an extension.
std::string namesOfOtherTargets() {
    std::vector<std::string_view> names;
    for (const ExportTarget& target : exportTargets()) {
        if (!target.extension().ends_with(target.name)) {
            names.push_back(target.name);
        }
    }
    return fmt::to_string(fmt::join(names, " "));
}

/// A flag such as --godot turns its format's plain target into the target of its own name.
void takeTargetFlag(const CLI::App& app, const std::string& name, Request& request) {
    if (app.count("--" + name) == 0) {
        return;
    }
    const ExportTarget* const wanted = exportTargetNamed(name);
    const std::string_view extension = wanted->extension();
    if (request.target != wanted && request.target != exportTargetNamed(extension.substr(1))) {
        throw Error(fmt::format("--{0} works on a {1} only; end OUT in {1}, or use --to {2}", name, extension,
                                extension.substr(1)));
    }
    request.target = wanted;
}

void addOutputOptions(CLI::App& app, Request& request) {
    const auto takeFormat = [&request](const std::string& text) {
        request.target = exportTargetNamed(text.substr(text.starts_with('.') ? 1 : 0));
        if (request.target == nullptr) {
            throw Error(fmt::format("--to cannot be {}; give one of {} {}", inQuotes(text),
                                    fmt::join(kExportExtensions, " "), namesOfOtherTargets()));
        }
    };
    app.add_option_function<std::string>(
           "--out-dir", [&request](const std::string& folder) { request.outFolder = folder; },
           "Every file named is an input, and is written to this folder")
        ->type_name("DIR");
    app.add_option_function<std::string>(
           "--to", takeFormat, "An extension (default for --out-dir: trk), or one of " + namesOfOtherTargets())
        ->type_name("FORMAT");
    app.add_flag("--racing-line")->description("A .csv holds the racing line and its speeds");
    app.add_flag("--json", request.json, "Print the summary and the problems as JSON");
    app.add_flag("--quiet", request.quiet, "Print only errors, warnings and where a replaced file was kept");
}

void addRoadOptions(CLI::App& app, Request& request) {
    app.option_defaults()->group("The road");
    addNumber<int>(app, "--level", request.importOptions.level, 0, kMaxLevel,
                   "2^N steps a span (default 4); 0 is the raw polygon");
    addNumber<double>(app, "--width", request.importOptions.width, kMinWidthMetres, kMaxWidthMetres,
                      "The width in metres where the source has none (default 12)");
    addNumber<double>(app, "--length", request.importOptions.length, 1, 1e9, "Scale the layout to this many metres");
    app.add_flag("--raise-crossings", request.importOptions.raiseCrossings, "Make a bridge of each level crossing");
    app.add_flag("--godot")->description("Name a .glb's nodes so that Godot gives them collision");
}

/// Refuses here what would be refused for every input.
void addSetting(const std::string& option, Setting setting, ImportOptions& options) {
    try {
        Layout trial;
        applySetting(trial, setting);
    } catch (const Error& error) {
        throw Error(fmt::format("in {}, {}", option, error.what()));
    }
    options.settings.push_back(std::move(setting));
}

void addLandOptions(CLI::App& app, ImportOptions& options) {
    app.option_defaults()->group("Keys and land");
    const auto takeSettings = [&options](const std::vector<std::string>& texts) {
        for (const std::string_view text : texts) {
            const std::size_t mark = text.find_first_of("=:");
            if (mark == std::string_view::npos) {
                throw Error(fmt::format("--set cannot be {}; give KEY=VALUE, such as hills=40", inQuotes(text)));
            }
            addSetting("--set",
                       {std::string(trimmed(text.substr(0, mark))), std::string(trimmed(text.substr(mark + 1)))},
                       options);
        }
    };
    app.add_option_function<std::vector<std::string>>("--set", takeSettings,
                                                      "Any .data key, as if typed in the file; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    app.add_option_function<std::string>(
           "--ground",
           [&options](const std::string& text) {
               addSetting("--ground", {"ground", text}, options);
           },
           "What the track stands on; FILE is .hgt, .tif, .asc or .png")
        ->type_name("land|flat|sky|FILE");
    app.add_flag("--drape", options.drape, "Take the road's heights from the elevation file");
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
    addNumber<int>(app, "--lap", options.lap, 1, 1e6, "Take one lap of a recording, and not the average of all");
    app.add_option_function<std::string>(
           "--other-edge", [&options](const std::string& file) { options.otherEdge = file; },
           "IN is one edge of the road and FILE the other; they give its centre line and widths")
        ->type_name("FILE");
    CLI::Option* const open = app.add_flag_callback(
        "--open", [&options] { options.closed = false; }, "The road has two ends");
    app.add_flag_callback(
           "--closed", [&options] { options.closed = true; }, "The road is a lap")
        ->excludes(open);
    app.add_flag("--flat", options.flat, "Ignore heights");
}

void planBatch(const std::vector<std::string>& inputs, Request& request) {
    if (request.outFolder->empty()) {
        throw Error("--out-dir is empty; name a folder, or . for this one");
    }
    if (request.target == nullptr) {
        request.target = exportTargetNamed("trk");
    }
    const Simulator* const simulator = request.target->simulator;
    std::set<std::filesystem::path> seen; // Two patterns may match one file.
    for (const std::string& input : inputs) {
        const std::filesystem::path path = input;
        if (seen.insert(path.lexically_normal()).second) {
            const std::filesystem::path name = simulator != nullptr
                                                   ? std::filesystem::path(simulator->idFrom(path.stem().string()))
                                                   : path.filename().replace_extension(request.target->extension());
            request.jobs.push_back({input, (*request.outFolder / name).string()});
        }
    }
}

void planOneJob(const std::vector<std::string>& files, Request& request) {
    if (files.size() > 2) {
        throw Error(fmt::format(
            "{} files are named, but only IN and OUT can be; to convert them all, add --out-dir DIR", files.size()));
    }
    const Job& job = request.jobs.emplace_back(Job{files[0], files.size() > 1 ? files[1] : ""});
    if (job.output.empty()) {
        if (request.target != nullptr) {
            throw Error("--to has nowhere to write; name OUT, or add --out-dir DIR");
        }
        return;
    }
    if (std::error_code missing; std::filesystem::equivalent(job.input, job.output, missing)) {
        throw Error("the output would replace the input; give OUT another name", {job.output});
    }
    if (request.target != nullptr && request.target->simulator != nullptr) {
        static_cast<void>(trackIdAt(*request.target, job.output));
        return;
    }
    const std::string extension = lowerCase(std::filesystem::path(job.output).extension().string());
    const bool fits = request.target != nullptr ? extension.empty() || extension == request.target->extension()
                                                : indexOfWord(kExportExtensions, extension).has_value();
    if (!fits && !extension.empty() && job.keepsExtension()) {
        throw Error("this is taken for OUT, but looks like a second input; to convert both, add --out-dir DIR",
                    {job.output});
    }
    if (request.target == nullptr) {
        request.target = &exportTargetOf(job.output);
    } else if (!fits) {
        throw Error(fmt::format("the extension is not that of --to; end OUT in {}", request.target->extension()),
                    {job.output});
    }
}

void validate(const Request& request) {
    for (const std::string& code : request.allowed) {
        if (std::ranges::find(problemCodes(), code) == problemCodes().end()) {
            throw Error(fmt::format("--allow does not know {}; did you mean {}? The codes are {}", inQuotes(code),
                                    nearestWord(problemCodes(), code), fmt::join(problemCodes(), ", ")));
        }
    }
}

} // namespace

bool Job::keepsExtension() const {
    return lowerCase(std::filesystem::path(input).extension().string()) ==
           lowerCase(std::filesystem::path(output).extension().string());
}

Request parseCommandLine(int count, const char* const* arguments) {
    Request request;
    CLI::App app("Turns corners, a survey, a GPS recording or a drawing into a smooth road.", "smoother");
    app.footer(std::string(kExamples));
    app.get_formatter()->column_width(18);
    const std::array<const CLI::Option*, 3> positionals = {
        app.add_option("IN")->description(fmt::format("One of {}", fmt::join(kImportExtensions, " ")))->required(),
        app.add_option("OUT")->description(fmt::format("One of {}", fmt::join(kExportExtensions, " "))),
        app.add_option("MORE")->description("Further inputs, with --out-dir")->expected(1, -1)->allow_extra_args()};
    addOutputOptions(app, request);
    addRoadOptions(app, request);
    addLandOptions(app, request.importOptions);
    addCheckOptions(app, request);
    addImportOptions(app, request.importOptions);
    parseArguments(app, count, arguments, [&] {
        std::vector<std::string> files;
        for (const CLI::Option* positional : positionals) {
            files.insert(files.end(), positional->results().begin(), positional->results().end());
        }
        if (request.outFolder) {
            planBatch(files, request);
        } else {
            planOneJob(files, request);
        }
        validate(request);
        takeTargetFlag(app, "godot", request);
        takeTargetFlag(app, "racing-line", request);
    });
    request.check = request.check || request.strict;
    return request;
}

} // namespace camber
