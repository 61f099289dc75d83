#pragma once

#include <SDL.h>

namespace camber {

/// Returns whether it could. SDL would otherwise catch Ctrl+C and SIGTERM, and the program would not end.
inline bool startSdl(Uint32 subsystem) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(subsystem) == 0;
}

} // namespace camber
