#include "chapters/eyes/eye_section.h"

namespace fanlight::chapters::accommodation_figure {

FigureOutput show(const Values& values) {
    const Looking looking{.eye = {.outside = values.isOn("water") ? 1.333 : 1},
                          .centimetres = values["distance"],
                          .accommodation = accommodationAt(values["age"])};
    FigureOutput output = looking.show();
    const double cornea = looking.eye.corneaPower();
    output.readouts = {measured("cornea", tr("Cornea"), cornea, 1, u"D"_s, Role::Refracted),
                       measured("lens", tr("Lens"), looking.lensPower(), 1, u"D"_s, Role::S),
                       measured("nearPoint", tr("Near point"), looking.nearPoint(), 0, u"cm"_s)};
    return output;
}

const Listed listed([] {
    return Figure{u"accommodation"_s,
                  14,
                  tr("An eye at work"),
                  tr("Drag the chart nearer"),
                  {distanceSlider(200),
                   slider("age", tr("Age, in years"), 10, 60, 1, 15).typedWithin(5, 100),
                   toggle("water", tr("Under water"), false)},
                  show};
});

} // namespace fanlight::chapters::accommodation_figure
