#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Qt tells a key's letter only once it is pressed, so these ask the window system. Each gives the character that each
// key code types, or 0 where it types none; and nothing if there is no answer.
namespace camber {

/// In the layout that is in use.
[[nodiscard]] std::u32string x11Letters(const std::vector<std::uint32_t>& codes);
/// In the user's first layout: Wayland tells only the window with the focus which one is in use.
[[nodiscard]] std::u32string waylandLetters(const std::vector<std::uint32_t>& codes);

} // namespace camber
