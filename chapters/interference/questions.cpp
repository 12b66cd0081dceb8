#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::interference_questions {

std::vector<Prediction> describe() {
    return {
        {u"out-of-step"_s,
         u"adding-waves"_s,
         {{"shift", 0.5}},
         tr("Two equal beams land on one spot, with one half a wavelength behind the other. How "
            "bright is the spot?"),
         Options{
             {tr("Dark"), 0},
             {tr("Twice as bright as with one"), 2,
              tr("That is what two separate lamps give. These two waves stay exactly out of "
                 "step.")},
             {tr("As bright as with one"), 1,
              tr("The second beam cannot arrive and change nothing. Its wave adds to the first.")}},
         [](const Trial& trial) { return trial.read("intensity"); },
         tr("Whenever one wave pushes up, the other pushes down just as hard, so they add up to "
            "nothing.")},
        {u"cover-a-slit"_s,
         u"double-slit"_s,
         {{"covered", 1}},
         tr("You stand in a dark fringe, and a friend covers one of the slits. What happens where "
            "you are?"),
         Options{{tr("It gets brighter"), 0.25},
                 {tr("It stays dark"), 0,
                  tr("The fringe was not a shadow. Light from both slits was reaching you.")}},
         [](const Trial& trial) { return trial.read("inGap"); },
         tr("The light from each slit was cancelling the light from the other. Take one away, and "
            "the other is left.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::interference_questions
