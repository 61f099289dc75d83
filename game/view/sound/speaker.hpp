#pragma once

#include "game/view/sound/synthesiser.hpp"

namespace camber {

/// Plays through the default sound device, and does nothing if there is none.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const Soundscape& soundscape);

private:
    Synthesiser synthesiser_;
    std::uint32_t device_ = 0;
};

} // namespace camber
