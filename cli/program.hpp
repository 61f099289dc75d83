#pragma once

#include <functional>
#include <string>

namespace camber {

enum class ExitStatus : int { Done = 0, BadInput = 1, BadCommandLine = 2 };

/// Ends a program that has said all there is to say, such as its help.
struct EarlyExit {
    ExitStatus status;
    std::string message = {}; ///< What is wrong with the command line, for a report in JSON.
};

/// All of a `main`: does the work, prints whatever that throws, and returns the exit status.
[[nodiscard]] int runProgram(const char* name, const std::function<ExitStatus()>& work) noexcept;

} // namespace camber
