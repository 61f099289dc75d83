#include "cli/program.hpp"
#include "game/app/sim/report.hpp"
#include "trackformat/error.hpp"

#include <QCoreApplication>
#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

ExitStatus fail(const SimRequest& request, const Error& error) {
    fmt::print(stderr, "{}\n", describe(error, request.track));
    if (request.json) {
        printJsonError(error, request.track);
    }
    return ExitStatus::BadInput;
}

ExitStatus simulate(const SimRequest& request) {
    try {
        const SimResult result = runSim(request);
        printSimResult(request, result);
        if (std::ferror(stdout) != 0) {
            throw Error("cannot print the result; check that there is room where it goes", {"standard output"});
        }
        return !request.inputs.empty() || (result.finished && !result.problem) ? ExitStatus::Done
                                                                               : ExitStatus::BadInput;
    } catch (const Error& error) {
        return fail(request, error);
    } catch (const std::bad_alloc&) {
        return fail(request, Error("there is not enough memory for this road; give it a lower level"));
    }
}

SimRequest readCommandLine(int count, char** arguments) {
    try {
        return parseSimCommandLine(count, arguments);
    } catch (const EarlyExit& exit) {
        // The parser may have stopped before it came to --json.
        if (exit.status == ExitStatus::BadCommandLine &&
            std::count(arguments + 1, arguments + count, std::string_view("--json")) > 0) {
            printJsonError(Error(exit.message), {});
        }
        throw;
    }
}

} // namespace
} // namespace camber

int main(int count, char** arguments) {
    int ownCount = 1; // The rest are not for Qt, which only finds the bundled tracks and cars.
    const QCoreApplication forPaths(ownCount, arguments);
    return camber::runProgram("camber-sim",
                              [&] { return camber::simulate(camber::readCommandLine(count, arguments)); });
}
