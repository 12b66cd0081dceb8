#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::polarisation_questions {

std::vector<Prediction> describe() {
    return {
        {u"half-a-turn"_s,
         u"malus"_s,
         {{"angle", 180}},
         tr("The polarisers are crossed at 90°. You turn the second polariser further, to 180°. "
            "How much of the light from the first polariser passes now?"),
         Options{{tr("None"), 0, tr("The axis is no longer at right angles to the field.")},
                 {tr("Half"), 0.5,
                  tr("A polariser passes half of unpolarised light. This light is already "
                     "polarised.")},
                 {tr("All"), 1}},
         [](const Trial& trial) { return trial.read("transmitted"); },
         tr("After half a turn, the axis is vertical again. The field vibrates both up and down, "
            "so a polariser works the same when it is upside down.")},
        {u"from-under-water"_s,
         u"brewster"_s,
         {{"n1", 1.33}, {"n2", 1}, {"angle", 37}},
         tr("From air to water, Brewster's angle is 53°. Now the light starts in the water, and "
            "goes toward the air. What is Brewster's angle?"),
         Options{{tr("Less than 53°"), 37},
                 {tr("Still 53°"), 53,
                  tr("The two refractive indices have changed places in the equation.")},
                 {tr("More than 53°"), 70,
                  tr("The light now goes toward the smaller index, so the tangent is less than "
                     "1.")}},
         [](const Trial& trial) { return trial.read("brewster"); },
         tr("Now the tangent is 1.00 ÷ 1.33, so the angle is 37°. The two angles add up to a "
            "right angle.")},
        {u"sixty"_s,
         u"malus"_s,
         {{"angle", 60}},
         tr("You turn the second polariser to 60°, two thirds of the way to being crossed. How "
            "much of the light from the first does it pass?"),
         guess(0, 100, 1, u"%"_s),
         [](const Trial& trial) { return 100 * trial.read("transmitted"); },
         tr("At 60° it passes half of the amplitude. Intensity is proportional to the square of "
            "the "
            "amplitude, and a half times a half is a quarter.")},
        {u"third-filter"_s,
         u"three-filters"_s,
         {{"third", 1}, {"angle", 45}},
         tr("Two crossed polarisers pass nothing. You put a third polariser between them, at 45°. "
            "What "
            "comes out now?"),
         Options{{tr("Still nothing"), 0,
                  tr("A polariser does not only stop light. It also changes the direction of the "
                     "field.")},
                 {tr("Some light"), 0.15},
                 {tr("Nearly all of the light"), 1,
                  tr("Each of the three polarisers takes away half of what reaches it.")}},
         [](const Trial& trial) { return trial.read("transmitted"); },
         tr("The light that leaves the third polariser vibrates at 45°. That light is not at right "
            "angles to the last axis, so some of it passes.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::polarisation_questions
