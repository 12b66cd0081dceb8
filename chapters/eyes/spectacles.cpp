#include "chapters/eyes/eye_section.h"

namespace fanlight::chapters::spectacles_figure {

FigureOutput show(const Values& values) {
    const Looking looking{.eye = {.length = values["length"]},
                          .centimetres = values["distance"],
                          .spectacles = values["power"]};
    FigureOutput output = looking.show();
    output.readouts = {measured("nearPoint", tr("Near point"), looking.nearPoint(), 0, u"cm"_s),
                       measured("farPoint", tr("Far point"), looking.farPoint(), 0, u"cm"_s),
                       measured("needed", tr("Spectacles needed"),
                                looking.eye.vergenceFocusedBy(SchematicEye().lensPowerFor(0)), 2,
                                u"D"_s, Role::Glass)};
    if (!looking.farPoint() && looking.nearPoint())
        output.readouts[1].shown = tr("no limit");
    return output;
}

const Listed listed([] {
    return Figure{
        u"spectacles"_s,
        14,
        tr("Short sight and long sight"),
        tr("Drag the chart, or try some spectacles"),
        {distanceSlider(300),
         slider("length", tr("Length of the eye"), 22, 27, 0.1, 25.6, u"mm"_s).typedWithin(20, 31),
         slider("power", tr("Spectacles"), -8, 8, 0.25, 0, u"D"_s).typedWithin(-20, 20)},
        show};
});

} // namespace fanlight::chapters::spectacles_figure
