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
         tr("The rays still spread out after they leave the mirror. They seem to come from a "
            "candle that is as far behind the mirror as the real candle is in front.")},
        {u"step-back"_s,
         u"tall-mirror"_s,
         {{"away", 160}},
         tr("You step back until you are twice as far from the mirror. How much of your body do "
            "you see now?"),
         Options{
             {tr("More of your body"), 2,
              tr("Your image looks smaller from further away. But the mirror looks smaller too.")},
             {tr("The same part of your body"), 1},
             {tr("Less of your body"), 0.5,
              tr("The mirror looks smaller from further away. But your image looks smaller too.")}},
         [](const Trial& trial) {
             return trial.read("seen") / trial.read("seen", {{"away", 80}});
         },
         tr("Your image and the mirror both look half as tall as before. So the same part of your "
            "image fits in the mirror.")},
        {u"periscope-behind"_s,
         u"periscope"_s,
         {{"tilt", 45}, {"backward", 1}},
         tr("You turn the top of the periscope round, to look at a candle behind you. What do you "
            "see?"),
         Options{{tr("An inverted candle"), -1},
                 {tr("An upright candle"), 1,
                  tr("The candle was upright when the mirrors were parallel. Now the mirrors are "
                     "at a right angle to each other.")},
                 {tr("No candle"), 0,
                  tr("The top mirror still sends the light down the tube, and the lower mirror "
                     "still sends the light to your eye.")}},
         [](const Trial& trial) { return trial.read("way"); },
         tr("The ray from the tip of the flame now goes down the other side of the tube. So that "
            "ray reaches your eye from below.")},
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
