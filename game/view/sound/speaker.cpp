#include "game/view/sound/speaker.hpp"

#include "game/view/sdl.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace camber {

namespace {

#ifdef __linux__
/// Closes standard error for a while: with no sound card, ALSA would write eight lines of its own errors there.
class MutedStderr {
public:
    MutedStderr() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~MutedStderr() {
        dup2(usual_, STDERR_FILENO);
        close(usual_);
    }
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int usual_ = dup(STDERR_FILENO);
};
#else
class MutedStderr {}; // Only Linux has ALSA.
#endif

} // namespace

Speaker::Speaker() {
    [[maybe_unused]] const MutedStderr muted;
    if (!startSdl(SDL_INIT_AUDIO)) {
        return;
    }
    SDL_AudioSpec format = {};
    format.freq = kSampleRate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 1024;
    format.userdata = &synthesiser_;
    format.callback = [](void* synthesiser, Uint8* bytes, int count) {
        static_cast<Synthesiser*>(synthesiser)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const Soundscape& soundscape) {
    SDL_LockAudioDevice(device_);
    synthesiser_.play(soundscape);
    SDL_UnlockAudioDevice(device_);
}

} // namespace camber
