#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::interferometers_questions {

std::vector<Prediction> describe() {
    return {{u"half-a-wavelength-back"_s,
             u"michelson"_s,
             {{"shift", 300}},
             tr("The arms are equal, and the screen is bright. You move the mirror back by half a "
                "wavelength. How is the screen then?"),
             Options{{tr("Dark"), 0,
                      tr("That needs a path difference of half a wavelength. But the light goes to "
                         "the mirror and comes back.")},
                     {tr("Half as bright"), 0.5,
                      tr("No light is blocked. Work out how much longer the whole path is.")},
                     {tr("Bright again"), 1}},
             [](const Trial& trial) { return trial.read("output"); },
             tr("The light crosses the extra distance twice. So the path is longer by one whole "
                "wavelength.")},
            {u"second-splitter"_s,
             u"one-photon"_s,
             {{"second", 1}},
             tr("We put a second beam splitter where the two equal paths cross. The photons still "
                "come one at a time. Where are they counted?"),
             Options{{tr("Half at each detector"), 0.5,
                      tr("That would be true if each photon took one path, and chose again at the "
                         "second beam splitter.")},
                     {tr("All at the same detector"), 0}},
             [](const Trial& trial) { return std::min(trial.read("toA"), trial.read("toB")); },
             tr("The waves from the two paths are in phase toward A, and in antiphase toward B. "
                "This is true even for one photon.")},
            {u"block-a-path"_s,
             u"one-photon"_s,
             {{"blocked", 1}},
             tr("The paths are equal, and B counts nothing. Now a card blocks the upper path. What "
                "percentage of the photons that are sent will reach B?"),
             guess(0, 100, 1, u"%"_s),
             [](const Trial& trial) { return 100 * trial.read("toB"); },
             tr("Half of the photons hit the card. The others have no second wave to interfere "
                "with, so they divide equally between A and B.")},
            {u"rub-out-the-mark"_s,
             u"eraser"_s,
             {{"mark", 90}, {"polariser", 1}, {"axis", 45}},
             tr("The paths are marked, and the fringes are gone. We put a polariser at 45° just "
                "before the screen. What does the screen show?"),
             Options{{tr("Fringes again"), 1},
                     {tr("Even light, but dimmer"), 0,
                      tr("It is dimmer. But think about the polarisation of each wave after the "
                         "polariser.")},
                     {tr("No light at all"), -1,
                      tr("A polariser stops all of a wave only at 90° to it. This one is at 45° to "
                         "both waves.")}},
             [](const Trial& trial) {
                 return trial.read("arriving") > 0 ? trial.read("contrast") : -1;
             },
             tr("After the polariser, the two waves have the same polarisation. So they can cancel "
                "again.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::interferometers_questions
