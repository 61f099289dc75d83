#pragma once

#include "game/view/input/bindings.hpp"

#include <QStringList>

namespace camber {

/// What to call each binding on the screen. Keys have the letters of the keyboard's layout when this was made.
class ControlLabels {
public:
    /// With nothing bound.
    ControlLabels() = default;
    explicit ControlLabels(const Bindings& bindings);

    /// Empty if nothing is bound.
    [[nodiscard]] QString of(const ControlSlot& slot) const {
        return labels_.value(static_cast<qsizetype>(slot.index()));
    }
    /// Player 1's key, or else player 2's; empty if neither has one.
    [[nodiscard]] QString key(Action action) const;
    /// Throttle, left, brake and right, as in W A S D.
    [[nodiscard]] QStringList drivingKeys(std::size_t player) const;
    [[nodiscard]] bool hasManualGears(std::size_t player) const { return manualGears_[player]; }
    /// It changes whenever any of the above does, and so can name a picture of them.
    [[nodiscard]] const QString& signature() const { return signature_; }

private:
    QStringList labels_;
    std::array<bool, kSeatCount> manualGears_ = {};
    QString signature_;
};

} // namespace camber
