#pragma once

#include "smoother/checks/checks.hpp"
#include "smoother/program/backup.hpp"
#include "smoother/program/command_line.hpp"
#include "smoother/program/protected_files.hpp"

namespace camber {

/// What was made of one input, and found in it.
struct Result {
    ImportedLayout imported;
    SmoothedRoad road;
    bool roadOnly = false; ///< Nothing needed its land and scenery, so it has none.
    std::vector<Problem> problems;
    bool passed = true; ///< False if the problems fail --check.
    bool written = false;
    std::vector<Warning> outputWarnings;
    Backup backup;
};

/// Reads, smooths, checks and writes. What it writes joins the protected files. Throws Error.
[[nodiscard]] Result convert(const Request& request, const Job& job, ProtectedFiles& protectedFiles);

} // namespace camber
