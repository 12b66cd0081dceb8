#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::interference_questions {

std::vector<Prediction> describe() {
    return {
        {u"out-of-step"_s,
         u"adding-waves"_s,
         {{"shift", 0.5}},
         tr("Two equal beams land on one spot. One beam is half a wavelength behind the other. How "
            "bright is the spot?"),
         Options{
             {tr("Dark"), 0},
             {tr("Twice as bright as with one"), 2,
              tr("That is what two separate lamps give. Here a crest always meets a trough.")},
             {tr("As bright as with one"), 1,
              tr("The second beam cannot arrive and change nothing. Its wave adds to the first.")}},
         [](const Trial& trial) { return trial.read("intensity"); },
         tr("Whenever one wave pushes up, the other pushes down just as hard, so they add up to "
            "nothing.")},
        {u"cover-a-slit"_s,
         u"double-slit"_s,
         {{"covered", 1}},
         tr("Look at a dark fringe on the screen. A friend covers one of the slits. What happens "
            "at that place?"),
         Options{{tr("It gets brighter"), 0.25},
                 {tr("It stays dark"), 0,
                  tr("The fringe was not a shadow. Light from both slits was reaching you.")}},
         [](const Trial& trial) { return trial.read("inGap"); },
         tr("The light from each slit was cancelling the light from the other. Take one away, and "
            "the other is left.")},
        {u"thinnest-film"_s,
         u"soap-film"_s,
         {{"thickness", 2}},
         tr("Just before it bursts, the top of the film is far thinner than a wavelength. How does "
            "the top look?"),
         Options{{tr("Bright white"), 0.08,
                  tr("The two paths are almost equal. But one of the waves is turned over.")},
                 {tr("Black"), 0},
                 {tr("Violet"), 0.03,
                  tr("Violet has the shortest waves, but this film is far thinner than any of "
                     "them.")}},
         [](const Trial& trial) { return trial.read("reflected"); },
         tr("The two paths are almost equal, and one wave is turned over. So the waves cancel, for "
            "every colour.")},
        {u"water-in-the-wedge"_s,
         u"air-wedge"_s,
         {{"n", 1.33}},
         tr("Water runs into the wedge, in place of the air. What do the fringes do?"),
         Options{{tr("They move further apart"), 1.33,
                  tr("That needs a longer wavelength. Light is slower in water, so its waves are "
                     "shorter.")},
                 {tr("They stay as they are"), 1,
                  tr("The gap has the same thickness, but the wavelength in the gap has changed.")},
                 {tr("They move closer together"), 0.75}},
         [](const Trial& trial) {
             return trial.read("spacing") / trial.read("spacing", {{"n", 1}});
         },
         tr("The wavelength is shorter in water. So a smaller change of thickness is enough for "
            "the next fringe.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::interference_questions
