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
         tr("The rays arrive spreading more steeply, and the lens bends each by the same amount as "
            "before. So they take longer to meet.")},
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
            "lens can form the whole image.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::lenses_questions
