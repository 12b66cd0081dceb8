#include "optics/drawing/beam_profile.h"
#include "optics/drawing/closest_approach.h"
#include "optics/drawing/fan.h"
#include "optics/drawing/picture.h"
#include "optics/drawing/ribbons.h"
#include "optics/drawing/sheet.h"
#include "optics/drawing/strokes.h"
#include "optics/tracer/arrangement.h"
#include "optics/tracer/face.h"
#include "optics/tracer/generation.h"
#include "optics/tracer/geometry.h"
#include "optics/tracer/search_table.h"
#include "optics/tracer/start.h"
#include "optics/tracer/trace.h"
#include "optics/tracer/tracer.h"
#include "tests/release/headers/usage.h"

namespace released_tracing {

using namespace released;
using namespace fanlight;
using namespace fanlight::optics;

void useBeamProfile() {
    gives<double>(optics::pixelSigma);
    gives<double>(optics::coreSigma);
    gives<double>(optics::corePeak);
    gives<double>(optics::coreGrowth);
    gives<double>(optics::filteredSigma(some<double>()));
    gives<double>(optics::physicalProfile(some<double>(), some<double>()));
    gives<double>(optics::filteredProfile(some<double>(), some<double>()));
}

void useClosestApproach() {
    Aggregate<Vec3, double, double, double>::names(
        [](auto& it) { return std::tie(it.x, it.y, it.z); });
    gives<Vec3>(some<Vec3>() + some<Vec3>());
    gives<Vec3>(some<Vec3>() - some<const Vec3&>());
    gives<Vec3>(some<Vec3>() * some<double>());
    gives<double>(optics::dot(some<Vec3>(), some<Vec3>()));
    gives<double>(optics::length(some<Vec3>()));
    gives<double>(some<const Approach&>().gap());
    Aggregate<Approach, Vec3, Vec3>::names([](auto& it) { return std::tie(it.onRay, it.onBeam); });
    gives<Approach>(
        optics::closestApproach(some<Vec3>(), some<Vec3>(), some<Vec3>(), some<Vec3>()));
    gives<double>(optics::beamDensity(some<double>(), some<double>(), some<double>()));
}

void useFan() {
    optics::addFans(some<Geometry>(), some<Laser>(), some<Limits>(), some<SheetDetail>(),
                    some<Strokes&>());
    optics::addFans(some<Geometry>(), some<Lamp>(), some<Limits>(), some<SheetDetail>(),
                    some<Strokes&>());
}

void usePicture() {
    hasValues({FanStyle::Continuous, FanStyle::Lines});
    hasValues({ToneMap::Clip, ToneMap::Aces, ToneMap::Agx});
    Aggregate<Look, double, ToneMap, bool, bool, bool, bool, double>::names([](auto& it) {
        return std::tie(it.exposure, it.toneMap, it.bloom, it.streak, it.lightsStage, it.flares,
                        it.seconds);
    });
    Aggregate<Glow, Circle, Rgb, double, double, double>::names(
        [](auto& it) { return std::tie(it.extent, it.colour, it.sharpness, it.ring, it.spikes); });
    Aggregate<Sights::Layers, bool, bool, bool, bool>::names(
        [](auto& it) { return std::tie(it.line, it.hitGlow, it.dust, it.wreckage); });
    Aggregate<Sights, std::vector<std::vector<SightLeg>>, Rgb, Sights::Layers,
              std::vector<Glow>>::names([](auto& it) {
        return std::tie(it.paths, it.colour, it.layers, it.dust);
    });
    Aggregate<Picture, Scene, std::vector<Disc>, Box, FanStyle, bool, Look, std::vector<Glow>,
              std::vector<BeamLine>, std::vector<Polygon>, Sights,
              std::optional<double>>::names([](auto& it) {
        return std::tie(it.scene, it.hulls, it.view, it.fans, it.fixedRays, it.look, it.glows,
                        it.sparks, it.wreckage, it.sights, it.zoomUnit);
    });
    optics::calmDown(some<Picture&>());
}

void useRibbons() {
    optics::addRibbons(some<Geometry>(), some<Lamp>(), some<Limits>(), some<Strokes&>(),
                       some<double>());
}

void useSheet() {
    gives<double>(optics::wavelengthAtPlace(some<double>()));
    gives<double>(optics::placeOfWavelength(some<double>()));
    Aggregate<Rib, double, Line, double, Flight>::names(
        [](auto& it) { return std::tie(it.place, it.path, it.power, it.flight); });
    Aggregate<SheetDetail, double, double, int>::names(
        [](auto& it) { return std::tie(it.pixel, it.faintest, it.ramps); });
    optics::addSheet(some<std::span<const Rib>>(), some<double>(), some<double>(),
                     some<SheetDetail>(), some<Strokes&>());
}

void useStrokes() {
    Aggregate<Flight, double, double, double, bool, Ending, bool>::names([](auto& it) {
        return std::tie(it.surviving, it.travelled, it.blur, it.inGlass, it.ending, it.widens);
    });
    Aggregate<BeamLine, Line, Rgb, Flight>::names(
        [](auto& it) { return std::tie(it.path, it.flux, it.flight); });
    gives<Line>(some<const Wedge&>().middle());
    Aggregate<Wedge, Line, Line, Rgb, Rgb, Flight>::names(
        [](auto& it) { return std::tie(it.first, it.second, it.flux, it.slope, it.flight); });
    gives<std::size_t>(some<const Strokes&>().size());
    Aggregate<Strokes, std::vector<BeamLine>, std::vector<Wedge>>::names(
        [](auto& it) { return std::tie(it.lines, it.wedges); });
    gives<double>(optics::usualPixel);
    gives<std::size_t>(optics::maxStrokes);
    gives<Flight>(optics::flightOf(some<Segment>()));
    optics::addLines(some<Geometry>(), some<Laser>(), some<Limits>(), some<Strokes&>(),
                     some<double>());
    optics::addLines(some<Geometry>(), some<Laser>(), some<Limits>(), some<Strokes&>());
    optics::addLines(some<Geometry>(), some<Lamp>(), some<Limits>(), some<Strokes&>(),
                     some<double>());
    optics::addLines(some<Geometry>(), some<Lamp>(), some<Limits>(), some<Strokes&>());
    optics::withScratchTrace(some<Geometry>(), some<double>(), [](auto&) {});
}

void useArrangement() {
    Aggregate<Piece::Owner, int, bool>::names(
        [](auto& it) { return std::tie(it.outline, it.sameWay); });
    Aggregate<Piece, Curve, std::pmr::vector<Piece::Owner>>::names(
        [](auto& it) { return std::tie(it.curve, it.owners); });
    gives<std::vector<Piece>>(optics::arrange(some<std::span<const std::vector<Curve>>>(),
                                              some<double>(), some<std::pmr::memory_resource*>()));
    gives<std::vector<Piece>>(
        optics::arrange(some<std::span<const std::vector<Curve>>>(), some<double>()));
}

void useFace() {
    gives<int>(optics::air);
    gives<int>(optics::outside);
    gives<int>(optics::noBody);
    hasValues({Surface::Glass, Surface::Film, Surface::OpenEdge, Surface::WrapEdge, Surface::Mirror,
               Surface::Absorber});
    Aggregate<Face, Curve, Surface, int, int, int, double, Vec2, bool>::names([](auto& it) {
        return std::tie(it.curve, it.surface, it.body, it.left, it.right, it.reflectance, it.normal,
                        it.fresnel);
    });
}

void useGeneration() {
    optics::advance(some<Generation<double>&>());
    optics::advance(some<Generation<float>&>());
}

void useGeometry() {
    Aggregate<Disc, Circle, int, bool>::names(
        [](auto& it) { return std::tie(it.circle, it.body, it.solid); });
    Aggregate<FilmRule, Coating, Vec2>::names(
        [](auto& it) { return std::tie(it.coating, it.centre); });
    gives<Geometry>(Geometry(some<Scene>()));
    gives<Bounds>(some<const Geometry&>().bounds());
    gives<bool>(some<const Geometry&>().tracksPolarisation());
    gives<std::span<const Face>>(some<const Geometry&>().faces());
    gives<std::span<const Disc>>(some<const Geometry&>().discs());
    gives<Material>(some<const Geometry&>().material(some<int>()));
    gives<std::span<const int>>(some<const Geometry&>().beneath(some<int>()));
    gives<bool>(some<const Geometry&>().hasCoatings());
    gives<std::span<const FilmRule>>(some<const Geometry&>().films());
    gives<bool>(some<const Geometry&>().suitsFloats(some<double>()));
    gives<int>(some<const Geometry&>().mediumAt(some<Vec2>()));
    gives<int>(some<const Geometry&>().bodyOf(some<int>()));
    some<Geometry&>().setDiscs(some<std::vector<Disc>>());
    gives<SearchTable<float>>(some<const Geometry&>().table<float>());
}

void useStart() {
    Aggregate<Start, Vec2, int>::names([](auto& it) { return std::tie(it.point, it.medium); });
    gives<Start>(optics::startOf(some<Geometry>(), some<Ray>(), some<double>()));
}

void useTrace() {
    gives<double>(some<const Ledger&>().total());
    Aggregate<Ledger, double, double, double, double, double>::names([](auto& it) {
        return std::tie(it.absorbers, it.glass, it.mirrors, it.escaped, it.cutoff);
    });
    hasValues({Birth::Emitted, Birth::Reflected, Birth::Transmitted});
    hasValues({Ending::Escaped, Ending::Absorbed, Ending::Mirrored, Ending::Wrapped, Ending::Split,
               Ending::TotallyReflected, Ending::RanOut});
    gives<int>(optics::noSurface);
    gives<int>(optics::noParent);
    gives<Vec2>(some<const Segment&>().to());
    Aggregate<Segment, Vec2, Vec2, double, double, double, double, double, int, int, int, int, int,
              int, Birth, Ending>::names([](auto& it) {
        return std::tie(it.from, it.direction, it.length, it.wavelength, it.power, it.arriving,
                        it.travelled, it.bundle, it.ray, it.parent, it.depth, it.medium, it.surface,
                        it.birth, it.ending);
    });
    gives<BasicTrace<double>>(some<Trace>());
    gives<BasicTrace<float>>(some<DisplayTrace>());
    const Trace& traced = some<const Trace&>();
    gives<std::size_t>(traced.size());
    gives<Segment>(traced[some<std::size_t>()]);
    for (const Segment segment : traced)
        gives<Segment>(segment);
    gives<double>(traced.emitted());
    gives<Ledger>(traced.ledger());
    gives<double>(traced.absorbedBy(some<int>()));
    some<DisplayTrace&>().clear();
}

void useTracer() {
    gives<Trace>(optics::trace(some<Scene>()));
    optics::trace(some<Geometry>(), some<Bundle>(), some<Limits>(), some<Trace&>());
    optics::trace(some<Geometry>(), some<std::span<const Laser>>(), some<Limits>(), some<Trace&>());
    optics::trace(some<Geometry>(), some<Scene>(), some<Trace&>());
    optics::trace(some<Geometry>(), some<Scene>(), some<DisplayTrace&>());
}

} // namespace released_tracing
