#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::eyes_questions {

std::vector<Prediction> describe() {
    return {
        {u"who-focuses"_s,
         u"accommodation"_s,
         {{"distance", 1000}},
         tr("Light is bent first by the cornea, and then by the lens inside the eye. What share of "
            "the bending does the lens do?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) {
             return 100 * trial.read("lens") / (trial.read("lens") + trial.read("cornea"));
         },
         tr("Light bends most where its speed changes most, and that is where it goes "
            "from the air into the cornea. The lens only finishes the job.")},
        {u"which-lens"_s,
         u"spectacles"_s,
         {{"power", -4}},
         tr("This eye brings distant light to a focus too soon. Which spectacles would help?"),
         Options{{tr("Diverging, and thin in the middle"), -4},
                 {tr("Converging, like a magnifying glass"), 4,
                  tr("That would bring the light to a focus sooner still.")}},
         [](const Trial& trial) { return trial.read("needed"); },
         tr("The eye already bends the light too much for its length. A diverging lens spreads the "
            "rays first, so that they meet further back.")},
        {u"wider-mirror"_s,
         u"reflector"_s,
         {{"diameter", 28}},
         tr("The mirror is made twice as wide, and keeps its focal length. What will you see?"),
         Options{{tr("The same stars, twice as far apart"), 2,
                  tr("The size of the image depends on the focal length, which has not changed.")},
                 {tr("More stars, in the same piece of sky"), 1},
                 {tr("A piece of sky that is twice as wide"), 0.5,
                  tr("Every part of the mirror gets light from every star. The new parts of the "
                     "mirror see the same sky as the old parts.")}},
         [](const Trial& trial) {
             return trial.read("gain") / trial.read("gain", {{"diameter", 14}});
         },
         tr("The wider mirror catches more light from each star. So stars that were too faint are "
            "now bright enough to see.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::eyes_questions
