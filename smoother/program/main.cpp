#include "cli/program.hpp"
#include "smoother/program/progress.hpp"
#include "smoother/program/report.hpp"

#include <algorithm>
#include <cstdio>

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
    const ExportFormat format = request.output.empty() ? ExportFormat::Data : exportFormatOf(request.output);
    return format == ExportFormat::Trk || format == ExportFormat::Glb || format == ExportFormat::Obj;
}

Result carryOut(const Request& request) {
    Progress progress;
    Result result;
    progress.show("Reading");
    result.imported = importLayout(request.input, request.importOptions);
    const Layout& layout = result.imported.layout;

    progress.show("Smoothing");
    result.road = smooth(layout, {.roadOnly = !needsWholeMesh(request),
                                  .progress = [&](double share) { progress.show("Smoothing", share); }});

    progress.show("Checking");
    result.problems = problemsToReport(request, result);
    result.passed = !request.check || std::ranges::none_of(result.problems, [&](const Problem& problem) {
        return request.strict || problem.severity == Severity::Error;
    });

    if (result.passed && !request.output.empty()) {
        progress.show("Writing");
        exportTrack(layout, result.road.track, request.output, request.exportOptions);
    }
    return result;
}

ExitStatus run(const Request& request) {
    try {
        const Result result = carryOut(request);
        printResult(request, result);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw Error("cannot print the summary; check that there is room where it goes", {"standard output"});
        }
        return result.passed ? ExitStatus::Done : ExitStatus::BadInput;
    } catch (const Error& error) {
        printFailure(request, error);
    } catch (const std::bad_alloc&) {
        printFailure(request,
                     Error("there is not enough memory for this road; use a lower --level, or a smaller file"));
    }
    return ExitStatus::BadInput;
}

} // namespace
} // namespace camber

int main(int count, char** arguments) {
    return camber::runProgram("smoother", [&] { return camber::run(camber::parseCommandLine(count, arguments)); });
}
