#include "game/view/input/screen_waker.hpp"

#include "game/view/sdl.hpp"

#include <utility>

namespace camber {

ScreenWaker::~ScreenWaker() {
    keepAwake(false);
}

void ScreenWaker::keepAwake(bool awake) {
    if (std::exchange(awake_, awake) == awake) {
        return;
    }
    // SDL knows each desktop's way, and needs no window of its own for it.
    if (awake) {
        hasVideo_ = startSdl(SDL_INIT_VIDEO);
        SDL_DisableScreenSaver();
    } else if (hasVideo_) {
        SDL_EnableScreenSaver();
        // That is not enough on an X server with no desktop, which holds off until SDL disconnects.
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

} // namespace camber
