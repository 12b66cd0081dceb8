#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::lenses_questions {

std::vector<Prediction> describe() {
    return {
        {u"closer"_s,
         u"thin-lens"_s,
         {{"u", 24}},
         tr("You move the candle closer to the lens, from 40 cm to 24 cm. What does its image do?"),
         Options{{tr("It stays where it is"), 1,
                  tr("The focus stays where it is, but the image is not at the focus.")},
                 {tr("It moves further away"), 1.6},
                 {tr("It comes closer too"), 0.6,
                  tr("That is what the image in a plane mirror does.")}},
         [](const Trial& trial) {
             return trial.read("v") / trial.read("v", {{"u", 40}});
         },
         tr("The rays now spread more steeply when they reach the lens. The lens bends each ray by "
            "the same amount as before. So the rays go further before they meet.")},
        {u"half-covered"_s,
         u"half-lens"_s,
         {{"cover", 50}},
         tr("A card covers the top half of the lens. What is left on the screen?"),
         Options{{tr("Nothing"), 0, tr("The uncovered half still bends light just as it did.")},
                 {tr("Half of the candle"), 0.5,
                  tr("That would be so if each part of the lens made its own part of the image.")},
                 {tr("The whole candle, but dimmer"), 1}},
         [](const Trial& trial) { return trial.read("shown"); },
         tr("Every point of the candle sends light to every part of the lens, so any piece of the "
            "lens can form the whole image.")},
        {u"without-the-lens"_s,
         u"image-in-air"_s,
         {{"lens", 0}},
         tr("You take away the lens. What is on the screen now?"),
         Options{{tr("An even glow, with no picture"), 1},
                 {tr("An upright picture of the candle"), 0,
                  tr("A picture does not travel as a whole. Each point of the candle sends light "
                     "in every direction.")},
                 {tr("A blurred picture of the candle"), 0.3,
                  tr("In a blurred picture, each point of the candle lights only a small patch. "
                     "Now nothing keeps the light in a patch.")}},
         [](const Trial& trial) { return trial.read("lit"); },
         tr("Every point of the candle now lights the whole screen. So every part of the screen "
            "gets the same mixture of light.")},
        {u"without-the-screen"_s,
         u"image-in-air"_s,
         {{"screen", 0}},
         tr("You take away the screen. You look toward the lens, from where the eye is drawn. What "
            "do you see?"),
         Options{{tr("A bright lens, but no candle"), 0,
                  tr("The screen did not make the image. The rays still meet in the same place, "
                     "and then go on to your eye.")},
                 {tr("An inverted candle, in the air"), -1},
                 {tr("An upright candle, behind the lens"), 1,
                  tr("You would see that through a flat window. This lens makes the rays cross "
                     "before they reach you.")}},
         [](const Trial& trial) { return trial.read("way"); },
         tr("The rays meet at the image, and then spread out again. To your eye, they are just "
            "like rays from a candle in that place.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::lenses_questions
