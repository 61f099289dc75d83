#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/exports/export_track.hpp"

#include <variant>

namespace camber {

enum class ExitStatus : int { Done = 0, BadInput = 1, BadCommandLine = 2 };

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

/// The request or, having printed the help, the version or what is wrong, the status to leave with.
[[nodiscard]] std::variant<Request, ExitStatus> parseCommandLine(int count, const char* const* arguments);

} // namespace camber
