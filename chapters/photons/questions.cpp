#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::photons_questions {

std::vector<Prediction> describe() {
    return {
        {u"bright-red"_s,
         u"photoelectric"_s,
         {{"wavelength", 650}, {"power", 5}},
         tr("Dim ultraviolet frees electrons from this metal at once. You try red light that is "
            "fifty times as powerful. What happens?"),
         Options{{tr("A few come out"), 0.03,
                  tr("An electron cannot save up energy from several photons.")},
                 {tr("None come out"), 0},
                 {tr("More electrons come out"), 1.5,
                  tr("More power frees more electrons only if each photon has enough energy.")}},
         [](const Trial& trial) { return trial.read("current"); },
         tr("An electron takes its energy from one photon. Brighter light has more photons, but "
            "each red one still has too little.")},
        {u"one-at-a-time"_s,
         u"photon-slits"_s,
         {{"photons", 8000}},
         tr("The photons come one at a time, so no two can ever meet. What do thousands of them "
            "build up on the screen?"),
         Options{{tr("A smooth patch"), 0.5, tr("That is what small balls would make.")},
                 {tr("Bright and dark fringes"), 0.18}},
         [](const Trial& trial) { return trial.read("inDark"); },
         tr("Each photon travels as a wave, through both slits, and interferes with itself. The "
            "wave sets its chance of landing at each place.")},
        {u"faster-electrons"_s,
         u"electron-rings"_s,
         {{"voltage", 4000}},
         tr("You raise the voltage, so that the electrons move faster. What happens to the rings?"),
         Options{{tr("They grow"), 1.4,
                  tr("Faster electrons have more momentum, and so a shorter wavelength, not a "
                     "longer one.")},
                 {tr("They shrink"), 0.7},
                 {tr("They stay the same size"), 1,
                  tr("The rows of atoms stay the same, but the angle also depends on the "
                     "wavelength.")}},
         [](const Trial& trial) {
             return trial.read("ring") / trial.read("ring", {{"voltage", 2000}});
         },
         tr("More momentum means a shorter wavelength. A shorter wave is diffracted through a "
            "smaller angle.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::photons_questions
