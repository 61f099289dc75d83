#include "cli/program.hpp"
#include "smoother/program/report.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

void makeOutFolder(const std::string& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw Error(fmt::format("cannot make the folder: {}; give --out-dir another", failure.message()), {folder});
    }
}

bool runJob(const Request& request, const Job& job, ProtectedFiles& protectedFiles, Report& report) {
    try {
        if (request.outFolder) {
            makeOutFolder(*request.outFolder);
        }
        const Result result = convert(request, job, protectedFiles);
        report.add(job, result);
        return result.passed;
    } catch (const Error& error) {
        report.add(job, error);
    } catch (const std::bad_alloc&) {
        report.add(job, Error("there is not enough memory for this road; use a lower --level, or a smaller file"));
    } catch (const std::exception& failure) {
        report.add(job, Error(failure.what()));
    }
    return false;
}

ExitStatus run(const Request& request) {
    ProtectedFiles protectedFiles;
    for (const Job& job : request.jobs) {
        protectedFiles.add(job.input,
                           fmt::format("the output would replace the input {}; write it somewhere else", job.input));
    }
    protectedFiles.add(request.importOptions.otherEdge,
                       "the output would replace the other edge; write it somewhere else");
    Report report(request);
    std::size_t failures = 0;
    for (const Job& job : request.jobs) {
        failures += runJob(request, job, protectedFiles, report) ? 0 : 1;
    }
    report.finish(failures);
    return failures == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace
} // namespace camber

int main(int count, char** arguments) {
    return camber::runProgram("smoother", [&] { return camber::run(camber::parseCommandLine(count, arguments)); });
}
