#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::mirrors_questions {

std::vector<Prediction> describe() {
    return {
        {u"where-image"_s,
         u"plane-mirror"_s,
         {{"candle", 15}, {"back", 1}},
         tr("The candle is 15 cm in front of the mirror. Where is the candle that you see in it?"),
         Options{{tr("30 cm behind the mirror"), 30,
                  tr("That is the distance from the candle to its image.")},
                 {tr("On the surface of the mirror"), 0,
                  tr("The light is reflected there, but your eyes have to focus further away.")},
                 {tr("15 cm behind the mirror"), 15}},
         [](const Trial& trial) { return trial.read("behind"); },
         tr("The rays are still spreading when they leave the mirror, exactly as if they came from "
            "a candle as far behind it as the real one is in front.")},
        {u"spoon"_s,
         u"mirror-image"_s,
         {{"u", 8}},
         tr("Now you bring the candle close, between F and the mirror. What is its image like?"),
         Options{{tr("Upside down and smaller"), -0.5,
                  tr("That is the image of a candle that is far from the mirror.")},
                 {tr("Upside down and larger"), -2,
                  tr("That is the image of a candle between F and C.")},
                 {tr("Upright and larger"), 2}},
         [](const Trial& trial) { return trial.read("magnification"); },
         tr("From so close, the rays spread too steeply for the mirror to bring them together. "
            "They seem to come from a larger candle behind it.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::mirrors_questions
