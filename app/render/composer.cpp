#include "app/render/composer.h"

#include "app/render/flares.h"
#include "app/render/glass_glow.h"
#include "app/render/instances.h"
#include "app/render/soft_light.h"
#include "app/render/thinning.h"
#include "app/render/zoomed.h"
#include "optics/drawing/fan.h"
#include "optics/drawing/ribbons.h"
#include "optics/phase/interference.h"

namespace fanlight::render {

using namespace optics;

namespace {

/// Up to this many are drawn as rays, at every quality. More are drawn as a sheet of light.
constexpr int countableRays = 128;

bool isOneColour(const Lamp& lamp) {
    return lamp.wavelength || lamp.colours == 1;
}

Lamp drawnAt(Lamp lamp, const Quality& quality) {
    lamp.colours = std::min(quality.rays / 2, lamp.colours);
    if (!isContinuous(lamp) && lamp.places * lamp.directions <= countableRays)
        return lamp;
    return thinned(lamp,
                   isOneColour(lamp) ? std::max(countableRays / 2, 3 * quality.rays / 2) : 48);
}

void fitToView(Strokes& strokes, const Picture& picture, const Viewport& viewport) {
    if (picture.zoomUnit)
        fitToZoom(strokes, *picture.zoomUnit, viewport);
    limitFill(strokes, viewport, picture.fixedRays);
}

QSize bloomSizeFor(QSize size) {
    constexpr double mostPixels = 400.0 * 225;
    const double pixels = static_cast<double>(size.width()) * size.height();
    return size * std::min(0.25, std::sqrt(mostPixels / pixels));
}

} // namespace

const Geometry& Composer::buildGeometry(const Picture& picture) {
    const Scene& scene = picture.scene;
    if (!m_geometry || scene.bounds != m_prepared.bounds || scene.bodies != m_prepared.bodies ||
        scene.polarisation != m_prepared.polarisation || scene.overlap != m_prepared.overlap ||
        scene.ties != m_prepared.ties || scene.nanometresPerUnit != m_prepared.nanometresPerUnit) {
        m_prepared = scene;
        m_geometry.emplace(scene);
        m_sceneDiscs.assign(m_geometry->discs().begin(), m_geometry->discs().end());
    }
    std::vector<Disc> discs = m_sceneDiscs;
    discs.insert(discs.end(), picture.hulls.begin(), picture.hulls.end());
    m_geometry->setDiscs(std::move(discs));
    return *m_geometry;
}

Strokes Composer::strokesOf(const Picture& picture, double pixel, const Quality& quality) {
    const Geometry& geometry = buildGeometry(picture);
    const Scene& scene = picture.scene;
    const double brightness =
        brightnessOfUnitFlux(picture.look.exposure) * picture.zoomUnit.value_or(1);
    const SheetDetail detail{pixel, quality.faintest / brightness, quality.ramps,
                             quality.tolerance / brightness};
    Limits limits = scene.limits;
    limits.maxSegments /= std::max<std::size_t>(1, scene.lasers.size() + scene.lamps.size());
    Strokes strokes;
    Interference waves(geometry, scene, drawingEffort);
    const auto addIfWaves = [&](const auto& source) {
        const bool isChanged = waves.traceIfChanged(source, limits, m_traced);
        if (isChanged)
            addLines(m_traced, strokes);
        return isChanged;
    };
    const auto add = [&](const auto& source) {
        if (picture.fans == FanStyle::Continuous)
            addFans(geometry, source, limits, detail, strokes);
        else
            addLines(geometry, source, limits, strokes, pixel);
    };
    for (Laser laser : scene.lasers) {
        if (!picture.fixedRays && !laser.wavelength)
            laser.rays = quality.rays;
        if (!addIfWaves(laser))
            add(laser);
    }
    for (const Lamp& lamp : scene.lamps) {
        const Lamp drawn = picture.fixedRays ? lamp : drawnAt(lamp, quality);
        if (addIfWaves(drawn))
            continue;
        if (isOneColour(lamp) && picture.fans == FanStyle::Continuous &&
            lamp.places * lamp.directions > countableRays)
            addRibbons(geometry, drawn, limits, strokes, pixel);
        else
            add(drawn);
    }
    limitCount(strokes);
    return strokes;
}

Frame Composer::compose(const Picture& picture, QSize size, const Quality& quality) {
    Frame frame{.size = (size * quality.scale).expandedTo({1, 1}),
                .bloomSize = bloomSizeFor(size),
                .view = inLookUnits(picture),
                .look = picture.look,
                .halfFloats = quality.tolerance > 0};
    const Viewport viewport(frame.view, frame.size);
    Strokes strokes = strokesOf(picture, 1 / Viewport(picture.view, frame.size).scale(), quality);
    fitToView(strokes, picture, viewport);
    std::vector<Glow> glows = picture.glows;
    std::vector<BeamLine> sparks = picture.sparks;
    if (picture.look.flares && quality.effects)
        addFlares(strokes, picture.look, glows, sparks);

    frame.stage = m_stage.paint(picture, frame.size);
    if (picture.look.lightsStage && quality.effects)
        std::ranges::copy(glassGlowOf(strokes), std::back_inserter(strokes.lines));
    // A picture that is already reduced would lose its faint lines if they were halved again.
    if (quality.scale >= 1)
        packSoftLight(strokes, quality.tolerance, frame);
    packLines(strokes.lines, picture.look.exposure, viewport, frame.lines);
    packLines(sparks, 1, viewport, frame.lines);
    packWedges(strokes.wedges, picture.look.exposure, viewport, frame.wedges);
    packGlows(glows, viewport, frame.glows);
    packSights(picture, viewport, frame);
    return frame;
}

Frame Composer::composeBeams(const Picture& picture, QSize size) {
    Frame frame{.size = size, .view = inLookUnits(picture)};
    const Viewport viewport(frame.view, size);
    Strokes strokes = strokesOf(picture, 1 / Viewport(picture.view, size).scale(), {});
    fitToView(strokes, picture, viewport);
    packLines(strokes.lines, 1, viewport, frame.lines);
    packWedges(strokes.wedges, 1, viewport, frame.wedges);
    return frame;
}

} // namespace fanlight::render
