#include "optics/angles.h"
#include "optics/boxes.h"
#include "optics/colour.h"
#include "optics/crystal.h"
#include "optics/curve.h"
#include "optics/detector.h"
#include "optics/dwell.h"
#include "optics/fibre.h"
#include "optics/hash.h"
#include "optics/material.h"
#include "optics/rainbow.h"
#include "optics/random.h"
#include "optics/refraction.h"
#include "optics/sampling.h"
#include "optics/scalar_laws.h"
#include "optics/scene.h"
#include "optics/shapes.h"
#include "optics/sight.h"
#include "optics/vec2.h"
#include "tests/release/headers/usage.h"

namespace released_optics {

using namespace released;
using namespace fanlight;
using namespace fanlight::optics;

void useAngles() {
    gives<double>(some<Radians>());
    gives<double>(optics::pi);
    gives<Radians>(optics::radians(some<double>()));
    gives<double>(optics::degrees(some<Radians>()));
    gives<Vec2>(optics::directionAt(some<Radians>()));
    gives<Radians>(optics::angleOf(some<Vec2>()));
    gives<Radians>(optics::wrapped(some<Radians>()));
    gives<Radians>(optics::angleWithSine(some<double>()));
}

void useBoxes() {
    gives<BoxIndex>(BoxIndex());
    gives<BoxIndex>(BoxIndex(some<std::span<const Box>>()));
    gives<std::span<const int>>(some<const BoxIndex&>().around(some<Vec2>()));
    optics::forEachOverlap(some<std::span<const Box>>(),
                           [](std::size_t, std::size_t) { return true; });
}

void useColour() {
    gives<double>(optics::bandLow);
    gives<double>(optics::bandHigh);
    gives<double>(optics::sodiumD);
    Aggregate<Xyz, double, double, double>::names(
        [](auto& it) { return std::tie(it.x, it.y, it.z); });
    gives<double>(some<const Rgb&>().largest());
    gives<double>(some<const Rgb&>().smallest());
    gives<bool>(some<Rgb>() == some<const Rgb&>());
    Aggregate<Rgb, double, double, double>::names(
        [](auto& it) { return std::tie(it.r, it.g, it.b); });
    gives<Rgb>(optics::white);
    gives<Rgb>(some<Rgb>() + some<Rgb>());
    gives<Rgb>(some<Rgb>() - some<const Rgb&>());
    gives<Rgb>(some<Rgb>() * some<double>());
    gives<Rgb>(optics::mix(some<Rgb>(), some<Rgb>(), some<double>()));
    gives<Xyz>(optics::observe(some<double>()));
    gives<Rgb>(optics::toRgb(some<Xyz>()));
    gives<Xyz>(optics::toXyz(some<Rgb>()));
    gives<double>(optics::luminance(some<Rgb>()));
    gives<Vec2>(optics::chromaticity(some<Xyz>()));
    gives<Rgb>(optics::clipped(some<Rgb>()));
    gives<Rgb>(optics::withWhiteAdded(some<Rgb>()));
    gives<Rgb>(optics::withWhiteAtSameLuminance(some<Rgb>()));
    gives<Rgb>(optics::displayColour(some<double>()));
    gives<Rgb>(optics::whiteBetween(some<double>(), some<double>()));
    gives<double>(optics::encodeSrgb(some<double>()));
    gives<double>(optics::decodeSrgb(some<double>()));
}

void useCrystal() {
    gives<Cauchy>(optics::weakestCrystal);
    gives<Cauchy>(optics::strongestCrystal);
    gives<double>(optics::crystalAbsorption);
    gives<Polygon>(optics::randomCrystalOutline(some<Random&>(), some<Vec2>(), some<double>()));
    gives<Material>(optics::randomCrystalMaterial(some<Random&>()));
}

void useCurve() {
    gives<bool>(some<const Curve&>().isStraight());
    gives<bool>(some<const Curve&>().isParabola());
    gives<bool>(some<const Curve&>().isArc());
    gives<Curve>(some<const Curve&>().between(some<Vec2>(), some<Vec2>()));
    gives<Vec2>(some<const Curve&>().middle());
    gives<double>(some<const Curve&>().bulge());
    gives<Box>(some<const Curve&>().box());
    gives<Vec2>(some<const Curve&>().normalAt(some<Vec2>()));
    gives<double>(some<const Curve&>().progressAt(some<Vec2>()));
    gives<double>(some<const Curve&>().distanceTo(some<Vec2>()));
    Aggregate<Curve, Vec2, Vec2, Vec2, double, Vec2>::names(
        [](auto& it) { return std::tie(it.from, it.to, it.centre, it.radius, it.axis); });
    gives<std::vector<Curve>>(optics::curvesOf(some<Shape>()));
    gives<bool>(optics::encloses(some<std::span<const Curve>>(), some<Vec2>()));
    optics::findContacts(some<Curve>(), some<Curve>(), some<double>(), some<std::vector<Vec2>&>());
}

void useDetector() {
    hasValues({Counting::Both, Counting::Forward, Counting::Net});
    gives<std::size_t>(some<const Detector&>().binCount());
    Aggregate<Detector, Line, double, Counting>::names(
        [](auto& it) { return std::tie(it.line, it.binSize, it.counting); });
    gives<double>(Detection::shortest);
    gives<double>(Detection::longest);
    gives<double>(Detection::spectralBin);
    Aggregate<Detection, double, std::vector<double>, std::vector<double>>::names(
        [](auto& it) { return std::tie(it.power, it.irradiance, it.spectrum); });
    gives<Detection>(optics::detect(some<Detector>(), some<Geometry>(), some<Trace>()));
}

void useDwell() {
    gives<int>(optics::substepsPerTurn);
    gives<double>(optics::turnMilliseconds);
    gives<double>(optics::substepMilliseconds);
    gives<int>(optics::damageRays);
    gives<double>(optics::beamWaist);
    gives<double>(optics::beamPower);
    gives<double>(optics::muzzleReach);
    gives<double>(optics::hullRadius);
    gives<double>(optics::damageFrom(some<double>(), some<double>()));
    gives<Laser>(optics::shipLaser(some<Vec2>(), some<Radians>(), some<int>()));
    gives<Laser>(optics::shownShipLaser(some<Vec2>(), some<Radians>(), some<int>()));
}

void useFibre() {
    gives<double>(optics::speedOfLight);
    gives<double>(some<const Fibre&>().numericalAperture());
    gives<Radians>(some<const Fibre&>().acceptance());
    gives<double>(some<const Fibre&>().lagAt(some<Radians>()));
    gives<double>(some<const Fibre&>().pulseSpread());
    Aggregate<Fibre, double, double>::names(
        [](auto& it) { return std::tie(it.core, it.cladding); });
}

void useHash() {
    some<Hash&>().add(some<std::uint64_t>());
    some<Hash&>().add(some<int>());
    some<Hash&>().add(some<double>());
    some<Hash&>().add(some<Vec2>());
    gives<std::uint64_t>(some<const Hash&>().value());
}

void useMaterial() {
    gives<bool>(some<Cauchy>() == some<const Cauchy&>());
    Aggregate<Cauchy, double, double>::names([](auto& it) { return std::tie(it.a, it.b); });
    gives<bool>(some<Sellmeier::Term>() == some<const Sellmeier::Term&>());
    Aggregate<Sellmeier::Term, double, double>::names(
        [](auto& it) { return std::tie(it.b, it.c); });
    gives<bool>(some<Sellmeier>() == some<const Sellmeier&>());
    gives<std::array<Sellmeier::Term, 4>>(some<Sellmeier&>().terms);
    gives<double>(some<const Material&>().indexAt(some<double>()));
    gives<double>(some<const Material&>().abbeNumber());
    gives<bool>(some<Material>() == some<const Material&>());
    Aggregate<Material, std::variant<Cauchy, Sellmeier>, double>::names(
        [](auto& it) { return std::tie(it.dispersion, it.absorption); });
    Aggregate<NamedMaterial, std::string_view, Material>::names(
        [](auto& it) { return std::tie(it.name, it.material); });
    gives<std::span<const NamedMaterial>>(optics::realMaterials());
    gives<double>(optics::transmittance(some<double>(), some<double>()));
}

void useRainbow() {
    gives<Radians>(optics::angleFromShadow(some<double>(), some<double>(), some<int>()));
    gives<double>(optics::bowHeight(some<double>(), some<int>()));
    gives<Radians>(optics::bowAngle(some<double>(), some<int>()));
}

void useRandom() {
    gives<Random>(Random(some<std::uint64_t>()));
    gives<std::uint64_t>(some<Random&>().bits());
    gives<double>(some<Random&>().between(some<double>(), some<double>()));
    gives<int>(some<Random&>().whole(some<int>(), some<int>()));
}

void useRefraction() {
    gives<double>(some<const Reflectance&>().unpolarised());
    Aggregate<Reflectance, double, double>::names([](auto& it) { return std::tie(it.s, it.p); });
    gives<std::optional<Radians>>(
        optics::refractedAngle(some<Radians>(), some<double>(), some<double>()));
    gives<Reflectance>(optics::reflectance(some<Radians>(), some<double>(), some<double>()));
    gives<std::optional<Radians>>(optics::criticalAngle(some<double>(), some<double>()));
    gives<Radians>(optics::brewsterAngle(some<double>(), some<double>()));
    Aggregate<PrismPassage, Radians, double>::names(
        [](auto& it) { return std::tie(it.deviation, it.transmitted); });
    gives<std::optional<PrismPassage>>(
        optics::throughPrism(some<Radians>(), some<Radians>(), some<double>()));
    gives<std::optional<Radians>>(optics::minimumDeviation(some<Radians>(), some<double>()));
}

void useSampling() {
    Aggregate<Ray, Vec2, Vec2, double, double>::names(
        [](auto& it) { return std::tie(it.origin, it.direction, it.wavelength, it.weight); });
    Aggregate<Bundle, std::vector<Ray>, double, double, int>::names(
        [](auto& it) { return std::tie(it.rays, it.rayPower, it.pShare, it.housing); });
    gives<double>(optics::sampledWavelength(some<int>(), some<int>(), some<bool>()));
    gives<double>(optics::sampledWavelength(some<int>(), some<int>()));
    gives<double>(optics::waistOffset(some<int>(), some<double>()));
    gives<double>(optics::pShareOf(some<Polarisation>()));
    gives<Bundle>(optics::raysOf(some<Laser>()));
    gives<Bundle>(optics::raysOf(some<Lamp>()));
    gives<Lamp>(optics::thinned(some<Lamp>(), some<int>()));
    gives<double>(optics::vanDerCorput<2>(some<unsigned>()));
}

void useScalarLaws() {
    gives<double>(scalar::refractiveIndex(some<Cauchy>(), some<double>()));
    gives<double>(scalar::refractiveIndex(some<Sellmeier>(), some<double>()));
    gives<double>(scalar::refractiveIndex(some<Material>(), some<double>()));
    gives<double>(scalar::refractedCosine(some<double>(), some<double>()));
    gives<scalar::Reflected<double>>(
        scalar::fresnel(some<double>(), some<double>(), some<double>()));
    gives<double>(scalar::decay(some<double>()));
    gives<double>(scalar::survivingShare(some<double>(), some<double>()));
}

void useScene() {
    gives<double>(optics::wallReflectance);
    gives<int>(optics::usualWhiteRays);
    gives<int>(optics::lampColours);
    hasValues({Edge::Open, Edge::Mirror, Edge::Wrap});
    gives<bool>(some<Bounds>() == some<const Bounds&>());
    Aggregate<Bounds, Box, Edge, double>::names(
        [](auto& it) { return std::tie(it.box, it.edge, it.reflectance); });
    gives<bool>(some<Limits>() == some<const Limits&>());
    Aggregate<Limits, int, double, double, std::size_t>::names([](auto& it) {
        return std::tie(it.maxDepth, it.minPower, it.maxDistance, it.maxSegments);
    });
    hasValues({PolarisationModel::Averaged, PolarisationModel::Tracked});
    hasValues({Polarisation::None, Polarisation::S, Polarisation::P});
    Aggregate<Laser, Vec2, Radians, double, std::optional<double>, int, double, Polarisation, bool,
              int>::names([](auto& it) {
        return std::tie(it.at, it.angle, it.power, it.wavelength, it.rays, it.waist,
                        it.polarisation, it.jitter, it.housing);
    });
    Aggregate<Lamp, Vec2, Radians, double, std::optional<double>, int, double, int, Radians, int,
              bool, Polarisation>::names([](auto& it) {
        return std::tie(it.at, it.angle, it.power, it.wavelength, it.colours, it.width, it.places,
                        it.spread, it.directions, it.lambertian, it.polarisation);
    });
    gives<bool>(some<Glass>() == some<const Glass&>());
    Aggregate<Glass, Shape, Material, bool>::names(
        [](auto& it) { return std::tie(it.shape, it.material, it.reflects); });
    gives<bool>(some<Mirror>() == some<const Mirror&>());
    Aggregate<Mirror, Shape, double>::names(
        [](auto& it) { return std::tie(it.shape, it.reflectance); });
    gives<bool>(some<Absorber>() == some<const Absorber&>());
    Aggregate<Absorber, Shape, std::string>::names(
        [](auto& it) { return std::tie(it.shape, it.id); });
    gives<bool>(some<Band>() == some<const Band&>());
    Aggregate<Band, double, double, bool>::names(
        [](auto& it) { return std::tie(it.low, it.high, it.inverted); });
    gives<bool>(some<Coating>() == some<const Coating&>());
    Aggregate<Coating, double, double, double, Band, double>::names([](auto& it) {
        return std::tie(it.reflectance, it.passS, it.passP, it.band, it.convergence);
    });
    gives<bool>(some<Film>() == some<const Film&>());
    Aggregate<Film, Shape, Coating>::names([](auto& it) { return std::tie(it.shape, it.coating); });
    gives<std::variant<Glass, Mirror, Absorber, Film>>(some<Body>());
    hasValues({Overlap::Later, Overlap::Multiply});
    gives<Shape>(optics::shapeOf(some<Body>()));
    Aggregate<Scene, Bounds, Limits, PolarisationModel, std::vector<Laser>, std::vector<Body>,
              std::vector<Lamp>, Overlap>::names([](auto& it) {
        return std::tie(it.bounds, it.limits, it.polarisation, it.lasers, it.bodies, it.lamps,
                        it.overlap);
    });
}

void useShapes() {
    gives<bool>(some<Line>() == some<const Line&>());
    Aggregate<Line, Vec2, Vec2>::names([](auto& it) { return std::tie(it.from, it.to); });
    gives<bool>(some<Circle>() == some<const Circle&>());
    Aggregate<Circle, Vec2, double>::names([](auto& it) { return std::tie(it.centre, it.radius); });
    gives<Line>(some<const Polygon&>().side(some<std::size_t>()));
    gives<bool>(some<Polygon>() == some<const Polygon&>());
    gives<std::vector<Vec2>>(some<Polygon&>().points);
    gives<Vec2>(some<const Arc&>().middle());
    gives<bool>(some<Arc>() == some<const Arc&>());
    Aggregate<Arc, Vec2, Vec2, double>::names(
        [](auto& it) { return std::tie(it.from, it.to, it.bulge); });
    gives<bool>(some<Parabola>() == some<const Parabola&>());
    gives<Arc>(some<Parabola&>().span);
    gives<Outline>(Outline(some<std::vector<Vec2>>(), some<std::vector<double>>()));
    gives<std::vector<Vec2>>(some<const Outline&>().points());
    gives<std::vector<double>>(some<const Outline&>().bulges());
    gives<bool>(some<Outline>() == some<const Outline&>());
    gives<std::vector<Arc>>(some<Outline&>().sides);
    gives<std::variant<Line, Circle, Polygon, Arc, Parabola, Outline>>(some<Shape>());
    gives<Arc>(optics::arcThrough(some<Vec2>(), some<Vec2>(), some<Vec2>()));
    gives<bool>(optics::isClosed(some<Shape>()));
    gives<double>(optics::signedArea(some<Polygon>()));
    gives<Vec2>(optics::meanPoint(some<Polygon>()));
    gives<Polygon>(optics::withoutRepeats(some<Polygon>()));
    gives<bool>(optics::crossesItself(some<Polygon>()));
    gives<bool>(optics::contains(some<Polygon>(), some<Vec2>()));
    gives<bool>(optics::contains(some<Shape>(), some<Vec2>()));
    gives<double>(optics::distanceTo(some<Line>(), some<Vec2>()));
    gives<double>(optics::distanceTo(some<Polygon>(), some<Vec2>()));
    gives<Box>(optics::boxAround(some<Shape>()));
    gives<Polygon>(optics::outlineOf(some<Box>()));
    gives<Polygon>(optics::outlineOf(some<Shape>(), some<double>()));
    gives<Polygon>(optics::outlineOf(some<Shape>()));
    gives<std::optional<Line>>(optics::clipped(some<Line>(), some<Box>()));
}

void useSight() {
    Aggregate<SightLeg, Line, double, double, int, Ending>::names(
        [](auto& it) { return std::tie(it.path, it.length, it.power, it.body, it.ending); });
    gives<std::vector<SightLeg>>(optics::traceSight(some<Geometry>(), some<Vec2>(), some<Radians>(),
                                                    some<double>(), some<int>()));
    gives<std::vector<SightLeg>>(
        optics::traceSight(some<Geometry>(), some<Vec2>(), some<Radians>(), some<double>()));
}

void useVec2() {
    gives<bool>(some<Vec2>() == some<const Vec2&>());
    Aggregate<Vec2, double, double>::names([](auto& it) { return std::tie(it.x, it.y); });
    gives<Vec2>(some<Vec2>() + some<Vec2>());
    gives<Vec2>(some<Vec2>() - some<const Vec2&>());
    gives<Vec2>(-some<Vec2>());
    gives<Vec2>(some<Vec2>() * some<double>());
    gives<Vec2>(some<Vec2>() / some<double>());
    gives<double>(optics::dot(some<Vec2>(), some<Vec2>()));
    gives<double>(optics::cross(some<Vec2>(), some<Vec2>()));
    gives<Vec2>(optics::leftOf(some<Vec2>()));
    gives<Vec2>(optics::mix(some<Vec2>(), some<Vec2>(), some<double>()));
    gives<double>(optics::mix(some<double>(), some<double>(), some<double>()));
    gives<Vec2>(optics::rotated(some<Vec2>(), some<Vec2>()));
    gives<double>(optics::length(some<Vec2>()));
    gives<double>(optics::distance(some<Vec2>(), some<Vec2>()));
    gives<Vec2>(optics::unit(some<Vec2>()));
    gives<Vec2>(some<const Box&>().size());
    gives<Vec2>(some<const Box&>().centre());
    gives<bool>(some<const Box&>().contains(some<Vec2>()));
    gives<bool>(some<const Box&>().overlaps(some<Box>()));
    gives<Box>(some<const Box&>().grown(some<double>()));
    gives<Box>(some<const Box&>().including(some<Vec2>()));
    gives<Vec2>(some<const Box&>().clamp(some<Vec2>()));
    gives<bool>(some<Box>() == some<const Box&>());
    Aggregate<Box, Vec2, Vec2>::names([](auto& it) { return std::tie(it.min, it.max); });
}

} // namespace released_optics
