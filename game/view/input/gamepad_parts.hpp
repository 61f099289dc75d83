#pragma once

#include "game/view/input/binding.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace camber {

struct GamepadPart {
    std::string_view name; ///< As on an Xbox pad.
    Binding binding;
};

/// All that can be bound, which leaves out Start.
[[nodiscard]] const std::vector<GamepadPart>& gamepadParts();
[[nodiscard]] std::optional<Binding> gamepadPartNamed(std::string_view name);
/// Empty if it is none of them.
[[nodiscard]] std::string_view gamepadPartName(const Binding& binding);

} // namespace camber
