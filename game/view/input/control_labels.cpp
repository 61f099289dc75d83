#include "game/view/input/control_labels.hpp"

#include "game/view/input/gamepad_parts.hpp"
#include "game/view/input/key_layout.hpp"

#include <bit>

namespace camber {
namespace {

QString joystickLabel(const Binding& binding) {
    constexpr std::array<const char*, 4> kHatArrows = {"↑", "→", "↓", "←"}; // In the order of SDL's bits.
    switch (binding.kind) {
    case Binding::Kind::Button:
        return QString("Button %1").arg(binding.number);
    case Binding::Kind::Axis:
        return QString("Axis %1 %2").arg(binding.number).arg(binding.full > binding.rest ? "+" : "−");
    case Binding::Kind::Hat:
        return QString("Hat %1 %2")
            .arg(binding.number)
            .arg(kHatArrows[std::countr_zero(static_cast<unsigned>(binding.full))]);
    default:
        return {};
    }
}

} // namespace

ControlLabels::ControlLabels(const Bindings& bindings) {
    std::vector<int> keys;
    keys.reserve(kControlSlotCount);
    for (const ControlSlot& slot : everyControlSlot()) {
        keys.push_back(slot.device == DeviceKind::Keys ? bindings.at(slot).number : 0);
    }
    labels_ = keyLabels(keys);
    for (const ControlSlot& slot : everyControlSlot()) {
        QString& label = labels_[static_cast<qsizetype>(slot.index())];
        if (slot.isFixed()) {
            label = slot.device == DeviceKind::Keys ? "Esc" : "Start";
        } else if (slot.device == DeviceKind::Gamepad) {
            label = QString::fromStdString(std::string(gamepadPartName(bindings.at(slot))));
        } else if (slot.device == DeviceKind::Wheel) {
            label = joystickLabel(bindings.at(slot));
        }
    }
    signature_ = labels_.join('\t');
    for (std::size_t player = 0; player < kSeatCount; ++player) {
        manualGears_[player] = bindings.hasManualGears(player);
        signature_ += manualGears_[player] ? 'M' : 'A';
    }
}

QString ControlLabels::key(Action action) const {
    const QString first = of({0, DeviceKind::Keys, action});
    return first.isEmpty() ? of({1, DeviceKind::Keys, action}) : first;
}

QStringList ControlLabels::drivingKeys(std::size_t player) const {
    QStringList keys;
    for (const Action action : {Action::Throttle, Action::Left, Action::Brake, Action::Right}) {
        keys << of({player, DeviceKind::Keys, action});
    }
    return keys;
}

} // namespace camber
