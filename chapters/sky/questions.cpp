#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::sky_questions {

std::vector<Prediction> describe() {
    return {
        {u"green-lamp"_s,
         u"coloured-light"_s,
         {{"white", 0}, {"wavelength", 530}},
         tr("The only light in the room is pure green. How does the red apple look?"),
         Options{{tr("Green"), 0.5,
                  tr("A white plate would look green, because it reflects every colour.")},
                 {tr("Almost black"), 0},
                 {tr("Red, as always"), 0.9,
                  tr("Colour is not stored in the apple. It comes from the light.")}},
         [](const Trial& trial) { return trial.read("apple"); },
         tr("The skin can only reflect the light that it is given. It absorbs green, and there is "
            "no red here for it to reflect.")},
        {u"yellow-and-blue"_s,
         u"filters"_s,
         {{"first", 1}, {"second", 4}},
         tr("White light goes through a pure yellow filter, and then a pure blue one. What comes "
            "out?"),
         Options{{tr("Almost nothing"), 0},
                 {tr("White"), 0.8,
                  tr("Yellow and blue lights add up to white, but filters only take light away.")},
                 {tr("Green"), 0.25, tr("That is what yellow and blue paints make.")}},
         [](const Trial& trial) { return trial.read("passed"); },
         tr("The yellow filter absorbs the blue, and the blue filter absorbs everything else. Blue "
            "and yellow paints make green only because both let some green through.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::sky_questions
