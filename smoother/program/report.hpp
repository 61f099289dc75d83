#pragma once

#include "smoother/checks/checks.hpp"
#include "smoother/program/command_line.hpp"

namespace camber {

/// What a run made and found.
struct Result {
    ImportedLayout imported;
    SmoothedRoad road;
    std::vector<Problem> problems;
    bool passed = true; ///< False if the problems fail --check.
};

/// Notes and problems go to standard error; the summary, as a line or as JSON, to standard output.
void printResult(const Request& request, const Result& result);
void printFailure(const Request& request, const Error& error);

} // namespace camber
