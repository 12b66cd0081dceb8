#include "app/sound/synth.h"

#include "optics/angles.h"

#include <algorithm>

namespace fanlight::sound {
namespace {

constexpr double sampleSeconds = 1.0 / Synth::samplesPerSecond;
constexpr double barSeconds = 4.8;

/// A step of the pentatonic scale on the hum's lowest pitch, so that nothing can clash.
double pitchOfStep(int step) {
    constexpr std::array ratios{1.0, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3};
    return std::ldexp(Synth::humPitches[0] * ratios[step % 5], step / 5);
}

double toneAt(double cycles) {
    const double angle = 2 * optics::pi * cycles;
    return std::sin(angle) + 0.25 * std::sin(2 * angle);
}

} // namespace

void Synth::hum(optics::Rgb light) {
    m_humWanted = {light.r, light.g, light.b};
    for (double& level : m_humWanted)
        level = std::sqrt(std::clamp(level, 0.0, 1.0));
    m_humLeft = 0.35;
}

void Synth::play(Cue cue, double strength) {
    switch (cue) {
    case Cue::Hit:
        m_notes.push_back({.pitch = m_random.between(620, 760),
                           .loudness = 0.05 + 0.2 * strength,
                           .decay = 0.05,
                           .fall = 6,
                           .noise = 2});
        break;
    case Cue::Blast:
        m_notes.push_back({.pitch = 120, .loudness = 0.45, .decay = 0.4, .fall = 1.5, .noise = 5});
        break;
    case Cue::Chime:
        m_notes.push_back(
            {.pitch = pitchOfStep(8 + static_cast<int>(5 * strength)), .loudness = 0.2});
        break;
    case Cue::Fanfare:
        for (int order = 0; const int step : {5, 7, 8, 10, 12})
            m_notes.push_back({.pitch = pitchOfStep(step),
                               .loudness = 0.16,
                               .decay = 0.6,
                               .age = -0.11 * ++order});
        break;
    }
}

/// A slow chord, under a tune that wanders up and down the scale.
void Synth::composeBar() {
    constexpr std::array roots{0, 4, 1, 3};
    const int root = roots[m_bars++ % roots.size()];
    for (const int step : {root, root + 3})
        m_notes.push_back(
            {.pitch = pitchOfStep(step), .loudness = 0.06, .attack = 1.5, .decay = 2});
    constexpr int beats = 8;
    for (int beat = 0; beat < beats; ++beat) {
        if (m_random.between(0, 1) > (beat % 2 == 0 ? 0.55 : 0.2))
            continue;
        m_melody = std::clamp(m_melody + m_random.whole(-2, 2), 5, 11);
        m_notes.push_back({.pitch = pitchOfStep(m_melody),
                           .loudness = m_random.between(0.03, 0.05),
                           .attack = 0.02,
                           .decay = 0.9,
                           .age = -beat * barSeconds / beats});
    }
    m_nextBar = m_seconds + barSeconds;
}

double Synth::nextOf(Note& note) {
    note.age += sampleSeconds;
    if (note.age < 0)
        return 0;
    note.pitch *= 1 - note.fall * sampleSeconds;
    note.phase += note.pitch * sampleSeconds;
    if (note.noise > 0)
        note.rumble += 0.08 * (m_random.between(-1, 1) - note.rumble);
    return note.loudness * std::min(1.0, note.age / note.attack) *
           std::exp(-note.age / note.decay) * (toneAt(note.phase) + note.noise * note.rumble);
}

double Synth::nextOfHum() {
    m_humLeft -= sampleSeconds;
    double sum = 0;
    for (std::size_t colour = 0; colour < 3; ++colour) {
        m_humLevel[colour] +=
            ((m_humLeft > 0 ? m_humWanted[colour] : 0) - m_humLevel[colour]) * sampleSeconds / 0.06;
        if (m_humLevel[colour] > 1e-5)
            sum += m_humLevel[colour] * toneAt(humPitches[colour] * m_seconds);
    }
    return 0.09 * sum;
}

bool Synth::isSilent() const {
    return !m_music && m_notes.empty() && m_humLeft <= 0 && std::ranges::max(m_humLevel) < 1e-4;
}

void Synth::render(std::span<std::int16_t> samples, double gain) {
    for (std::int16_t& sample : samples) {
        if (m_music && m_seconds >= m_nextBar)
            composeBar();
        double sum = nextOfHum();
        for (Note& note : m_notes)
            sum += nextOf(note);
        // Rounding off the peaks keeps a pile of sounds from crackling.
        sample = static_cast<std::int16_t>(32'000 * gain * std::tanh(sum));
        m_seconds += sampleSeconds;
    }
    std::erase_if(m_notes, [](const Note& note) { return note.age > 7 * note.decay; });
}

} // namespace fanlight::sound
