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
            "and yellow paints make green only because both let some green through.")},
        {u"only-green"_s,
         u"white-light"_s,
         {{"single", 1}, {"wavelength", 530}, {"height", -8}},
         tr("Only pure green light goes into the prism. What comes out?"),
         Options{{tr("A whole spectrum"), 20,
                  tr("That would happen if the glass made the colours. But the glass adds nothing "
                     "to the light.")},
                 {tr("Green, with some yellow and blue"), 6,
                  tr("Pure green light has no yellow or blue in it, so the prism finds none.")},
                 {tr("Only green light"), 0}},
         [](const Trial& trial) { return trial.read("spread"); },
         tr("A prism does not make colours. A prism only separates the colours that are already in "
            "the light.")},
        {u"higher-sun"_s,
         u"rainbow"_s,
         {{"sun", 30}},
         tr("The sun climbs from 10° to 30° above the horizon, and the rain still falls. What "
            "happens to the rainbow?"),
         Options{{tr("The rainbow climbs too"), 20,
                  tr("The rainbow is opposite the sun. Think about where the shadow of your head "
                     "goes.")},
                 {tr("The rainbow sinks"), -20},
                 {tr("The rainbow stays where it is"), 0,
                  tr("A rainbow is not fixed to the rain. Its place depends on the direction of "
                     "the sunlight.")}},
         [](const Trial& trial) {
             return trial.read("top") - trial.read("top", {{"sun", 10}});
         },
         tr("When the sun goes up, the shadow of your head goes down. The rainbow is a circle "
            "around that shadow, so the rainbow goes down too.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::sky_questions
