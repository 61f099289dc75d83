#include "game/app/game/controls_editor.hpp"

#include "game/view/input/controls_file.hpp"
#include "game/view/input/gamepad_parts.hpp"
#include "game/view/input/key_layout.hpp"
#include "trackformat/error.hpp"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

constexpr const char* kResetQuestion = "Choose it again to put back all the defaults, and to forget any wheel";
constexpr double kMeantTravel = 0.6; ///< A stick that is pushed one way strays a little the other way too.

std::optional<Action> oppositeOf(Action action) {
    if (action != Action::Left && action != Action::Right) {
        return std::nullopt;
    }
    return action == Action::Left ? Action::Right : Action::Left;
}

QString promptFor(const ControlSlot& slot) {
    const QString label = infoOf(slot.action).label;
    if (slot.device == DeviceKind::Keys) {
        return QString("Press the key for “%1”. Esc cancels").arg(label);
    }
    if (slot.device == DeviceKind::Gamepad) {
        return QString("Press the button or push the stick for “%1”. Esc or Start cancels").arg(label);
    }
    if (oppositeOf(slot.action)) {
        return QString("Turn the wheel %1 as far as full lock should be, centre it, and press Enter. Esc cancels")
            .arg(infoOf(slot.action).name.data());
    }
    return QString("Press the button for “%1”; or press the pedal fully, let go, and press Enter. Esc cancels")
        .arg(label);
}

} // namespace

ControlsEditor::ControlsEditor(InputDevices& devices, std::filesystem::path file)
    : devices_(devices), file_(std::move(file)) {}

void ControlsEditor::refresh() {
    cancel();
    labels_ = ControlLabels(devices_.bindings());
    try {
        (void)readControls(file_);
    } catch (const Error& error) {
        message_ = QString::fromStdString(describe(error));
    }
}

void ControlsEditor::await(const ControlSlot& slot) {
    if (slot.isFixed()) {
        message_ = "Esc and Start always open the menu";
        return;
    }
    awaited_ = slot;
    message_ = promptFor(slot);
    learner_ = {};
    learner_.watch(devices_.controllers());
}

void ControlsEditor::cancel() {
    awaited_.reset();
    message_.clear();
}

void ControlsEditor::takeKey(int key) {
    if (!awaited_) {
        return;
    }
    const ControlSlot slot = *awaited_;
    if (key == Qt::Key_Escape) {
        cancel();
    } else if (slot.device == DeviceKind::Keys && keyName(key).empty()) {
        message_ = "That key has another job; press a different one. Esc cancels";
    } else if (slot.device == DeviceKind::Keys) {
        bind(slot, {Binding::Kind::Key, key});
    } else if (slot.device == DeviceKind::Wheel && key == Qt::Key_Return) {
        takeSweep(slot);
    }
}

void ControlsEditor::takeSweep(const ControlSlot& slot) {
    const std::optional<AxisLearner::Sweep> sweep = learner_.sweep();
    if (!sweep) {
        message_ = "No axis has moved yet. " + promptFor(slot);
    } else if (!sweep->hasComeBack) {
        message_ = "Let it go back to where it rests, and then press Enter. Esc cancels";
    } else {
        bind(slot, sweep->binding);
    }
}

std::optional<Binding> ControlsEditor::pressedPart(DeviceKind device) const {
    const Controllers& controllers = devices_.controllers();
    for (std::size_t seat = 0; device == DeviceKind::Gamepad && seat < kSeatCount; ++seat) {
        const ControllerState* pad = controllers.gamepad(seat);
        for (const GamepadPart& part : gamepadParts()) {
            if (pad != nullptr &&
                (part.binding.kind == Binding::Kind::Axis ? pad->travel(part.binding) > kMeantTravel
                                                          : std::ranges::count(pad->pressed, part.binding) > 0)) {
                return part.binding;
            }
        }
    }
    for (const Controllers::Joysticks::value_type& entry : controllers.joysticks()) {
        if (device == DeviceKind::Wheel && !entry.second.isSeated && !entry.second.pressed.empty()) {
            return entry.second.pressed.front();
        }
    }
    return std::nullopt;
}

void ControlsEditor::takePoll(const std::vector<Press>& presses) {
    if (!awaited_) {
        return;
    }
    const ControlSlot slot = *awaited_;
    learner_.watch(devices_.controllers());
    if (const std::optional<Binding> part = pressedPart(slot.device)) {
        // Once an axis has moved, a button of the wheel does for Enter.
        if (slot.device == DeviceKind::Wheel && learner_.sweep()) {
            takeSweep(slot);
        } else {
            bind(slot, *part);
        }
        return;
    }
    for (const Press& press : presses) {
        if (press.key == Qt::Key_Escape || slot.device == DeviceKind::Wheel) {
            takeKey(press.key);
        }
    }
}

void ControlsEditor::bind(const ControlSlot& slot, const Binding& binding) {
    std::vector<std::pair<ControlSlot, Binding>> changes = {{slot, binding}};
    const std::optional<Action> opposite = oppositeOf(slot.action);
    const std::optional<std::array<Binding, 2>> halves = halvesOf(binding);
    if (opposite && halves) {
        changes = {{slot, (*halves)[0]}, {{slot.player, slot.device, *opposite}, (*halves)[1]}};
    }
    Bindings bindings = devices_.bindings();
    std::vector<ControlSlot> rivals;
    for (const std::pair<ControlSlot, Binding>& change : changes) {
        const std::optional<ControlSlot> rival = bindings.bind(change.first, change.second);
        if (rival && *rival != changes.back().first) {
            rivals.push_back(*rival);
        }
    }
    use(bindings);
    if (message_.isEmpty() && !rivals.empty()) {
        const ControlSlot& rival = rivals.front();
        const QString now = labels_.of(rival);
        message_ = QString("That was player %1's “%2”, which now has %3")
                       .arg(rival.player + 1)
                       .arg(infoOf(rival.action).label, now.isEmpty() ? "nothing" : now);
    }
}

void ControlsEditor::clear(const ControlSlot& slot) {
    if (!slot.isFixed()) {
        bind(slot, {});
    }
}

void ControlsEditor::switchGearbox(std::size_t player) {
    Bindings bindings = devices_.bindings();
    bindings.setManualGears(player, !bindings.hasManualGears(player));
    use(bindings);
}

void ControlsEditor::reset() {
    if (message_ == kResetQuestion) {
        use(Bindings::defaults());
    } else {
        message_ = kResetQuestion;
    }
}

void ControlsEditor::use(const Bindings& bindings) {
    cancel();
    devices_.setBindings(bindings);
    labels_ = ControlLabels(bindings);
    try {
        if (!file_.empty()) {
            writeControls(bindings, file_);
        }
    } catch (const Error& error) {
        message_ = QString::fromStdString(describe(error));
    }
}

} // namespace camber
