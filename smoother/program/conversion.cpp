#include "smoother/program/conversion.hpp"

#include "smoother/program/progress.hpp"
#include "smoother/simulators/write_export.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/exports/stage_export.hpp"
#include "trackformat/layout_files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

std::vector<Problem> problemsToReport(const Request& request, const Result& result) {
    std::vector<Problem> problems;
    std::ranges::transform(result.imported.warnings, std::back_inserter(problems), problemFrom);
    if (request.noCheck) {
        std::ranges::transform(result.road.warnings, std::back_inserter(problems), problemFrom);
    } else {
        std::ranges::move(findProblems(result.imported.layout, result.road), std::back_inserter(problems));
    }
    std::erase_if(problems,
                  [&](const Problem& problem) { return std::ranges::count(request.allowed, problem.code) > 0; });
    return problems;
}

/// Only laying the land shows whether any fits the road.
bool needsWholeMesh(const Request& request, const Layout& layout) {
    if (request.check && (groundKindOf(layout) != GroundKind::Sky || !layout.objects.empty())) {
        return true;
    }
    return request.target != nullptr && request.target->format != ExportFormat::Csv &&
           request.target->format != ExportFormat::Data && request.target->format != ExportFormat::Xodr;
}

/// Corners are someone's work, and so is a file that `smoother *.csv` took for OUT. The rest can be made again.
bool deservesBackup(const Request& request, const Job& job) {
    return request.target->format == ExportFormat::Data || job.keepsExtension();
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return file.parent_path();
}

/// A file that the command line names is looked for where the shell would find it, and else beside the input.
ImportOptions importOptionsFor(const Request& request, const Job& job) {
    ImportOptions options = request.importOptions;
    for (Setting& setting : options.settings) {
        std::error_code missing;
        if (isSameWord(setting.key, "ground") && groundKindOf({.ground = setting.value}) == GroundKind::File &&
            std::filesystem::exists(parseElevationFile(setting.value).path, missing)) {
            setting.value = movedGround(setting.value, {}, folderOf(job.input));
        } else if (lowerCase(setting.key).starts_with("texture-") && std::filesystem::exists(setting.value, missing)) {
            setting.value = movedPath(setting.value, {}, folderOf(job.input)).generic_string();
        }
    }
    return options;
}

void writeFiles(const Request& request, const Job& job, Result& result) {
    moveFileNames(result.imported.layout, folderOf(job.input), folderOf(job.output));
    StagedFiles files;
    result.outputWarnings =
        stageFileExport(files, *request.target, result.imported.layout, result.road.track, job.output);
    if (deservesBackup(request, job)) {
        result.backup = commitWithBackup(files, job.output);
    } else {
        files.commit();
    }
}

void writeOutput(const Request& request, const Job& job, ProtectedFiles& protectedFiles, Result& result,
                 Progress& progress) {
    const ExportTarget& target = *request.target;
    const Track& track = result.road.track;
    const std::vector<std::filesystem::path> paths =
        target.format ? filesOfExport(track, job.output, *target.format) : std::vector{stampOfPackage(job.output)};
    for (const std::filesystem::path& path : paths) {
        protectedFiles.requireReplaceable(path);
    }
    if (target.format) {
        writeFiles(request, job, result);
    } else {
        result.outputWarnings = saveForSimulator(target, result.imported.layout, track, job.output,
                                                 [&](double share) { progress.show("Writing", share); });
    }
    result.written = true;
    for (const std::filesystem::path& path : paths) {
        protectedFiles.add(
            path, fmt::format("the output would replace {}, which was just made from {}; rename one of the two inputs",
                              target.format ? path.string() : job.output, job.input));
    }
}

} // namespace

Result convert(const Request& request, const Job& job, ProtectedFiles& protectedFiles) {
    Progress progress(!request.quiet);
    Result result;
    progress.show("Reading");
    result.imported = importLayout(job.input, importOptionsFor(request, job));
    const Layout& layout = result.imported.layout;

    progress.show("Smoothing");
    result.roadOnly = !needsWholeMesh(request, layout);
    const SmoothOptions options = {.roadOnly = result.roadOnly,
                                   .progress = [&](double share) { progress.show("Smoothing", share); }};
    result.road = request.target != nullptr ? smoothFor(*request.target, layout, options) : smooth(layout, options);

    progress.show("Checking");
    result.problems = problemsToReport(request, result);
    result.passed = !request.check || std::ranges::none_of(result.problems, [&](const Problem& problem) {
        return request.strict || problem.severity == Severity::Error;
    });

    if (result.passed && request.target != nullptr) {
        progress.show("Writing");
        writeOutput(request, job, protectedFiles, result, progress);
    }
    return result;
}

} // namespace camber
