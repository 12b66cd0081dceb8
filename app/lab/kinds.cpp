#include "app/lab/part.h"

namespace fanlight::lab {
namespace {

using namespace Qt::StringLiterals;
using enum Field;

std::vector<Field> shining(std::vector<Field> fields) {
    fields.insert(fields.begin(), {Wavelength, Power, Polarisation});
    return fields;
}

std::vector<Field> glassy(std::vector<Field> fields) {
    fields.insert(fields.end(), {Material, Index, Dispersion, Absorption, Reflects});
    return fields;
}

} // namespace

const KindSpec& specOf(Kind kind) {
    // In the order of Kind.
    static const std::vector<KindSpec> all{
        {u"laser"_s, tr("Laser"), Form::Placed, shining({Waist, LaserRays})},
        {u"beam"_s, tr("Parallel beam"), Form::Placed,
         shining({Width, Rays, BeamSpread, Directions, Lambertian})},
        {u"point"_s, tr("Point source"), Form::Placed, shining({Rays})},
        {u"cone"_s, tr("Cone"), Form::Placed, shining({Spread, Rays})},
        {u"glass"_s, tr("Glass"), Form::Region, glassy({})},
        {u"prism"_s, tr("Prism"), Form::Placed, glassy({Side, Apex})},
        {u"slab"_s, tr("Slab"), Form::Placed, glassy({Width, Height})},
        {u"half-disc"_s, tr("Half-disc"), Form::Placed, glassy({Radius})},
        {u"lens"_s, tr("Lens"), Form::Placed, glassy({Diameter, Thickness, Front, Back})},
        {u"half-plane"_s, tr("Endless surface"), Form::Placed, glassy({})},
        {u"mirror"_s, tr("Mirror"), Form::Segment, {Curve, Bulge, Reflectance}},
        {u"dichroic"_s,
         tr("Dichroic mirror"),
         Form::Segment,
         {Curve, Bulge, BandCentre, Bandwidth, Invert}},
        {u"splitter"_s,
         tr("Splitter"),
         Form::Segment,
         {Transmittance, Wavelength, Bandwidth, Invert}},
        {u"filter"_s, tr("Colour filter"), Form::Any, {BandCentre, Bandwidth, Invert}},
        {u"polariser"_s, tr("Polariser"), Form::Segment, {Axis}},
        {u"ideal-lens"_s, tr("Ideal lens"), Form::Segment, {FocalLength}},
        {u"ideal-mirror"_s,
         tr("Ideal mirror"),
         Form::Segment,
         {FocalLength, Wavelength, Bandwidth, Invert}},
        {u"absorber"_s, tr("Absorber"), Form::Any, {}},
        {u"aperture"_s, tr("Aperture"), Form::Placed, {Width, Gap, Offset}},
        {u"detector"_s, tr("Detector"), Form::Segment, {BinSize, Counts}},
        {u"ruler"_s, tr("Ruler"), Form::Segment, {}},
        {u"protractor"_s, tr("Protractor"), Form::Placed, {Radius, Arm}},
        {u"label"_s, tr("Label"), Form::Placed, {TextSize, Align}},
        {u"sketch"_s, tr("Line"), Form::Stroke, {Heads}},
    };
    return all[static_cast<std::size_t>(kind)];
}

} // namespace fanlight::lab
