#include "game/app/sim/report.hpp"
#include "trackformat/error.hpp"

#include <fmt/core.h>

#include <csignal>

namespace camber {
namespace {

SimStatus simulate(const SimRequest& request) {
    try {
        const SimResult result = runSim(request);
        printSimResult(request, result);
        if (std::ferror(stdout) != 0) {
            throw Error("cannot print the result; check that there is room where it goes", {"standard output"});
        }
        return !request.inputs.empty() || (result.finished && !result.trouble) ? SimStatus::Done : SimStatus::BadInput;
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", describe(error, request.track));
        return SimStatus::BadInput;
    }
}

} // namespace
} // namespace camber

int main(int count, char** arguments) {
    // Passing a limit on file size is then a failed write, with a message, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const std::variant<camber::SimRequest, camber::SimStatus> parsed =
            camber::parseSimCommandLine(count, arguments);
        const camber::SimRequest* const request = std::get_if<camber::SimRequest>(&parsed);
        return static_cast<int>(request != nullptr ? camber::simulate(*request) : std::get<camber::SimStatus>(parsed));
    } catch (const std::exception& failure) { // Such as running out of memory.
        std::fprintf(stderr, "camber-sim: error: %s\n", failure.what());
        return static_cast<int>(camber::SimStatus::BadInput);
    }
}
