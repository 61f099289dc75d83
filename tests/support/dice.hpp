#pragma once

#include <random>

namespace camber::test {

/// The same numbers on every system. The standard's distributions differ from library to library; the engine does not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / static_cast<double>(std::mt19937::max());
    }
    /// Both ends are included.
    int whole(int low, int high) { return low + static_cast<int>(below(static_cast<unsigned>(high - low + 1))); }
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool chance(double share) { return between(0.0, 1.0) < share; }

private:
    std::mt19937 engine_;
};

} // namespace camber::test
