#pragma once

#include "game/app/sim/run.hpp"

namespace camber {

/// To standard output, in words or as JSON; and any trouble to standard error.
void printSimResult(const SimRequest& request, const SimResult& result);

} // namespace camber
