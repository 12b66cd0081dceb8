#include "app/lab/optical_form.h"

#include "app/lab/open_space.h"
#include "optics/colour.h"

namespace fanlight::lab {
namespace {

using namespace optics;

std::vector<Vec2> inWorld(const Part& part, std::vector<Vec2> points) {
    for (Vec2& point : points)
        point = part.toWorld(point);
    return points;
}

Shape shapeOfPoints(const Part& part) {
    if (!part.bulges.empty())
        return Outline{part.points, part.bulges};
    if (!part.isSegment())
        return Polygon{part.points};
    const Arc span{part.points[0], part.points[1], part[Field::Bulge]};
    if (span.bulge == 0)
        return Line{span.from, span.to};
    return part[Field::Curve] == 0 ? Shape(span) : Parabola{span};
}

Outline lensOutline(const Part& lens) {
    const double half = lens[Field::Diameter] / 2;
    const double frontSag = sagOf(lens, Field::Front);
    const double backSag = sagOf(lens, Field::Back);
    const double front = frontSag - lens[Field::Thickness] / 2;
    const double back = lens[Field::Thickness] / 2 - backSag;
    return {inWorld(lens, {{front, half}, {front, -half}, {back, -half}, {back, half}}),
            {frontSag / half, 0, backSag / half, 0}};
}

Band bandOf(const Part& part) {
    const double centre = part[part.has(Field::BandCentre) ? Field::BandCentre : Field::Wavelength];
    if (centre == 0)
        return {};
    return {centre - part[Field::Bandwidth], centre + part[Field::Bandwidth],
            part[Field::Invert] != 0};
}

Coating coatingOf(const Part& part) {
    Band band = bandOf(part);
    const double passed = part[Field::Transmittance];
    switch (part.kind) {
    case Kind::Dichroic: return {1, 0, 0, band};
    case Kind::Splitter: return {1 - passed, passed, passed, band};
    case Kind::Filter: band.inverted = !band.inverted; return {0, 0, 0, band};
    case Kind::Polariser: return {0, 1 - part[Field::Axis], part[Field::Axis]};
    case Kind::IdealLens: return {.convergence = 1 / part[Field::FocalLength]};
    default: return {1, 0, 0, band, 1 / part[Field::FocalLength]};
    }
}

Laser laserOf(const Part& part) {
    const Lamp lamp = lampOf(part);
    return {lamp.at,
            lamp.angle,
            lamp.power,
            lamp.wavelength,
            part.whole(Field::LaserRays),
            part[Field::Waist],
            lamp.polarisation};
}

void add(const Part& part, Scene& scene) {
    if (part.kind == Kind::Laser) {
        scene.lasers.push_back(laserOf(part));
    } else if (part.isSource()) {
        scene.lamps.push_back(lampOf(part));
    } else if (part.isGlass()) {
        scene.bodies.emplace_back(
            Glass{shapeOf(part, scene.bounds.box), materialOf(part), part[Field::Reflects] != 0});
    } else if (part.kind == Kind::Mirror) {
        scene.bodies.emplace_back(Mirror{shapeOf(part), part[Field::Reflectance]});
    } else if (part.kind == Kind::Absorber) {
        scene.bodies.emplace_back(Absorber{shapeOf(part), part.id.toStdString()});
    } else if (part.kind == Kind::Aperture) {
        for (const Line& blade : bladesOf(part))
            scene.bodies.emplace_back(Absorber{blade, part.id.toStdString()});
    } else if (part.kind < Kind::Absorber) {
        scene.bodies.emplace_back(Film{shapeOf(part), coatingOf(part)});
    }
}

} // namespace

Shape shapeOf(const Part& part, const Box& within) {
    if (!part.points.empty())
        return shapeOfPoints(part);
    const double radius = part[Field::Radius];
    const Vec2 half{part[Field::Width] / 2, part[Field::Height] / 2};
    switch (part.kind) {
    case Kind::Prism: {
        const Vec2 slope = directionAt(radians(part[Field::Apex]) / 2) * part[Field::Side];
        return Polygon{inWorld(
            part, {{-slope.y, -slope.x / 3}, {slope.y, -slope.x / 3}, {0, 2 * slope.x / 3}})};
    }
    case Kind::Slab: return Polygon{inWorld(part, outlineOf(Box{-half, half}).points)};
    case Kind::HalfDisc: return Outline{inWorld(part, {{0, radius}, {0, -radius}}), {0, 1}};
    case Kind::Lens: return lensOutline(part);
    case Kind::HalfPlane: {
        const double middle = part.toLocal(within.centre()).x;
        const double reach = length(within.size()) + std::abs(part.toLocal(within.centre()).y);
        return Polygon{
            inWorld(part, outlineOf(Box{{middle - reach, -reach}, {middle + reach, 0}}).points)};
    }
    case Kind::Beam:
    case Kind::Aperture: return Line{part.toWorld({0, -half.x}), part.toWorld({0, half.x})};
    default: return Circle{part.at, part.isRound() || part.has(Field::Radius) ? radius : 0};
    }
}

Material materialOf(const Part& glass) {
    if (glass.whole(Field::Material) != ownMaterial())
        return realMaterials()[glass.whole(Field::Material)].material;
    return {Cauchy{glass[Field::Index], glass[Field::Dispersion]}, glass[Field::Absorption]};
}

Detector detectorOf(const Part& detector) {
    return {{detector.points[0], detector.points[1]},
            detector[Field::BinSize],
            static_cast<Counting>(detector.whole(Field::Counts))};
}

Lamp lampOf(const Part& source) {
    Lamp lamp{.at = source.at,
              .angle = radians(source.angle),
              .power = source[Field::Power],
              .polarisation = static_cast<Polarisation>(source.whole(Field::Polarisation))};
    if (source[Field::Wavelength] > 0)
        lamp.wavelength = source[Field::Wavelength];
    if (source.kind == Kind::Beam) {
        lamp.width = source[Field::Width];
        lamp.places = source.whole(Field::Rays);
        lamp.spread = radians(source[Field::BeamSpread]);
        lamp.directions = source.whole(Field::Directions);
        lamp.lambertian = source[Field::Lambertian] != 0;
    } else if (source.kind != Kind::Laser) {
        lamp.directions = source.whole(Field::Rays);
        lamp.spread = source.kind == Kind::Cone ? radians(source[Field::Spread]) : 2 * pi;
        // A point source's first ray leaves along its angle.
        if (source.kind == Kind::Point)
            lamp.angle += pi - pi / lamp.directions;
    }
    return lamp;
}

std::array<Line, 2> bladesOf(const Part& aperture) {
    const auto blade = [&](double side) {
        return Line{
            aperture.toWorld({0, side * aperture[Field::Width] / 2}),
            aperture.toWorld({0, aperture[Field::Offset] + side * aperture[Field::Gap] / 2})};
    };
    return {blade(-1), blade(1)};
}

double sagOf(const Part& lens, Field face) {
    const double radius = lens[face];
    const double half = lens[Field::Diameter] / 2;
    if (radius == 0)
        return 0;
    return half * half /
           (radius +
            std::copysign(std::sqrt(std::max(0.0, radius * radius - half * half)), radius));
}

std::optional<double> focalLengthOf(const Part& part) {
    if (part.has(Field::FocalLength))
        return part[Field::FocalLength];
    if (const double bulge = std::abs(part[Field::Bulge]); bulge > 0)
        return distance(part.points[0], part.points[1]) / (8 * bulge) *
               (part[Field::Curve] == 0 ? 1 + bulge * bulge : 1);
    if (part.kind != Kind::Lens)
        return std::nullopt;
    // Gullstrand's equation, from the powers of the two faces.
    const double n = materialOf(part).indexAt(sodiumD);
    const auto powerOf = [&](Field face) { return part[face] == 0 ? 0 : (n - 1) / part[face]; };
    const double power = powerOf(Field::Front) + powerOf(Field::Back) -
                         powerOf(Field::Front) * powerOf(Field::Back) * part[Field::Thickness] / n;
    return power == 0 ? std::nullopt : std::optional(1 / power);
}

std::vector<Vec2> fociOf(const Part& part) {
    const std::optional<double> focal = focalLengthOf(part);
    if (!focal)
        return {};
    if (part.kind == Kind::Lens) {
        const double n = materialOf(part).indexAt(sodiumD);
        const double thickness = part[Field::Thickness];
        const auto beyond = [&](Field farFace) {
            return thickness / 2 +
                   *focal *
                       (part[farFace] == 0 ? 1 : 1 - (n - 1) * thickness / (n * part[farFace]));
        };
        return {part.toWorld({beyond(Field::Front), 0}), part.toWorld({-beyond(Field::Back), 0})};
    }
    const Vec2 reach = leftOf(unit(part.points[1] - part.points[0])) * *focal;
    if (part.has(Field::FocalLength))
        return {pivotOf(part) - reach, pivotOf(part) + reach};
    return {pivotOf(part) + (part[Field::Bulge] > 0 ? reach : -reach)};
}

Box extentOf(const Document& document) {
    if (document.parts.empty())
        return {};
    Box extent{pivotOf(document.parts[0]), pivotOf(document.parts[0])};
    for (const Part& part : document.parts) {
        const Box own = part.kind == Kind::HalfPlane ? Box{part.at, part.at}
                        : part.kind == Kind::Laser ? Box{part.at, part.at}.grown(part[Field::Waist])
                                                   : boxAround(shapeOf(part));
        extent = extent.including(own.min).including(own.max);
    }
    return extent;
}

Box framingOf(const Document& document) {
    if (document.view)
        return *document.view;
    if (document.bounds)
        return document.bounds->box;
    const Box extent = extentOf(document);
    const double size = length(extent.size());
    return extent.grown(size > 0 ? 0.12 * size : 5);
}

Scene sceneOf(const Document& document, const std::optional<Box>& seen) {
    Scene scene{.limits = document.limits,
                .polarisation = document.polarisation,
                .overlap = document.overlap};
    scene.bounds = document.bounds ? *document.bounds : Bounds{openSpaceOf(document, seen)};
    for (const Part& part : document.parts)
        add(part, scene);
    return scene;
}

} // namespace fanlight::lab
