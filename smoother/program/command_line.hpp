#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/exports/export_track.hpp"

namespace camber {

/// What the user asked for.
struct Request {
    std::string input = {};
    std::string output = {}; ///< Empty writes nothing.

    bool check = false;
    bool strict = false;
    bool noCheck = false;
    bool json = false;
    std::vector<std::string> allowed = {}; ///< Codes of problems to pass over.
    ImportOptions importOptions = {};
    ExportOptions exportOptions = {};
};

/// Throws EarlyExit.
[[nodiscard]] Request parseCommandLine(int count, const char* const* arguments);

} // namespace camber
