#include "cli/program.hpp"
#include "game/app/sim/report.hpp"
#include "trackformat/error.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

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
        fmt::print(stderr, "{}\n", describe(error, request.track));
        return ExitStatus::BadInput;
    }
}

} // namespace
} // namespace camber

int main(int count, char** arguments) {
    return camber::runProgram("camber-sim",
                              [&] { return camber::simulate(camber::parseSimCommandLine(count, arguments)); });
}
