#include "app/lab/from_picture.h"

#include "app/lab/bench_drawing.h"
#include "optics/curve.h"

namespace fanlight::lab {
namespace {

using namespace optics;

Part shaped(Kind kind, const Shape& shape) {
    Part part(kind);
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        part.at = circle->centre;
        part[Field::Radius] = circle->radius;
    } else if (const auto* outline = std::get_if<Outline>(&shape)) {
        part.points = outline->points();
        part.bulges = outline->bulges();
    } else {
        part.points = outlineOf(shape).points;
    }
    return part;
}

Part partOf(const Glass& glass) {
    Part part = shaped(Kind::Glass, glass.shape);
    const auto real = std::ranges::find(realMaterials(), glass.material, &NamedMaterial::material);
    part[Field::Material] = static_cast<double>(real - realMaterials().begin());
    if (const auto* cauchy = std::get_if<Cauchy>(&glass.material.dispersion)) {
        part[Field::Index] = cauchy->a;
        part[Field::Dispersion] = cauchy->b;
        part[Field::Absorption] = glass.material.absorption;
    }
    part[Field::Reflects] = glass.reflects ? 1 : 0;
    return part;
}

Part partOf(const Laser& laser) {
    Part part(Kind::Laser);
    part.at = laser.at;
    part.angle = degrees(laser.angle);
    part[Field::Power] = laser.power;
    part[Field::Wavelength] = laser.wavelength.value_or(0);
    part[Field::LaserRays] = laser.rays;
    part[Field::Waist] = laser.waist;
    part[Field::Polarisation] = static_cast<int>(laser.polarisation);
    return part;
}

Part partOf(const Lamp& lamp) {
    Part part = partOf(Laser{lamp.at, lamp.angle, lamp.power, lamp.wavelength, usualWhiteRays, 0,
                             lamp.polarisation});
    if (lamp.width > 0) {
        part.kind = Kind::Beam;
        part[Field::Width] = lamp.width;
        part[Field::Rays] = lamp.places;
        part[Field::BeamSpread] = degrees(lamp.spread);
        part[Field::Directions] = lamp.directions;
    } else {
        part.kind = Kind::Cone;
        part[Field::Spread] = degrees(lamp.spread);
        part[Field::Rays] = lamp.directions;
    }
    return part;
}

/// A mirror part is one segment, so a shiny rock becomes one for each of its sides.
void addMirror(const Mirror& mirror, std::vector<Part>& parts) {
    for (const Curve& curve : curvesOf(mirror.shape)) {
        Part part = shaped(Kind::Mirror, Line{curve.from, curve.to});
        part[Field::Bulge] =
            curve.isStraight() ? 0 : arcThrough(curve.from, curve.middle(), curve.to).bulge;
        part[Field::Reflectance] = mirror.reflectance;
        parts.push_back(part);
    }
}

} // namespace

Document documentOf(const Picture& picture) {
    const Scene& scene = picture.scene;
    Document document{.limits = scene.limits,
                      .polarisation = scene.polarisation,
                      .view = picture.view.grown(0.1 * picture.view.size().y),
                      .display = {.brightness = picture.look.exposure / benchExposure}};
    document.limits.maxDistance = Limits{}.maxDistance;
    document.limits.maxSegments = Limits{}.maxSegments;
    if (scene.bounds.edge != Edge::Open)
        document.bounds = scene.bounds;
    std::vector<Part>& parts = document.parts;
    for (const Laser& laser : scene.lasers)
        parts.push_back(partOf(laser));
    for (const Lamp& lamp : scene.lamps)
        parts.push_back(partOf(lamp));
    for (const Body& body : scene.bodies) {
        if (const auto* glass = std::get_if<Glass>(&body))
            parts.push_back(partOf(*glass));
        else if (const auto* mirror = std::get_if<Mirror>(&body))
            addMirror(*mirror, parts);
        else
            parts.push_back(shaped(Kind::Absorber, shapeOf(body)));
    }
    for (const Disc& hull : picture.hulls)
        parts.push_back(shaped(Kind::Absorber, hull.circle));
    return document;
}

} // namespace fanlight::lab
