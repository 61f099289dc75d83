#include "game/view/sound/speaker.hpp"

#include "game/view/sdl.hpp"

namespace camber {

Speaker::Speaker() {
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
