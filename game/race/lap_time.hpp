#pragma once

#include <string>

namespace camber {

/// Such as "1:07.25".
[[nodiscard]] std::string formatLapTime(double seconds, int decimals = 2);

} // namespace camber
