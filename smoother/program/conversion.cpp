#include "smoother/program/conversion.hpp"

#include "smoother/program/progress.hpp"
#include "trackformat/exports/stage_export.hpp"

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

bool needsWholeMesh(const Request& request) {
    return request.format == ExportFormat::Trk || request.format == ExportFormat::Glb ||
           request.format == ExportFormat::Obj;
}

/// Corners are someone's work, and so is a file that `smoother *.csv` took for OUT. The rest can be made again.
bool deservesBackup(const Request& request, const Job& job) {
    return request.format == ExportFormat::Data || job.keepsExtension();
}

void writeOutput(const Request& request, const Job& job, ProtectedFiles& protectedFiles, Result& result) {
    const Track& track = result.road.track;
    const std::vector<std::filesystem::path> paths = filesOfExport(track, job.output, *request.format);
    for (const std::filesystem::path& path : paths) {
        protectedFiles.requireReplaceable(path);
    }
    StagedFiles files;
    result.outputWarnings =
        stageExport(files, result.imported.layout, track, job.output, *request.format, request.exportOptions);
    if (deservesBackup(request, job)) {
        result.backup = commitWithBackup(files, job.output);
    } else {
        files.commit();
    }
    result.written = true;
    for (const std::filesystem::path& path : paths) {
        protectedFiles.add(
            path, fmt::format("the output would replace {}, which was just made from {}; rename one of the two inputs",
                              path.string(), job.input));
    }
}

} // namespace

Result convert(const Request& request, const Job& job, ProtectedFiles& protectedFiles) {
    Progress progress(!request.quiet);
    Result result;
    progress.show("Reading");
    result.imported = importLayout(job.input, request.importOptions);
    const Layout& layout = result.imported.layout;

    progress.show("Smoothing");
    result.road = smooth(layout, {.roadOnly = !needsWholeMesh(request),
                                  .progress = [&](double share) { progress.show("Smoothing", share); }});

    progress.show("Checking");
    result.problems = problemsToReport(request, result);
    result.passed = !request.check || std::ranges::none_of(result.problems, [&](const Problem& problem) {
        return request.strict || problem.severity == Severity::Error;
    });

    if (result.passed && request.format) {
        progress.show("Writing");
        writeOutput(request, job, protectedFiles, result);
    }
    return result;
}

} // namespace camber
