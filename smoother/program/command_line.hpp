#pragma once

#include "smoother/fit/import_layout.hpp"
#include "smoother/simulators/export_targets.hpp"

namespace camber {

/// One input, and where its result goes.
struct Job {
    std::string input = {};
    std::string output = {}; ///< Empty writes nothing.

    /// Whether both have one extension, in any letter case.
    [[nodiscard]] bool keepsExtension() const;
};

/// What the user asked for.
struct Request {
    std::vector<Job> jobs = {};
    std::optional<std::string> outFolder = {}; ///< Set in a batch run.
    const ExportTarget* target = nullptr;      ///< Set if the jobs have outputs.

    bool check = false;
    bool strict = false;
    bool noCheck = false;
    bool json = false;
    bool quiet = false;
    std::vector<std::string> allowed = {}; ///< Codes of problems to pass over.
    ImportOptions importOptions = {};
};

/// Throws EarlyExit.
[[nodiscard]] Request parseCommandLine(int count, const char* const* arguments);

} // namespace camber
