#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::images_questions {

std::vector<Prediction> describe() {
    return {{u"lens-turned-round"_s,
             u"lensmaker"_s,
             {{"r1", 0}, {"r2", 12}},
             tr("A thin lens has one convex face and one flat face. You turn the lens round, so "
                "that the light meets the flat face first. What happens to the focal length?"),
             Options{{tr("It stays the same"), 1},
                     {tr("It becomes negative"), -1,
                      tr("The curved face still bulges out of the glass, so its radius is still "
                         "positive.")},
                     {tr("It becomes longer"), 2,
                      tr("The curved face bends light that leaves the glass, as well as light that "
                         "enters it.")}},
             [](const Trial& trial) {
                 return trial.read("f") / trial.read("f", {{"r1", 12}, {"r2", 0}});
             },
             tr("The two radii only change places in a sum. So a thin lens has the same focal "
                "length from both sides.")},
            {u"lens-under-water"_s,
             u"lensmaker"_s,
             {{"around", 1.33}},
             tr("This glass lens has a focal length of 24 cm in air. You put the lens under water. "
                "What is its focal length now?"),
             Options{{tr("About 18 cm"), 18,
                      tr("Water is closer to glass in its index than air is. So each face bends "
                         "the light less.")},
                     {tr("Still 24 cm"), 24,
                      tr("The bending at a face depends on the media on both sides of that face.")},
                     {tr("About 32 cm"), 32,
                      tr("That is 24 cm times the index of water. But the bending depends on how "
                         "far the ratio of the two indices is from 1.")},
                     {tr("About 94 cm"), 94}},
             [](const Trial& trial) { return trial.read("f"); },
             tr("The ratio of the indices falls from 1.50 to 1.13. So the lens bends light only "
                "about a quarter as much.")},
            {u"lens-before-the-image"_s,
             u"two-lenses"_s,
             {{"gap", 18}},
             tr("You slide the second lens to 18 cm from the first lens. The light now reaches the "
                "second lens before it can form image 1. Where do the rays meet?"),
             Options{{tr("Where image 1 was"), 12,
                      tr("The second lens bends every ray that is not through its centre.")},
                     {tr("Sooner, before the place of image 1"), 6},
                     {tr("They never meet"), -20,
                      tr("Rays from a real object close to a lens still spread afterwards. These "
                         "rays are already coming together.")}},
             [](const Trial& trial) { return trial.read("v2"); },
             tr("The rays are already coming together, and a converging lens bends them further "
                "inward.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::images_questions
