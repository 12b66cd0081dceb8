#pragma once

#include "optics/colour.h"
#include "optics/random.h"

#include <array>
#include <span>
#include <vector>

namespace fanlight::sound {

enum class Cue : std::uint8_t { Hit, Blast, Chime, Fanfare };

/// Makes all the games' sound, a sample at a time.
class Synth {
public:
    static constexpr int samplesPerSecond = 24'000;
    /// Of red, green and blue, in hertz. Light's frequencies are near 4 : 5 : 6, so white is a
    /// major chord.
    static constexpr std::array<double, 3> humPitches{176, 220, 264};

    /// The hum's power is the light's, up to 1 in each colour. It dies away unless it is renewed.
    void hum(optics::Rgb light);
    /// `strength` is from 0 to 1. It makes a hit louder, and a chime higher.
    void play(Cue cue, double strength);
    void setMusic(bool playing) { m_music = playing; }

    /// Whether there is nothing left to hear.
    [[nodiscard]] bool isSilent() const;
    /// `gain` is from 0 to 1.
    void render(std::span<std::int16_t> samples, double gain);

private:
    /// A sine with its octave, which swells and then dies away. Times are in seconds.
    struct Note {
        double pitch = 440;
        double loudness = 0;
        double attack = 0.004;
        double decay = 0.3;
        double age = 0;  ///< It waits while this is negative.
        double fall = 0; ///< The share of its pitch that it loses each second.
        double noise = 0;
        double phase = 0;
        double rumble = 0;
    };

    void composeBar();
    double nextOf(Note& note);
    double nextOfHum();

    std::vector<Note> m_notes;
    std::array<double, 3> m_humWanted{};
    std::array<double, 3> m_humLevel{};
    double m_humLeft = 0;
    double m_seconds = 0;
    bool m_music = false;
    double m_nextBar = 0;
    int m_bars = 0;
    int m_melody = 7;
    optics::Random m_random{1};
};

} // namespace fanlight::sound
