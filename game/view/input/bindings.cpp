#include "game/view/input/bindings.hpp"

#include "game/view/input/gamepad_parts.hpp"
#include "game/view/input/key_layout.hpp"

#include <algorithm>
#include <utility>

namespace camber {

const std::vector<ControlSlot>& everyControlSlot() {
    static const std::vector<ControlSlot> every = [] {
        std::vector<ControlSlot> list;
        list.reserve(kControlSlotCount);
        for (std::size_t player = 0; player < kSeatCount; ++player) {
            for (const DeviceKind device : kDeviceKinds) {
                for (const ActionInfo& info : kActions) {
                    list.push_back({player, device, info.action});
                }
            }
        }
        return list;
    }();
    return every;
}

Bindings Bindings::defaults() {
    Bindings bindings;
    for (std::size_t player = 0; player < kSeatCount; ++player) {
        for (const ActionInfo& info : kActions) {
            if (const std::optional<int> key = keyNamed(info.keys[player])) {
                bindings.bind({player, DeviceKind::Keys, info.action}, {Binding::Kind::Key, *key});
            }
            bindings.bind({player, DeviceKind::Gamepad, info.action},
                          gamepadPartNamed(info.gamepad).value_or(Binding()));
        }
    }
    return bindings;
}

std::optional<ControlSlot> Bindings::rivalOf(const ControlSlot& slot, const Binding& binding) const {
    for (const ControlSlot& other : everyControlSlot()) {
        const bool isShared = slot.device != DeviceKind::Gamepad || other.player == slot.player;
        if (other != slot && other.device == slot.device && isShared && at(other).overlaps(binding)) {
            return other;
        }
    }
    return std::nullopt;
}

std::optional<ControlSlot> Bindings::bind(const ControlSlot& slot, const Binding& binding) {
    const std::optional<ControlSlot> rival = rivalOf(slot, binding);
    const Binding former = std::exchange(bindings_[slot.index()], binding);
    if (rival) {
        bindings_[rival->index()] = former;
    }
    return rival;
}

bool Bindings::usesAxisOf(const std::string& device, int twin) const {
    return std::any_of(bindings_.begin(), bindings_.end(), [&](const Binding& binding) {
        return binding.kind == Binding::Kind::Axis && binding.device == device && binding.twin == twin;
    });
}

} // namespace camber
