#pragma once

#include "game/view/input/action.hpp"
#include "game/view/input/binding.hpp"

#include <optional>
#include <vector>

namespace camber {

inline constexpr std::size_t kSeatCount = 2;

/// `Wheel` is any joysticks at all, read as they are: wheels, pedals, levers and button boxes.
enum class DeviceKind { Keys, Gamepad, Wheel };
inline constexpr std::array kDeviceKinds = {DeviceKind::Keys, DeviceKind::Gamepad, DeviceKind::Wheel};

/// A place for one binding.
struct ControlSlot {
    std::size_t player = 0;
    DeviceKind device = DeviceKind::Keys;
    Action action = Action::Throttle;

    /// Esc and Start always open the menu, so that no binding can lock a player out of it.
    [[nodiscard]] bool isFixed() const { return action == Action::Menu && device != DeviceKind::Wheel; }
    /// Into everyControlSlot().
    [[nodiscard]] std::size_t index() const {
        return (player * kDeviceKinds.size() + static_cast<std::size_t>(device)) * kActions.size() +
               static_cast<std::size_t>(action);
    }

    bool operator==(const ControlSlot&) const = default;
};

inline constexpr std::size_t kControlSlotCount = kSeatCount * kDeviceKinds.size() * kActions.size();
[[nodiscard]] const std::vector<ControlSlot>& everyControlSlot();

/// What both players drive with. Nothing is bound twice.
class Bindings {
public:
    /// With nothing bound.
    Bindings() = default;
    [[nodiscard]] static Bindings defaults();

    [[nodiscard]] const Binding& at(const ControlSlot& slot) const { return bindings_[slot.index()]; }
    /// The other slot that already has this binding. Each player has a gamepad of their own, and shares the rest.
    [[nodiscard]] std::optional<ControlSlot> rivalOf(const ControlSlot& slot, const Binding& binding) const;
    /// A rival gets what this slot had, and is returned.
    std::optional<ControlSlot> bind(const ControlSlot& slot, const Binding& binding);
    [[nodiscard]] bool usesAxisOf(const std::string& device, int twin) const;

    [[nodiscard]] bool hasManualGears(std::size_t player) const { return manualGears_[player]; }
    void setManualGears(std::size_t player, bool manual) { manualGears_[player] = manual; }

    bool operator==(const Bindings&) const = default;

private:
    std::array<Binding, kControlSlotCount> bindings_ = {};
    std::array<bool, kSeatCount> manualGears_ = {};
};

} // namespace camber
