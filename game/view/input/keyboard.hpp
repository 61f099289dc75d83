#pragma once

#include "game/view/play/session.hpp"

#include <set>

namespace camber {

/// The driving keys. Keys are Qt::Key values, as from keyByPosition().
class Keyboard {
public:
    /// Returns whether it is a driving key.
    bool press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll();

    /// The arrows' controls, and those of W A S D. A key that was tapped since the last call counts as held, so
    /// that no tap is lost between two slow frames.
    [[nodiscard]] PlayerControls take();

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace camber
