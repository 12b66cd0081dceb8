#include "app/puzzle/view/puzzle_sound.h"

#include "app/puzzle/view/board_drawing.h"

namespace fanlight::puzzle {

void connectSound(PuzzleGame& game, sound::Sound& sound) {
    struct Heard {
        std::ptrdiff_t lit = 0;
        bool celebrating = false;
    };
    QObject::connect(
        &game, &PuzzleGame::changed, &sound, [&game, &sound, last = Heard()]() mutable {
            const std::vector<Reading>& readings = game.lighting().readings();
            const Heard now{std::ranges::count_if(readings, &Reading::isLit), game.isCelebrating()};
            optics::Rgb light;
            for (std::size_t i = 0; i < readings.size(); ++i)
                if (const Hue hue = game.board().targets[i].hue; hue != Hue::Dark)
                    light =
                        light + lightOf(hue) * (0.3 * game.lighting().warmthOf(game.board(), i));
            if (game.held() != nullptr)
                sound.hum(light);
            if (now.celebrating && !last.celebrating)
                sound.play(sound::Cue::Fanfare);
            else if (now.lit > last.lit && game.held() != nullptr)
                sound.play(sound::Cue::Chime,
                           static_cast<double>(now.lit) / static_cast<double>(readings.size()));
            last = now;
        });
}

} // namespace fanlight::puzzle
