#include "app/platform/speaker.h"

#include <SDL.h>

namespace fanlight::platform {
namespace {

SDL_AudioDeviceID& speaker() {
    static SDL_AudioDeviceID device = 0;
    return device;
}

} // namespace

bool openSpeaker(int samplesPerSecond) {
#ifdef __linux__
    // PipeWire answers as PulseAudio too. ALSA would print errors on a machine with no device.
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "pulseaudio", SDL_HINT_DEFAULT);
#endif
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Fanlight");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    const SDL_AudioSpec wanted{
        .freq = samplesPerSecond, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    speaker() = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(speaker(), 0);
    return speaker() != 0;
}

void closeSpeaker() {
    speaker() = 0;
    SDL_Quit();
}

std::optional<int> samplesQueued() {
    return static_cast<int>(SDL_GetQueuedAudioSize(speaker()) / sizeof(std::int16_t));
}

void queueSamples(std::span<const std::int16_t> samples) {
    SDL_QueueAudio(speaker(), samples.data(), static_cast<Uint32>(samples.size_bytes()));
}

} // namespace fanlight::platform
