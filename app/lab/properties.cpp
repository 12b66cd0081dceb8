#include "app/lab/properties.h"

#include "app/lab/grips.h"
#include "app/lab/optical_form.h"
#include "chapters/figure/words.h"
#include "optics/colour.h"
#include "optics/refraction.h"

namespace fanlight::lab {
namespace {

using namespace optics;
using namespace chapters;
using Lines = std::vector<Property<Part>>;

Parameter coordinate(const char* id, const QString& label, double least = -maxCoordinate) {
    return slider(id, label, least, maxCoordinate, 0.01, 0);
}

void addPlace(const Part& part, Lines& lines) {
    const Vec2 pivot = pivotOf(part);
    const double heading = headingOf(part);
    lines.push_back({coordinate("x", u"x"_s), pivot.x,
                     [=](Part& moved, double x) {
                         shift(moved, {x - pivot.x, 0});
                     },
                     true});
    lines.push_back({coordinate("y", u"y"_s), pivot.y,
                     [=](Part& moved, double y) {
                         shift(moved, {0, y - pivot.y});
                     },
                     true});
    if (!part.isRound())
        lines.push_back(
            {slider("angle", tr("Angle"), -360, 360, 1, 0, u"°"_s), heading,
             [=](Part& turned, double angle) { turn(turned, pivot, angle - heading); }});
    if (part.isSegment()) {
        const double length = distance(part.points[0], part.points[1]);
        lines.push_back({coordinate("length", tr("Length"), minSize), length,
                         [=](Part& stretched, double wanted) {
                             for (Vec2& point : stretched.points)
                                 point = mix(pivot, point, wanted / length);
                         },
                         true});
    }
}

void addCorner(const Part& part, int corner, Lines& lines) {
    const auto count = static_cast<double>(part.points.size());
    lines.push_back(
        {slider("corner", tr("Corner"), 1, count, 1, 1), corner + 1.0, [](Part&, double) {}});
    lines.push_back({coordinate("cornerX", tr("Its x")), part.points[corner].x,
                     [=](Part& moved, double x) { moved.points[corner].x = x; }, true});
    lines.push_back({coordinate("cornerY", tr("Its y")), part.points[corner].y,
                     [=](Part& moved, double y) { moved.points[corner].y = y; }, true});
    if (part.kind == Kind::Glass)
        lines.push_back({slider("bulge", tr("Next side's bulge"), -1000, 1000, 0.01, 0),
                         part.bulges.empty() ? 0 : part.bulges[corner],
                         [=](Part& bent, double bulge) {
                             bent.bulges.resize(bent.points.size());
                             bent.bulges[corner] = bulge;
                         }});
}

/// A mirror is bent by its focal length, about its middle. The sign says which side is hollow.
Property<Part> mirrorFocus(const Part& mirror) {
    return {coordinate("focalLength", tr("Focal length")),
            std::copysign(focalLengthOf(mirror).value_or(0), mirror[Field::Bulge]),
            [](Part& bent, double focal) {
                const Vec2 pivot = pivotOf(bent);
                const double ratio =
                    focal == 0 ? 0 : distance(bent.points[0], bent.points[1]) / (4 * focal);
                const double sine = std::clamp(ratio, -1.0, 1.0);
                bent[Field::Bulge] =
                    bent[Field::Curve] == 0 ? sine / (1 + std::sqrt(1 - sine * sine)) : ratio / 2;
                shift(bent, pivot - pivotOf(bent));
            },
            true};
}

Property<Part> oneWavelength(const Part& part) {
    return {part.isSource() ? choice("colour", tr("Colour"), {tr("White"), tr("One")})
                            : choice("colour", tr("Acts on"), {tr("All"), tr("A band")}),
            part[Field::Wavelength] > 0 ? 1.0 : 0.0, [](Part& changed, double one) {
                changed[Field::Wavelength] = one != 0 ? 532 : 0;
                if (changed.kind == Kind::Laser)
                    changed[Field::LaserRays] =
                        one != 0 && changed[Field::Waist] == 0 ? 1 : usualWhiteRays;
            }};
}

bool applies(Field field, const Part& part) {
    switch (field) {
    case Field::Wavelength: return part[field] > 0;
    case Field::Bandwidth:
    case Field::Invert: return part.has(Field::BandCentre) || part[Field::Wavelength] > 0;
    case Field::Index:
    case Field::Dispersion:
    case Field::Absorption: return part.whole(Field::Material) == ownMaterial();
    case Field::Directions:
    case Field::Lambertian: return part[Field::BeamSpread] > 0;
    case Field::Curve: return part[Field::Bulge] != 0;
    default: return field != Field::Bulge;
    }
}

/// Sets a field, and any other without which it would seem to do nothing.
void setField(Part& part, Field field, double value) {
    if (field == Field::Material && value == ownMaterial()) {
        const Material before = materialOf(part);
        constexpr double spread = 1 / (0.4861 * 0.4861) - 1 / (0.6563 * 0.6563);
        part[Field::Index] = std::round(1e4 * before.indexAt(sodiumD)) / 1e4;
        part[Field::Dispersion] =
            std::round(1e5 * (before.indexAt(486.1) - before.indexAt(656.3)) / spread) / 1e5;
    }
    if (field == Field::BeamSpread && (value == 0 || part[Field::Directions] == 1))
        part[Field::Directions] = value == 0 ? 1 : 5;
    if (field == Field::Waist && value > 0 && part[Field::LaserRays] == 1)
        part[Field::LaserRays] = usualWhiteRays;
    part[field] = value;
    if (field != Field::Thickness)
        keepLensWhole(part);
}

} // namespace

Lines propertiesOf(const Part& part, int corner) {
    Lines lines;
    addPlace(part, lines);
    for (const Field field : part.fields()) {
        if (field == Field::Wavelength)
            lines.push_back(oneWavelength(part));
        if (field == Field::Bulge)
            lines.push_back(mirrorFocus(part));
        if (applies(field, part))
            lines.push_back(
                {specOf(field).parameter, part[field],
                 [field](Part& changed, double value) { setField(changed, field, value); },
                 specOf(field).isLength});
    }
    if (!part.points.empty() && !part.isSegment())
        addCorner(part, std::clamp(corner, 0, static_cast<int>(part.points.size()) - 1), lines);
    return lines;
}

std::vector<Property<Document>> propertiesOf(const Document& document) {
    Parameter brightness =
        slider("brightness", tr("Brightness"), dimmest, brightest, 0.1, 1, u"×"_s);
    Parameter faintest = slider("minPower", tr("Cut off below"), 0, 100, 0.001, 0, u"%"_s);
    brightness.logarithmic = faintest.logarithmic = true;
    std::vector<Property<Document>> lines{
        {brightness, document.display.brightness,
         [](Document& scene, double value) { scene.display.brightness = value; }},
        {slider("maxDepth", tr("Most bounces"), 0, maxDepth, 1, 0),
         static_cast<double>(document.limits.maxDepth),
         [](Document& scene, double value) { scene.limits.maxDepth = static_cast<int>(value); }},
        {faintest, 100 * document.limits.minPower,
         [](Document& scene, double value) { scene.limits.minPower = value / 100; }},
        {toggle("tracked", tr("Track polarisation"), true),
         document.polarisation == PolarisationModel::Tracked ? 1.0 : 0.0,
         [](Document& scene, double on) {
             scene.polarisation = static_cast<PolarisationModel>(on != 0);
         }},
        {choice("overlap", tr("Overlapping glass"),
                {tr("The later fills it"), tr("Indices multiply")}),
         document.overlap == Overlap::Multiply ? 1.0 : 0.0,
         [](Document& scene, double which) { scene.overlap = static_cast<Overlap>(which != 0); }},
    };
    if (document.bounds)
        lines.push_back({toggle("bounded", tr("Bounded"), true), 1, [](Document& scene, double on) {
                             if (on == 0)
                                 scene.bounds.reset();
                         }});
    return lines;
}

QStringList factsAbout(const Part& part) {
    QStringList facts;
    if (part.isGlass()) {
        const double index = materialOf(part).indexAt(sodiumD);
        facts.append(tr("Index %1 at 589 nm").arg(number(index, 4)));
        if (const auto critical = criticalAngle(index, 1))
            facts.append(tr("Critical angle %1 in air").arg(inDegrees(*critical)));
    }
    if (const auto focal = focalLengthOf(part); focal && part.kind == Kind::Lens)
        facts.append(tr("Focal length %1 in air").arg(tidyNumber(*focal, 4)));
    if (part.kind == Kind::Lens)
        facts.append(tr("A positive radius is convex, and 0 is flat"));
    if (part.kind == Kind::Glass && !part.isRound())
        facts.append(tr("Double-click a side's handle to add a corner, or a corner to remove it"));
    if (part.has(Field::Bulge) && part[Field::Bulge] == 0)
        facts.append(tr("A focal length of 0 means flat"));
    return facts;
}

QString tidyNumber(double value, int figures) {
    const int wholeDigits = std::abs(value) < 1e-9
                                ? figures
                                : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    int decimals = std::max(0, figures - wholeDigits);
    for (auto digits = std::llround(value * std::pow(10, decimals));
         decimals > 0 && digits % 10 == 0; digits /= 10)
        --decimals;
    return number(value, decimals);
}

} // namespace fanlight::lab
