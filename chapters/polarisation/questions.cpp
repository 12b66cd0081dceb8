#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::polarisation_questions {

std::vector<Prediction> describe() {
    return {
        {u"sixty"_s,
         u"malus"_s,
         {{"angle", 60}},
         tr("You turn the second polariser to 60°, two thirds of the way to being crossed. How "
            "much of the light from the first does it pass?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("transmitted"); },
         tr("At 60° it passes half of the amplitude. Intensity goes as the square of the "
            "amplitude, and a half times a half is a quarter.")},
        {u"third-filter"_s,
         u"three-filters"_s,
         {{"third", 1}, {"angle", 45}},
         tr("Two crossed polarisers pass nothing. You slip a third between them, at 45°. What "
            "comes out now?"),
         Options{{tr("Still nothing"), 0, tr("That would be so if a polariser were only a sieve.")},
                 {tr("Some light"), 0.15},
                 {tr("Nearly all of the light"), 1,
                  tr("Each of the three polarisers takes away half of what reaches it.")}},
         [](const Trial& trial) { return trial.read("transmitted"); },
         tr("A polariser does not only take light away. What it passes waves along its own axis, "
            "and that is no longer crossed with the last one.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::polarisation_questions
