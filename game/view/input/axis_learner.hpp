#pragma once

#include "game/view/input/controllers.hpp"

#include <tuple>

namespace camber {

/// Learns which axis a user means, where it rests and how far it goes, while they work it to its end and let go.
class AxisLearner {
public:
    struct Sweep {
        Binding binding;  ///< It rests where it is now.
        bool hasComeBack; ///< If not, it is still held, and the binding would be the wrong way round.
    };

    /// Call after each poll.
    void watch(const Controllers& controllers);
    /// Of the axis that has gone furthest, unless none has gone far enough to be meant.
    [[nodiscard]] std::optional<Sweep> sweep() const;

private:
    /// By the device's name and twin, and the axis. A reading is kept only if it differs from the one before.
    std::map<std::tuple<std::string, int, int>, std::vector<int>> readings_;
};

/// For an axis that rests in its middle, as a wheel's does: the half that was learnt, and its mirror image.
[[nodiscard]] std::optional<std::array<Binding, 2>> halvesOf(Binding learnt);

} // namespace camber
