#include "chapters/content.h"
#include "model/questions/prediction.h"

namespace fanlight::chapters::cameras_questions {

std::vector<Prediction> describe() {
    return {
        {u"focus-nearer"_s,
         u"camera"_s,
         {{"subject", 0.3}, {"focus", 0.3}},
         tr("The apple moves nearer to the camera. To make the apple sharp again, what must happen "
            "to the gap between the lens and the sensor?"),
         Options{{tr("The gap must get smaller"), -4,
                  tr("The image does not come to meet the apple. Rays that spread more need more "
                     "room to come together.")},
                 {tr("The gap must stay the same"), 0,
                  tr("Only the images of distant objects are all in the same place, at the "
                     "principal focus.")},
                 {tr("The gap must get larger"), 4}},
         [](const Trial& trial) {
             return trial.read("v") - trial.read("v", {{"focus", 0.5}});
         },
         tr("Rays from a nearer point are spreading more when they reach the lens. So the rays "
            "meet further behind the lens.")},
        {u"longer-lens"_s,
         u"field-of-view"_s,
         {{"f", 100}},
         tr("You stand still, and change to a lens with twice the focal length. How much of the "
            "table is in the photograph now?"),
         Options{{tr("Half of the width"), 0.5},
                 {tr("The same part"), 1,
                  tr("The sensor is the same size, but the image on the sensor is not.")},
                 {tr("Twice the width"), 2,
                  tr("The image is twice as large, so less of the image fits on the sensor.")}},
         [](const Trial& trial) {
             return trial.read("width") / trial.read("width", {{"f", 50}});
         },
         tr("The sensor is now twice as far from the lens, so the image is twice as large. Only "
            "the middle of the image fits on the sensor.")},
        {u"half-the-aperture"_s,
         u"camera-exposure"_s,
         {{"fNumber", 8}, {"shutter", 8}},
         tr("You change from f/4 to f/8, so the aperture is half as wide. How much light reaches "
            "the sensor now?"),
         Options{{tr("Half as much"), 0.5,
                  tr("The aperture is half as wide, but the aperture is also half as tall.")},
                 {tr("A quarter as much"), 0.25},
                 {tr("Twice as much"), 2,
                  tr("The f-number is larger, but a larger f-number means a smaller hole.")}},
         [](const Trial& trial) {
             return trial.read("light") / trial.read("light", {{"fNumber", 4}});
         },
         tr("The amount of light depends on the area of the hole. A circle with half the diameter "
            "has a quarter of the area.")},
        {u"narrow-and-blur"_s,
         u"camera"_s,
         {{"fNumber", 16}, {"focus", 0.5}, {"subject", 0.5}},
         tr("The apple is sharp, and the lamps behind the apple are blurred. What will a much "
            "smaller aperture do to the lamps?"),
         Options{{tr("Blur the lamps more"), 5,
                  tr("A small hole does not spoil an image. Think of the pinhole camera.")},
                 {tr("Make the lamps sharper"), 0.2},
                 {tr("Leave the lamps just as blurred"), 1,
                  tr("The rays meet in the same place, but now only the rays near the middle of "
                     "the lens get in.")}},
         [](const Trial& trial) {
             return trial.read("blur", {{"subject", 1.2}}) /
                    trial.read("blur", {{"subject", 1.2}, {"fNumber", 2}});
         },
         tr("A smaller aperture lets in a thinner bundle of rays from each lamp. A thinner bundle "
            "makes a smaller disc on the sensor.")}};
}

const ListedPredictions listed(describe);

} // namespace fanlight::chapters::cameras_questions
