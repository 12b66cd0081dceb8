#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::refraction_questions {

std::vector<Prediction> describe() {
    return {
        {u"thicker-block"_s,
         u"glass-block"_s,
         {{"angle", 50}, {"thickness", 6}},
         tr("You use a thicker block, and keep the angle of incidence the same. What happens to "
            "the angle of refraction?"),
         Options{{tr("It gets smaller"), -5,
                  tr("That would be so if the ray bent more and more inside the glass. But the ray "
                     "is straight there.")},
                 {tr("It stays the same"), 0},
                 {tr("It gets larger"), 5,
                  tr("The path in the glass gets longer, but a longer line can have the same "
                     "direction.")}},
         [](const Trial& trial) {
             return trial.read("refractedAngle") - trial.read("refractedAngle", {{"thickness", 4}});
         },
         tr("The ray bends only at the surface, and the surface has not changed.")},
        {u"hidden-coin"_s,
         u"coin-in-cup"_s,
         {{"water", 5}},
         tr("The coin and the eye do not move. You fill the cup with water. What does the eye "
            "see?"),
         Options{{tr("The coin is still hidden"), 0,
                  tr("That would be so if the light went in one straight line from the coin to the "
                     "eye.")},
                 {tr("Only the edge of the coin"), 0.15,
                  tr("A little water shows the edge. Deeper water shows more.")},
                 {tr("The whole coin"), 1}},
         [](const Trial& trial) { return trial.read("seen"); },
         tr("Light from the coin bends away from the normal as it leaves the water. So the light "
            "can go over the rim and into the eye.")},
        {u"double-the-angle"_s,
         u"sine-triangles"_s,
         {{"angle", 60}},
         tr("With an angle of incidence of 30°, the angle of refraction in glass is 19.5°. You "
            "double the angle of incidence, to 60°. What does the angle of refraction do?"),
         Options{{tr("It grows to less than double"), 1.8},
                 {tr("It doubles exactly"), 2,
                  tr("That is very nearly true for small angles, but not for large ones.")},
                 {tr("It grows to more than double"), 2.2,
                  tr("The change of direction more than doubles. But that leaves a smaller angle "
                     "to the normal.")}},
         [](const Trial& trial) {
             return trial.read("refractedAngle") / trial.read("refractedAngle", {{"angle", 30}});
         },
         tr("The angle of refraction becomes 35.3°, and not 39°. So the two angles are not in "
            "proportion.")},
        {u"prism-under-water"_s,
         u"reflecting-prisms"_s,
         {{"use", 0}, {"outside", 1.33}},
         tr("You put the glass prism under water. Light is only a little faster in water than in "
            "glass. What do the rays do at the sloping face?"),
         Options{{tr("They are totally reflected, as before"), 41.8,
                  tr("The critical angle depends on the medium outside the glass too.")},
                 {tr("They are refracted, and escape"), 60},
                 {tr("They go straight on"), 90,
                  tr("That needs a liquid with exactly the same refractive index as the glass.")}},
         [](const Trial& trial) { return trial.read("criticalAngle"); },
         tr("A smaller change of speed gives a smaller bend, so the critical angle grows to about "
            "62°. The rays meet the face at only 45°.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::refraction_questions
