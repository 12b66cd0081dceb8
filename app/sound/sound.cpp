#include "app/sound/sound.h"

#include "app/platform/speaker.h"

namespace fanlight::sound {

const platform::DeclaredSettings soundSettings("sound", "music muted volume");

Sound::Sound(platform::Settings& settings)
    : m_volume(settings.number("sound/volume", 60, 0, 100)),
      m_muted(settings.number("sound/muted", 0, 0, 1) == 1),
      m_music(settings.number("sound/music", 1, 0, 1) == 1) {
    m_feeder.setInterval(30);
    connect(&m_feeder, &QTimer::timeout, this, &Sound::feed);
    connect(this, &Sound::changed, this, [this, &settings] {
        m_volume = std::clamp(m_volume, 0, 100);
        settings.store("sound/volume", m_volume);
        settings.store("sound/muted", m_muted ? 1 : 0);
        settings.store("sound/music", m_music ? 1 : 0);
        openOrClose();
    });
}

Sound::~Sound() {
    if (m_open)
        platform::closeSpeaker();
}

void Sound::setPlace(Place place) {
    if (std::exchange(m_place, place) == place)
        return;
    openOrClose();
    emit placeChanged();
}

void Sound::openOrClose() {
    const bool wanted = isInGame() && !m_muted;
    if (m_open && !wanted) {
        platform::closeSpeaker();
        m_synth = {};
    }
    m_open = wanted && (m_open || platform::openSpeaker(Synth::samplesPerSecond));
    m_synth.setMusic(m_open && m_music && m_place == Place::Puzzles);
    feed();
}

void Sound::hum(optics::Rgb light) {
    if (m_open)
        m_synth.hum(light);
    feed();
}

void Sound::play(Cue cue, double strength) {
    if (m_open && platform::samplesQueued())
        m_synth.play(cue, strength);
    feed();
}

void Sound::feed() {
    if (m_synth.isSilent())
        return m_feeder.stop();
    if (!m_feeder.isActive())
        m_feeder.start();
    // This thread also draws, so the queue must outlast a slow frame.
    constexpr int ahead = Synth::samplesPerSecond / 5;
    const int wanted = ahead - platform::samplesQueued().value_or(ahead);
    if (wanted < ahead / 10)
        return;
    std::vector<std::int16_t> samples(wanted);
    m_synth.render(samples, m_volume * m_volume / 1e4);
    platform::queueSamples(samples);
}

} // namespace fanlight::sound
