#include "app/duel/view/duel_sound.h"

namespace fanlight::duel {
namespace {

using namespace optics;

Rgb colourOf(const Account& hit) {
    const double band = hit.longestWavelength - hit.shortestWavelength;
    return band > 200 ? white : model::hueOf(hit.shortestWavelength + band / 2);
}

/// Lasers hum as white light, and the light that lands on a hull adds its own colour.
void playBetween(int first, int last, const DuelGame& game, sound::Sound& sound) {
    const Playback& shown = game.playback();
    Rgb light;
    for (int seat = 0; seat < shown.match().seats(); ++seat)
        light = light + white * (shown.isFiring(seat) ? 0.1 : 0);
    double damage = 0;
    for (const Hit& hit : shown.record().hits) {
        if (hit.substep <= first || hit.substep > last)
            continue;
        damage += hit.damage;
        if (const Account* route =
                game.story().between(hit.attacker.value_or(hit.victim), hit.victim))
            light = light + colourOf(*route) * (hit.damage / (last - first));
    }
    sound.hum(light);
    // A few crackles a second are enough, however long the beam rests.
    if (damage > 0.1 && first / 3 != last / 3)
        sound.play(sound::Cue::Hit, std::min(1.0, damage / 2));
    for (const Death& death : shown.record().deaths)
        if (death.substep > first && death.substep <= last)
            sound.play(sound::Cue::Blast);
}

} // namespace

void playSoundsOf(DuelGame& game, sound::Sound& sound) {
    QObject::connect(&game, &DuelGame::changed, &game, [&game, &sound, heard = 0]() mutable {
        const int now = static_cast<int>(game.playback().progress() * substepsPerTurn);
        const int before = std::exchange(heard, now);
        // A longer jump is a skip.
        if (now > before && now <= before + 8)
            playBetween(before, now, game, sound);
    });
}

} // namespace fanlight::duel
