#pragma once

#include "game/app/sim/run.hpp"
#include "trackformat/error.hpp"

namespace camber {

/// To standard output, in words or as JSON; and any trouble to standard error.
void printSimResult(const SimRequest& request, const SimResult& result);

/// To standard output, in the form that `smoother --json` uses. `file` stands in where the error names none.
void printJsonError(const Error& error, const std::string& file);

} // namespace camber
