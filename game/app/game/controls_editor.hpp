#pragma once

#include "game/view/input/axis_learner.hpp"
#include "game/view/input/control_labels.hpp"
#include "game/view/input/devices.hpp"

#include <filesystem>

namespace camber {

/// What the page of controls does, with no window. Each change takes effect at once, and is stored.
class ControlsEditor {
public:
    /// The devices must outlive it. An empty `file` stores nothing.
    ControlsEditor(InputDevices& devices, std::filesystem::path file);

    /// Takes up the keyboard's present layout, and says so if the file cannot be read.
    void refresh();
    [[nodiscard]] const ControlLabels& labels() const { return labels_; }
    /// What to do next, or what has just happened. May be empty.
    [[nodiscard]] const QString& message() const { return message_; }

    /// Waits for the key, button or axis to put in the slot.
    void await(const ControlSlot& slot);
    [[nodiscard]] const std::optional<ControlSlot>& awaited() const { return awaited_; }
    /// While it waits: a key as from keyByPosition(), and each poll of the controllers.
    void takeKey(int key);
    void takePoll(const std::vector<Press>& presses);
    /// Stops waiting, and drops the message.
    void cancel();

    void clear(const ControlSlot& slot);
    void switchGearbox(std::size_t player);
    /// The first call only asks, since a wheel takes a while to set up again.
    void reset();

private:
    [[nodiscard]] std::optional<Binding> pressedPart(DeviceKind device) const;
    void takeSweep(const ControlSlot& slot);
    void bind(const ControlSlot& slot, const Binding& binding);
    /// Puts them in use, with the labels to match.
    void use(const Bindings& bindings);

    InputDevices& devices_;
    std::filesystem::path file_;
    ControlLabels labels_;
    QString message_;
    std::optional<ControlSlot> awaited_;
    AxisLearner learner_;
};

} // namespace camber
