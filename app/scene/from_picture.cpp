#include "app/scene/from_picture.h"

#include "app/scene/drawing.h"
#include "app/scene/scene_file.h"
#include "optics/curve.h"

#include <QJsonDocument>

namespace fanlight::scene {
namespace {

[[noreturn]] void refuseBody() {
    throw files::InputError(tr("This light meets a surface that the lab has no part for."));
}

template <class Source>
std::pair<Pose, Light> poseAndLightOf(const Source& source) {
    if (!source.spectrum.isFlat())
        refuseBody();
    return {{.at = source.at, .angle = degrees(source.angle)},
            {source.wavelength, source.power, source.polarisation}};
}

Element elementOf(const optics::Lamp& lamp) {
    const auto [pose, light] = poseAndLightOf(lamp);
    if (lamp.width == 0 && !lamp.lambertian)
        return Cone{pose, light, degrees(lamp.spread), lamp.directions};
    // Only a beam can be lambertian. With one ray across it, its width changes nothing.
    return Beam{pose,
                light,
                std::max(lamp.width, minSize),
                lamp.width > 0 ? lamp.places : 1,
                degrees(lamp.spread),
                lamp.directions,
                lamp.lambertian};
}

/// It is empty for a closed shape.
std::optional<CurvedSpan> spanOf(const Shape& shape) {
    if (const auto* line = std::get_if<Line>(&shape))
        return CurvedSpan{Span::between(line->from, line->to)};
    const auto* parabola = std::get_if<optics::Parabola>(&shape);
    const auto* arc = parabola != nullptr ? &parabola->span : std::get_if<optics::Arc>(&shape);
    if (arc == nullptr)
        return std::nullopt;
    return CurvedSpan{Span::between(arc->from, arc->to), arc->bulge,
                      parabola != nullptr ? CurvedSpan::Curve::Parabola
                                          : CurvedSpan::Curve::Circle};
}

/// Absorbers and filters have no curved sides.
Contour straightContourOf(const Shape& shape) {
    Contour contour = Contour::of(shape);
    if (!contour.bulges.empty() || contour.shape() != shape)
        refuseBody();
    return contour;
}

void add(const optics::Glass& glass, std::vector<Element>& parts) {
    if (glass.tint)
        refuseBody();
    const auto known = optics::realMaterials();
    const auto real = std::ranges::find(known, glass.material, &optics::NamedMaterial::material);
    Material material{.substance = static_cast<Substance>(real - known.begin()),
                      .reflects = glass.reflects};
    if (const auto* cauchy = std::get_if<optics::Cauchy>(&glass.material.dispersion))
        material = {Substance::Own, cauchy->a, cauchy->b, glass.material.absorption,
                    glass.reflects};
    if (material.optical() != glass.material)
        refuseBody();
    parts.emplace_back(Glass{Contour::of(glass.shape), material});
}

/// A mirror element is one span, so a shiny rock becomes one for each of its sides.
void add(const optics::Mirror& mirror, std::vector<Element>& parts) {
    if (const auto span = spanOf(mirror.shape))
        return parts.push_back(Mirror{*span, mirror.reflectance});
    for (const optics::Curve& side : curvesOf(mirror.shape)) {
        const double bulge =
            side.isStraight() ? 0 : arcThrough(side.from, side.middle(), side.to).bulge;
        parts.emplace_back(Mirror{{Span::between(side.from, side.to), bulge}, mirror.reflectance});
    }
}

void add(const optics::Absorber& absorber, std::vector<Element>& parts) {
    parts.emplace_back(Absorber{straightContourOf(absorber.shape)}).id =
        QString::fromStdString(absorber.id);
}

void add(const optics::Film& film, std::vector<Element>& parts) {
    const auto& [reflectance, passS, passP, range, convergence] = film.coating;
    if (film.finish != optics::Finish{})
        refuseBody();
    // A band is cut just outside the wavelengths that a source can have.
    const double low = std::max(range.low, shortestWavelength - 1);
    const double high = std::min(range.high, longestWavelength + 1);
    const Band band{std::clamp((low + high) / 2, shortestWavelength, longestWavelength),
                    std::max(0.0, high - low) / 2, range.inverted};
    const bool onAllLight = range == optics::Band{};
    const std::optional<CurvedSpan> span = spanOf(film.shape);
    const bool straight = span && span->bulge == 0;
    const std::array shares{reflectance, passS, passP};
    const auto are = [&](double r, double s, double p) { return shares == std::array{r, s, p}; };
    if (convergence != 0 && straight && are(0, 1, 1) && onAllLight)
        parts.emplace_back(IdealLens{{*span, 1 / convergence}});
    else if (convergence != 0 && straight && are(1, 0, 0))
        parts.emplace_back(IdealMirror{{*span, 1 / convergence}, onAllLight ? Band{} : band});
    else if (convergence == 0 && span && are(1, 0, 0))
        parts.emplace_back(Dichroic{*span, band});
    else if (convergence == 0 && are(0, 0, 0))
        parts.emplace_back(
            Filter{straightContourOf(film.shape), {band.centre, band.eitherSide, !band.inverted}});
    else if (convergence == 0 && straight && passS == passP &&
             std::abs(reflectance + passS - 1) < 1e-12)
        parts.emplace_back(Splitter{*span, passS, onAllLight ? Band{} : band});
    else if (convergence == 0 && straight && onAllLight && (are(0, 1, 0) || are(0, 0, 1)))
        parts.emplace_back(Polariser{*span, passP > 0 ? 90.0 : 0.0});
    else
        refuseBody();
}

} // namespace

Document documentOf(const optics::Picture& picture) {
    const optics::Scene& scene = picture.scene;
    Document document{.limits = scene.limits,
                      .polarisation = scene.polarisation,
                      .overlap = scene.overlap,
                      .view = picture.view.grown(0.1 * picture.view.size().y),
                      .display = {.brightness = picture.look.exposure / benchExposure},
                      .hasOwnLimits = true};
    document.limits.maxDistance = optics::Limits{}.maxDistance;
    document.limits.maxSegments = optics::Limits{}.maxSegments;
    if (scene.bounds.edge != optics::Edge::Open)
        document.bounds = scene.bounds;
    std::vector<Element>& parts = document.parts;
    for (const optics::Laser& laser : scene.lasers) {
        const auto [pose, light] = poseAndLightOf(laser);
        parts.emplace_back(Laser{pose, light, laser.waist, laser.rays});
    }
    std::ranges::transform(scene.lamps, std::back_inserter(parts), elementOf);
    for (const optics::Body& body : scene.bodies)
        std::visit([&](const auto& it) { add(it, parts); }, body);
    for (const optics::Disc& hull : picture.hulls)
        parts.emplace_back(Absorber{{.disc = hull.circle}});
    return document;
}

std::optional<Document> documentOf(const chapters::FigureSetting& setting) {
    const chapters::Showing showing = setting.figure->show(setting.values);
    if (!opensInLab(showing))
        return std::nullopt;
    Document document =
        showing.sceneFile.isEmpty()
            ? documentOf(*sceneIn(showing))
            : parseScene(QJsonDocument(showing.sceneFile).toJson(), setting.figure->id).document;
    document.title = setting.figure->title;
    return document;
}

} // namespace fanlight::scene
