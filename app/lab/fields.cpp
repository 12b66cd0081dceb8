#include "app/lab/fields.h"

#include "chapters/figure/words.h"
#include "optics/material.h"

#include <QCoreApplication>

namespace fanlight::lab {
namespace {

using namespace chapters;

FieldSpec amount(const char* key, const QString& label, double min, double max, double step,
                 double initial, const QString& unit = {}) {
    return {slider(key, label, min, max, step, initial, unit)};
}

FieldSpec length(const char* key, const QString& label, double min, double initial) {
    return {slider(key, label, min, maxCoordinate, 0.01, initial), {}, true};
}

FieldSpec oneOf(const char* key, const QString& label, const char* words,
                const QStringList& names) {
    return {choice(key, label, names), QString::fromLatin1(words).split(u' ')};
}

FieldSpec materials() {
    FieldSpec spec{
        choice("material", tr("Material"),
               {tr("Water"), tr("Fused silica"), tr("Acrylic"), tr("Crown, N-BK7"), tr("Flint, F2"),
                tr("Dense flint, N-SF11"), tr("Diamond"), tr("Your own")},
               3)};
    for (const optics::NamedMaterial& known : optics::realMaterials())
        spec.words.append(QString::fromStdString(std::string(known.name)));
    return spec;
}

FieldSpec described(Field field) {
    const QString degrees = u"°"_s;
    const QString nm = u"nm"_s;
    switch (field) {
    case Field::Power: return amount("power", tr("Power"), 0, 1e6, 0.1, 1);
    case Field::Wavelength:
        return amount("wavelength", tr("Wavelength"), shortestWavelength, longestWavelength, 1, 0,
                      nm);
    case Field::LaserRays: return amount("rays", tr("Rays"), 1, maxRays, 1, 96);
    case Field::Waist: return length("waist", tr("Half-width"), 0, 0);
    case Field::Polarisation:
        return oneOf("polarisation", tr("Polarisation"), "none s p", {tr("None"), u"s"_s, u"p"_s});
    case Field::Rays: return amount("rays", tr("Rays"), 1, maxRays, 1, 24);
    case Field::Spread: return amount("spread", tr("Spread"), 0, 720, 1, 30, degrees);
    case Field::BeamSpread: return amount("spread", tr("Spread"), 0, 720, 1, 0, degrees);
    case Field::Directions: return amount("directions", tr("Directions"), 1, maxRays, 1, 1);
    case Field::Lambertian: return {toggle("lambertian", tr("Lambertian"), false)};
    case Field::Width: return length("width", tr("Width"), minSize, 1);
    case Field::Height: return length("height", tr("Height"), minSize, 1);
    case Field::Radius: return length("radius", tr("Radius"), minSize, 1);
    case Field::Side: return length("side", tr("Side"), minSize, 1);
    case Field::Apex: return amount("apex", tr("Apex"), 1, 179, 1, 60, degrees);
    case Field::Diameter: return length("diameter", tr("Diameter"), minSize, 1);
    case Field::Thickness: return length("thickness", tr("Thickness"), minSize, 0.2);
    case Field::Front: return length("frontRadius", tr("Front radius"), -maxCoordinate, 0);
    case Field::Back: return length("backRadius", tr("Back radius"), -maxCoordinate, 0);
    case Field::Material: return materials();
    case Field::Index: return amount("n", tr("Index"), minIndex, 100, 0.01, 1.5);
    case Field::Dispersion:
        return amount("dispersion", tr("Dispersion"), -10, 10, 0.001, 0, u"µm²"_s);
    case Field::Absorption: return amount("absorption", tr("Absorption"), 0, 1e6, 0.01, 0);
    case Field::Reflects: return {toggle("reflects", tr("Partial reflection"), true)};
    case Field::Reflectance: return amount("reflectance", tr("Reflectance"), 0, 1, 0.01, 1);
    case Field::Transmittance: return amount("transmittance", tr("Passes"), 0, 1, 0.01, 0.5);
    case Field::Bulge: return amount("bulge", tr("Bulge"), -1000, 1000, 0.01, 0);
    case Field::Curve:
        return oneOf("curve", tr("Curve"), "circle parabola", {tr("Circle"), tr("Parabola")});
    case Field::BandCentre:
        return amount("wavelength", tr("Wavelength"), shortestWavelength, longestWavelength, 1, 540,
                      nm);
    case Field::Bandwidth: return amount("bandwidth", tr("Either side"), 0, 1000, 1, 30, nm);
    case Field::Invert: return {toggle("invert", tr("All but this band"), false)};
    case Field::Axis: return oneOf("passes", tr("Passes"), "s p", {u"s"_s, u"p"_s});
    case Field::FocalLength: return length("focalLength", tr("Focal length"), -maxCoordinate, 1);
    case Field::Gap: return length("gap", tr("Gap"), 0, 0.2);
    case Field::Offset: return length("offset", tr("Gap's offset"), -maxCoordinate, 0);
    case Field::BinSize: return length("binSize", tr("Bin size"), minSize, 0.05);
    case Field::Counts:
        return oneOf("counts", tr("Counts"), "both forward net",
                     {tr("Both"), tr("One way"), tr("Net")});
    case Field::Arm: return amount("arm", tr("Arm"), -360, 360, 1, 45, degrees);
    case Field::TextSize: return length("size", tr("Size"), minSize, 0.25);
    case Field::Align:
        return oneOf("align", tr("Align"), "left centre right",
                     {tr("Left"), tr("Centre"), tr("Right")});
    default:
        return oneOf("heads", tr("Heads"), "none end both", {tr("None"), tr("End"), tr("Both")});
    }
}

} // namespace

QString tr(const char* text) {
    return QCoreApplication::translate("fanlight::lab", text);
}

const FieldSpec& specOf(Field field) {
    static const std::vector<FieldSpec> all = [] {
        std::vector<FieldSpec> specs(static_cast<std::size_t>(Field::Count));
        for (std::size_t i = 0; i < specs.size(); ++i)
            specs[i] = described(static_cast<Field>(i));
        return specs;
    }();
    return all[static_cast<std::size_t>(field)];
}

int ownMaterial() {
    return static_cast<int>(optics::realMaterials().size());
}

} // namespace fanlight::lab
