#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::waves_questions {

std::vector<Prediction> describe() {
    return {
        {u"race"_s,
         u"wave-speed"_s,
         {{"amplitude", 100}, {"time", 16}},
         tr("A bright light and a dim light start together across a vacuum. Which gets there "
            "first?"),
         Options{{tr("The bright one"), 1.5,
                  tr("A ball with more energy goes faster, but a wave does not.")},
                 {tr("They arrive together"), 1},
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
            "has died away.")},
        {u"bead"_s,
         u"rope-wave"_s,
         {{"time", 3}},
         tr("A red bead is tied to the rope. The wave travels 2 m to the right in each second. "
            "After 3 seconds, how far to the right has the bead moved?"),
         Options{{tr("6 m"), 6,
                  tr("Each crest moves 6 m. But a crest is only a shape, and the bead is tied to "
                     "the rope.")},
                 {tr("About 1 m"), 1,
                  tr("The wave does not push the bead along, even slowly. The rope stays in the "
                     "hand.")},
                 {tr("No distance at all"), 0}},
         [](const Trial& trial) { return trial.read("carried"); },
         tr("The bead only moves up and down. The shape travels along the rope, but the rope does "
            "not travel.")},
        {u"twice-as-far"_s,
         u"inverse-square"_s,
         {{"distance", 2}},
         tr("A screen is moved from 1 m to 2 m away from a small lamp. What happens to the "
            "intensity on the screen?"),
         Options{{tr("It falls to one quarter"), 0.25},
                 {tr("It falls to one half"), 0.5,
                  tr("The patch of light becomes twice as wide. But the patch also becomes twice "
                     "as tall.")},
                 {tr("It stays the same"), 1,
                  tr("No light is lost on the way, but the same light must cover a larger area.")}},
         [](const Trial& trial) {
             return trial.read("intensity") / trial.read("intensity", {{"distance", 1}});
         },
         tr("The same light covers a patch that is twice as wide and twice as tall. The patch has "
            "4 times the area.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::waves_questions
