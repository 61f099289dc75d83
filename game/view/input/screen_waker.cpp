#include "game/view/input/screen_waker.hpp"

#include "game/view/sdl.hpp"

#include <utility>

namespace camber {

ScreenWaker::~ScreenWaker() {
    if (hasVideo_) {
        SDL_EnableScreenSaver();
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

void ScreenWaker::keepAwake(bool awake) {
    if (std::exchange(awake_, awake) == awake) {
        return;
    }
    // SDL knows each desktop's way, and needs no window of its own for it.
    if (awake) {
        hasVideo_ = hasVideo_ || startSdl(SDL_INIT_VIDEO);
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

} // namespace camber
