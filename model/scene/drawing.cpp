#include "model/scene/drawing.h"

#include "model/scene/angle_marks.h"
#include "model/scene/guides.h"
#include "model/scene/images/construction.h"
#include "model/scene/images/image_marks.h"
#include "model/scene/images/insets.h"
#include "model/scene/lit_parts.h"
#include "model/scene/optical_form.h"

#include "model/drawing/inked_light.h"
#include "model/scene/images/fringe_insets.h"
#include "model/scene/mirror_backs.h"

namespace fanlight::scene {

using namespace optics;
using namespace model;

namespace {

/// A picture needs fewer curving rays than a measurement does.
Scene forDrawing(Scene scene) {
    scene.limits.maxTurn = drawnTurn;
    const bool curves = std::ranges::any_of(scene.bodies, [](const Body& body) {
        const auto* glass = std::get_if<optics::Glass>(&body);
        return glass != nullptr && glass->grading;
    });
    // Each curving ray is dozens of segments.
    for (Lamp& lamp : scene.lamps)
        lamp.colours = std::min(lamp.colours, curves ? 6 : lampColours);
    return scene;
}

/// The scene without its objects' own light, which goes everywhere.
Scene withoutObjects(const Document& document, const Box& view) {
    Scene scene = forDrawing(buildScene(document, view));
    if (!has<Object>(document))
        return scene;
    Scene others;
    for (const Element& part : document.parts)
        if ((part.isSource() && part.as<Object>() == nullptr) || part.as<Component>() != nullptr)
            part.addTo(others);
    scene.lamps = std::move(others.lamps);
    return scene;
}

Scene drawnSceneOf(const Document& document, const Box& view, double pixel, bool inked) {
    Scene scene = withoutObjects(document, view);
    if (has<Object>(document))
        std::ranges::move(listDrawnLamps(*buildImaging(document), inked, pixel),
                          std::back_inserter(scene.lamps));
    return scene;
}

/// Enough of a scene's light for the parts that show it, and little enough for every frame.
std::optional<TracedLight> quickTraceOf(Scene scene, const Document& document) {
    if (scene.lasers.empty() && scene.lamps.empty())
        return std::nullopt;
    for (Lamp& lamp : scene.lamps) {
        lamp.colours = std::min(lamp.colours, 24);
        lamp = thinned(lamp, isContinuous(lamp) ? 48 : 240);
    }
    for (optics::Laser& laser : scene.lasers)
        laser.rays = std::min(laser.rays, usualWhiteRays);
    scene.limits.minPower = std::max(scene.limits.minPower, faintestShown);
    scene.limits.maxSegments = drawingBudget / 2;
    WaveEffort effort = drawingEffort;
    // Any aperture has faint fringes at its edges, but they are not what its screen is there for.
    effort.diffractsAtWideEdges = has<scene::KnifeEdge>(document) || !has<Aperture>(document);
    return std::optional<TracedLight>(std::in_place, std::move(scene), !document.bounds, false,
                                      effort);
}

void drawFalseColourKey(const Canvas& canvas, const Document& document) {
    if (canvas.diagram.view.size().y < 160 * canvas.pixel)
        return;
    Scene lit;
    for (const Element& part : document.parts)
        if (part.isSource() || part.as<Component>() != nullptr)
            part.addTo(lit);
    std::vector<double> wavelengths{sodiumD};
    for (const optics::Laser& laser : lit.lasers)
        wavelengths.push_back(laser.wavelength.value_or(sodiumD));
    for (const Lamp& lamp : lit.lamps)
        wavelengths.push_back(lamp.wavelength.value_or(sodiumD));
    const auto [shortest, longest] = std::ranges::minmax(wavelengths);
    Vec2 at = canvas.diagram.view.min + Vec2{16, 48} * canvas.pixel;
    for (const auto& [wavelength, text] :
         {std::pair(longest, tr("Infrared is invisible. This is a false colour.")),
          {shortest, tr("Ultraviolet is invisible. This is a false colour.")}}) {
        if (isVisible(wavelength))
            continue;
        canvas.diagram.add(Writing{at, text, hueOf(wavelength), 14, 0, 0});
        at.y += 20 * canvas.pixel;
    }
}

} // namespace

std::optional<TracedLight> traceLampsQuickly(const Document& document, const Box& view) {
    return quickTraceOf(withoutObjects(document, view), document);
}

void drawScaleBar(const Canvas& canvas) {
    if (!canvas.unit || canvas.diagram.view.size().y < 160 * canvas.pixel)
        return;
    const double pixel = canvas.pixel;
    const double size = roundSize(60 * pixel);
    const Vec2 from = canvas.diagram.view.min + Vec2{16, 16} * pixel;
    const Vec2 to = from + Vec2{size, 0};
    const Vec2 up{0, 6 * pixel};
    canvas.diagram.path({from + up, from, to, to + up}, {.ink = Role::Muted, .width = 1.5});
    canvas.diagram.add(
        Writing{mix(from, to, 0.5) + up, lengthText(size, canvas.unit), Role::Muted});
}

void drawBounds(const Canvas& canvas, const Document& document) {
    if (document.bounds)
        canvas.diagram.outline(
            outlineOf(document.bounds->box),
            {.ink = Role::Muted, .width = document.bounds->edge == Edge::Mirror ? 3.0 : 1.0});
}

Picture makePicture(const Document& document, const Box& view, double pixel) {
    Picture picture{
        .scene = drawnSceneOf(document, view, pixel, false),
        .view = view,
        .look = {.exposure = benchExposure * document.display.brightness, .streak = false},
        .zoomUnit = pixel / usualPixel};

    Limits& limits = picture.scene.limits;
    limits.minPower = std::max(limits.minPower, faintestShown);
    limits.maxSegments = drawingBudget;
    return picture;
}

Diagram drawScene(const Document& document, const Box& view, double pixel, bool inked,
                  const Mask& mask, double exposure) {
    const bool showsAll = mask.rays == RaysShown::All;
    const Display display =
        showsAll ? document.display : Display{document.display.diagram, document.display.arrows};
    inked = inked || display.diagram;
    Diagram diagram{.view = view, .needsDark = !inked, .fact = Fact::Given};
    const Canvas canvas{diagram, pixel, inked, document.unit};
    const auto drawParts = [&](bool glass) {
        for (const Element& part : document.parts)
            if (part.isGlass() == glass)
                part.draw(canvas);
    };
    const auto imaging =
        formsImages(document) || std::ranges::any_of(document.parts, &Element::isImaging)
            ? buildImaging(document)
            : nullptr;
    if (!inked)
        diagram.light = makePicture(document, view, pixel);
    else
        drawBounds(canvas, document);
    drawParts(true);
    if (imaging)
        drawAxes(canvas, *imaging);
    if (inked || display.arrows || display.normals || display.extended || display.angles) {
        Scene scene = drawnSceneOf(document, view, pixel, true);
        hideRays(scene, mask.rays);
        const auto light = drawAs(showsAll ? Fact::Traced : Fact::Incident, diagram);
        const Geometry geometry(scene);
        if (inked)
            for (Path& ray : inkedRays(geometry, scene, view, pixel))
                diagram.add(std::move(ray));
        drawGuides(diagram, geometry, scene, display, pixel);
        if (display.angles)
            drawAngleMarks(canvas, document, scene);
    }
    if (imaging)
        drawConstructionRays(canvas, *imaging, display);
    if (inked || imaging)
        drawMirrorBacks(canvas, document);
    drawParts(false);
    diagram.fact = Fact::Traced;
    if (showsAll && (has<scene::Matt>(document) || has<Polarimeter>(document)))
        if (const auto light = quickTraceOf(forDrawing(buildScene(document, view)), document))
            drawLitParts(canvas, document, *light);
    std::optional<std::optional<TracedLight>> traced;
    const auto lamps = [&]() -> const TracedLight* {
        if (!traced)
            traced.emplace(traceLampsQuickly(document, view));
        return *traced ? &**traced : nullptr;
    };
    if (imaging && showsAll)
        drawImages(canvas, *imaging);
    const std::vector<int> drawn =
        showsAll ? drawFringeInsets(canvas, document, lamps, exposure) : std::vector<int>();
    if (imaging && showsAll) {
        const auto screens = std::ranges::count_if(
            document.parts, [](const Element& it) { return it.as<Screen>() != nullptr; });
        const auto isScreen = [&](int part) {
            return document.parts[part].as<Screen>() != nullptr;
        };
        drawInsets(canvas, *imaging,
                   has<Eye>(document) || has<Camera>(document) ||
                           screens > std::ranges::count_if(drawn, isScreen)
                       ? lamps()
                       : nullptr,
                   drawn);
    }
    diagram.fact = Fact::Given;
    drawScaleBar(canvas);
    drawFalseColourKey(canvas, document);
    applyMask(diagram, mask);
    return diagram;
}

} // namespace fanlight::scene
