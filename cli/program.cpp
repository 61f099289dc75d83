#include "cli/program.hpp"

#include "trackformat/error.hpp"
#include "trackformat/system.hpp"

#include <cstdio>

namespace camber {

int runProgram(const char* name, const std::function<ExitStatus()>& work) noexcept {
    surviveFileSizeLimit();
    try {
        return static_cast<int>(work());
    } catch (const EarlyExit& exit) {
        return static_cast<int>(exit.status);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", describe(error, name).c_str());
    } catch (const std::exception& failure) { // Such as running out of memory.
        std::fprintf(stderr, "%s: error: %s\n", name, failure.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace camber
