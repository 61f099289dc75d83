#pragma once

#include <set>
#include <utility>

namespace camber {

/// Which keys are down. Keys are as from keyByPosition().
class Keyboard {
public:
    void press(int key) {
        held_.insert(key);
        tapped_.insert(key);
    }
    void release(int key) { held_.erase(key); }
    void releaseAll() { *this = {}; }

    /// Those held, and those tapped since the last call, so that no tap is lost between two slow frames.
    [[nodiscard]] std::set<int> take() {
        tapped_.insert(held_.begin(), held_.end());
        return std::exchange(tapped_, {});
    }

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace camber
