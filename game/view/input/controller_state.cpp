#include "game/view/input/controller_state.hpp"

#include <algorithm>

namespace camber {

double ControllerState::travel(const Binding& binding) const {
    if (binding.kind != Binding::Kind::Axis) {
        return std::ranges::count(held, binding) + std::ranges::count(pressed, binding) > 0 ? 1.0 : 0.0;
    }
    const std::size_t axis = binding.number;
    const int value = axis < axes.size() ? axes[axis].value.value_or(binding.rest) : binding.rest;
    return std::clamp(static_cast<double>(value - binding.rest) / (binding.full - binding.rest), 0.0, 1.0);
}

} // namespace camber
