#include "game/view/input/axis_learner.hpp"

#include <algorithm>
#include <cstdlib>

namespace camber {
namespace {

constexpr int kLeastSweep = 3000;    ///< Far above any jitter, and about 40° of a wheel that turns through 900°.
constexpr int kNearlyCentred = 1000; ///< Nobody lets go of a wheel at its very centre; this is 14° of the same wheel.

} // namespace

void AxisLearner::watch(const Controllers& controllers) {
    for (const Controllers::Joysticks::value_type& entry : controllers.joysticks()) {
        const ControllerState& joystick = entry.second;
        for (std::size_t axis = 0; axis < joystick.axes.size(); ++axis) {
            if (const std::optional<int> value = joystick.axes[axis].value) {
                std::vector<int>& readings = readings_[{joystick.name, joystick.twin, static_cast<int>(axis)}];
                if (readings.empty() || readings.back() != *value) {
                    readings.push_back(*value);
                }
            }
        }
    }
}

std::optional<AxisLearner::Sweep> AxisLearner::sweep() const {
    std::optional<Sweep> furthest;
    int longest = kLeastSweep;
    for (const auto& [axis, readings] : readings_) {
        const int rest = readings.back();
        const auto isNearer = [rest](int one, int other) { return std::abs(one - rest) < std::abs(other - rest); };
        const auto end = std::max_element(readings.rbegin(), readings.rend(), isNearer);
        if (std::abs(*end - rest) >= longest) {
            longest = std::abs(*end - rest);
            const int nearestBefore = *std::min_element(end, readings.rend(), isNearer);
            furthest = {{Binding::Kind::Axis, std::get<2>(axis), rest, *end, std::get<0>(axis), std::get<1>(axis)},
                        2 * std::abs(nearestBefore - rest) < longest};
        }
    }
    return furthest;
}

std::optional<std::array<Binding, 2>> halvesOf(Binding learnt) {
    if (learnt.kind != Binding::Kind::Axis || std::abs(learnt.rest) > kAxisMost / 2) {
        return std::nullopt;
    }
    if (std::abs(learnt.rest) < kNearlyCentred) {
        learnt.rest = 0;
    }
    Binding mirrored = learnt;
    mirrored.full = std::clamp(2 * learnt.rest - learnt.full, kAxisLeast, kAxisMost);
    return std::array{learnt, mirrored};
}

} // namespace camber
