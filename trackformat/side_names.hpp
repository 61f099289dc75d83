#pragma once

#include <array>
#include <string_view>

namespace camber {

/// As files spell them, in the order of kLeftSide and kRightSide.
inline constexpr std::array<std::string_view, 2> kSideNames = {"left", "right"};

} // namespace camber
