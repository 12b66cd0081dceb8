#include "model/scene/elements/component.h"

#include <QJsonDocument>

namespace fanlight::scene {
namespace {

/// Each copy is one facet, which turns the parallel light at its middle toward the focus.
Component fresnelLens() {
    return {.name = scene::tr("Fresnel lens"),
            .plan = {.parameters = {{u"diameter"_s, 3, 0.5, 6, 0.05, true},
                                    {u"f"_s, 2.5, 1, 10, 0.05, true},
                                    {u"n"_s, 1.5, 1.3, 2.5, 0.01}},
                     .copies = 15,
                     .definitions = {u"w = diameter / copies"_s,
                                     u"h = (i + 0.5) w - diameter / 2"_s, u"bend = atan(h / f)"_s,
                                     u"rise = w sin(bend) / (n - cos(bend))"_s},
                     .objects = QJsonDocument::fromJson(
                                    R"json([{"type": "glass", "material": {"n": "n"}, "points": [
                         ["-diameter / 40", "h - w/2"], ["max(rise, 0)", "h - w/2"],
                         ["max(-rise, 0)", "h + w/2"], ["-diameter / 40", "h + w/2"]]}])json")
                                    .array()}};
}

Component lensArray() {
    return {
        .name = scene::tr("Lens array"),
        .plan = {.parameters = {{u"diameter"_s, 0.6, 0.1, 1.2, 0.05, true},
                                {u"radius"_s, 1, 0.6, 5, 0.05, true}},
                 .copies = 5,
                 .definitions = {u"sag = radius - sqrt(radius^2 - diameter^2 / 4)"_s},
                 .objects = QJsonDocument::fromJson(R"json([{"type": "lens", "material": "N-BK7",
                         "at": [0, "(i - (copies - 1) / 2) diameter"], "diameter": "diameter",
                         "thickness": "2 sag + diameter / 10", "frontRadius": "radius", "backRadius": "radius"}])json")
                                .array()}};
}

} // namespace

std::vector<Offer<Component>> Component::offers() {
    return {{80, "fresnel", scene::tr("Fresnel lens"), fresnelLens()},
            {90, "array", scene::tr("Lens array"), lensArray()}};
}

} // namespace fanlight::scene
