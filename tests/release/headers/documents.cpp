// The types from app/lab that the released headers take and return.
#include "app/files/part_json.h"
#include "app/files/scene_file.h"
#include "tests/release/headers/usage.h"

namespace released_documents {

using namespace released;
using namespace fanlight;
using namespace fanlight::lab;

void useDocuments() {
    hasValues({Field::Power,        Field::Wavelength,    Field::LaserRays,  Field::Waist,
               Field::Polarisation, Field::Rays,          Field::Spread,     Field::BeamSpread,
               Field::Directions,   Field::Lambertian,    Field::Width,      Field::Height,
               Field::Radius,       Field::Side,          Field::Apex,       Field::Diameter,
               Field::Thickness,    Field::Front,         Field::Back,       Field::Material,
               Field::Index,        Field::Dispersion,    Field::Absorption, Field::Reflects,
               Field::Reflectance,  Field::Transmittance, Field::Bulge,      Field::Curve,
               Field::BandCentre,   Field::Bandwidth,     Field::Invert,     Field::Axis,
               Field::FocalLength,  Field::Gap,           Field::Offset,     Field::BinSize,
               Field::Counts,       Field::Arm,           Field::TextSize,   Field::Align,
               Field::Heads,        Field::Count});
    hasValues({Kind::Laser,     Kind::Beam,        Kind::Point,    Kind::Cone,     Kind::Glass,
               Kind::Prism,     Kind::Slab,        Kind::HalfDisc, Kind::Lens,     Kind::HalfPlane,
               Kind::Mirror,    Kind::Dichroic,    Kind::Splitter, Kind::Filter,   Kind::Polariser,
               Kind::IdealLens, Kind::IdealMirror, Kind::Absorber, Kind::Aperture, Kind::Detector,
               Kind::Ruler,     Kind::Protractor,  Kind::Label,    Kind::Sketch,   Kind::Count});
    gives<Part>(Part(some<Kind>()));
    gives<Part>(Part());
    gives<double>(some<Part&>()[some<Field>()]);
    gives<double>(some<const Part&>()[some<Field>()]);
    gives<int>(some<const Part&>().whole(some<Field>()));
    gives<std::vector<Field>>(some<const Part&>().fields());
    gives<bool>(some<const Part&>().has(some<Field>()));
    gives<bool>(some<const Part&>().isSource());
    gives<bool>(some<const Part&>().isGlass());
    gives<bool>(some<const Part&>().isRound());
    gives<bool>(some<const Part&>().isSegment());
    gives<optics::Vec2>(some<const Part&>().toWorld(some<optics::Vec2>()));
    gives<optics::Vec2>(some<const Part&>().toLocal(some<optics::Vec2>()));
    gives<bool>(some<Part>() == some<const Part&>());
    gives<Kind>(some<Part&>().kind);
    gives<optics::Vec2>(some<Part&>().at);
    gives<double>(some<Part&>().angle);
    gives<std::vector<Vec2>>(some<Part&>().points);
    gives<std::vector<double>>(some<Part&>().bulges);
    gives<QString>(some<Part&>().id);
    gives<QString>(some<Part&>().text);
    gives<std::array<double, static_cast<std::size_t>(Field::Count)>>(some<Part&>().numbers);
    gives<bool>(some<Display>() == some<const Display&>());
    Aggregate<Display, bool, bool, bool, bool, double>::names([](auto& it) {
        return std::tie(it.diagram, it.arrows, it.normals, it.extended, it.brightness);
    });
    gives<bool>(some<Document>() == some<const Document&>());
    Aggregate<Document, QString, QString, std::optional<optics::Bounds>, optics::Limits,
              optics::PolarisationModel, optics::Overlap, std::optional<Box>, Display,
              std::vector<Part>>::names([](auto& it) {
        return std::tie(it.title, it.note, it.bounds, it.limits, it.polarisation, it.overlap,
                        it.view, it.display, it.parts);
    });
}

} // namespace released_documents
