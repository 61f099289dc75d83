#include "game/view/input/keyboard.hpp"

#include <Qt>

#include <algorithm>

namespace camber {
namespace {

/// Throttle, brake, left, right and handbrake, for each player.
constexpr std::array<std::array<int, 5>, 2> kDrivingKeys = {
    {{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return},
     {Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D, Qt::Key_Space}}};

} // namespace

bool Keyboard::press(int key) {
    for (const std::array<int, 5>& keys : kDrivingKeys) {
        if (std::find(keys.begin(), keys.end(), key) != keys.end()) {
            held_.insert(key);
            tapped_.insert(key);
            return true;
        }
    }
    return false;
}

void Keyboard::releaseAll() {
    held_.clear();
    tapped_.clear();
}

PlayerControls Keyboard::take() {
    const auto down = [&](int key) { return held_.contains(key) || tapped_.contains(key) ? 1.0 : 0.0; };
    PlayerControls controls;
    for (std::size_t player = 0; player < controls.size(); ++player) {
        const std::array<int, 5>& keys = kDrivingKeys[player];
        controls[player] = {down(keys[0]), down(keys[1]), down(keys[3]) - down(keys[2]), down(keys[4])};
    }
    tapped_.clear();
    return controls;
}

} // namespace camber
