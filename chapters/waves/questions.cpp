#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::waves_questions {

std::vector<Prediction> describe() {
    return {
        {u"race"_s,
         u"wave-speed"_s,
         {{"amplitude", 100}, {"time", 16}},
         tr("A dazzling light and a dim one set off together across a vacuum. Which gets there "
            "first?"),
         Options{{tr("The dazzling one"), 1.5,
                  tr("A ball with more energy goes faster, but a wave does not.")},
                 {tr("They tie"), 1},
                 {tr("The dim one"), 0.6, tr("Light is not slowed by carrying more energy.")}},
         [](const Trial& trial) {
             return trial.read("speed") / trial.read("speed", {{"amplitude", 25}});
         },
         tr("A larger amplitude carries more energy, but no faster. The speed of a wave is set by "
            "what it travels through.")},
        {u"tiny-gap"_s,
         u"gap"_s,
         {{"gap", 100}},
         tr("A second block of glass comes to within 100 nm of the first, without touching. How "
            "much of the light now crosses the air between them?"),
         Options{{tr("A trace"), 0.03,
                  tr("Only a trace crosses a gap of a whole wavelength, but this gap is far "
                     "narrower.")},
                 {tr("More than half"), 0.7},
                 {tr("None"), 0, tr("That is what rays say, and it is true of a wide gap.")}},
         [](const Trial& trial) { return trial.read("crossing"); },
         tr("The wave does not stop dead at the surface. The second block picks it up before it "
            "has died away.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::waves_questions
