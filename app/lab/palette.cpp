#include "app/lab/palette.h"

#include "chapters/figure/words.h"

namespace fanlight::lab {
namespace {

using namespace chapters;
using enum Field;
using Settings = std::initializer_list<std::pair<Field, double>>;

Part made(Kind kind, Settings settings = {}, std::vector<Vec2> points = {}) {
    Part part(kind);
    for (const auto& [field, value] : settings)
        part[field] = value;
    part.points = std::move(points);
    shift(part, -pivotOf(part));
    return part;
}

Part upright(Kind kind, Settings settings = {}, double length = 2.5) {
    return made(kind, settings, {{0, -length / 2}, {0, length / 2}});
}

Part slanted(Kind kind, Settings settings = {}) {
    return made(kind, settings, {{-0.75, -0.75}, {0.75, 0.75}});
}

std::vector<Offer> offers() {
    constexpr double denseFlint = 5;
    Part outline = made(Kind::Glass, {}, {{-1.25, -1}, {1.25, -1}, {1, 1}, {-1, 0.5}});
    outline.bulges = {0, 0.4, 0, 0};
    Part label = made(Kind::Label, {{TextSize, 0.3}, {Align, 1}});
    label.text = tr("Label");

    std::vector<Offer> all;
    QString group;
    const auto offer = [&](const char* id, const QString& name, const Part& part) {
        all.push_back({QLatin1StringView(id), group, name, part});
    };
    group = tr("Light");
    offer("laser", tr("Laser"), made(Kind::Laser));
    offer("beam", tr("Beam"), made(Kind::Beam, {{Width, 1.5}, {Rays, 9}, {Wavelength, 532}}));
    offer("point", tr("Point"), made(Kind::Point, {{Rays, 72}, {Power, 4}, {Wavelength, 589}}));
    offer("cone", tr("Cone"), made(Kind::Cone, {{Rays, 11}, {Wavelength, 620}}));
    group = tr("Glass");
    offer("prism", tr("Prism"), made(Kind::Prism, {{Side, 2.5}, {Material, denseFlint}}));
    offer("right-prism", tr("90° prism"), made(Kind::Prism, {{Side, 2}, {Apex, 90}}));
    offer("slab", tr("Slab"), made(Kind::Slab, {{Width, 1.5}, {Height, 3}}));
    offer("half-disc", tr("Half-disc"), made(Kind::HalfDisc, {{Radius, 1.5}}));
    offer("disc", tr("Disc"), made(Kind::Glass, {{Radius, 1.25}}));
    offer("convex", tr("Convex"),
          made(Kind::Lens, {{Diameter, 2.5}, {Thickness, 0.5}, {Front, 4}, {Back, 4}}));
    offer("concave", tr("Concave"),
          made(Kind::Lens, {{Diameter, 2.5}, {Thickness, 0.2}, {Front, -4}, {Back, -4}}));
    offer("outline", tr("Outline"), outline);
    offer("surface", tr("Surface"), made(Kind::HalfPlane, {{Material, 0}}));
    group = tr("Mirrors");
    offer("mirror", tr("Flat"), slanted(Kind::Mirror));
    offer("circular", tr("Circular"), upright(Kind::Mirror, {{Bulge, 0.2}}, 3));
    offer("parabolic", tr("Parabolic"), upright(Kind::Mirror, {{Bulge, 0.375}, {Curve, 1}}, 3));
    offer("splitter", tr("Splitter"), slanted(Kind::Splitter));
    offer("dichroic", tr("Dichroic"),
          slanted(Kind::Dichroic, {{BandCentre, 450}, {Bandwidth, 55}}));
    offer("ideal-mirror", tr("Ideal"), upright(Kind::IdealMirror, {{FocalLength, 2.5}}));
    group = tr("Thin parts");
    offer("ideal-lens", tr("Ideal lens"), upright(Kind::IdealLens, {{FocalLength, 2.5}}));
    offer("filter", tr("Filter"), upright(Kind::Filter, {}, 2));
    offer("polariser", tr("Polariser"), upright(Kind::Polariser, {}, 2));
    offer("absorber", tr("Absorber"), upright(Kind::Absorber));
    offer("aperture", tr("Aperture"), made(Kind::Aperture, {{Width, 3}, {Gap, 0.75}}));
    group = tr("Instruments");
    offer("protractor", tr("Protractor"), made(Kind::Protractor, {{Radius, 2.25}}));
    offer("ruler", tr("Ruler"), made(Kind::Ruler, {}, {{-2, 0}, {2, 0}}));
    offer("detector", tr("Detector"), made(Kind::Detector, {}, {{0, 1.25}, {0, -1.25}}));
    offer("label", tr("Label"), label);
    offer("arrow", tr("Arrow"), made(Kind::Sketch, {{Heads, 1}}, {{0, -0.75}, {0, 0.75}}));
    return all;
}

} // namespace

const std::vector<Offer>& palette() {
    static const std::vector<Offer> all = offers();
    return all;
}

const Offer& offerNamed(QStringView id) {
    return palette().at(std::ranges::find(palette(), id, &Offer::id) - palette().begin());
}

} // namespace fanlight::lab
