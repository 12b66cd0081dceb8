#include "app/render/instances.h"

#include "optics/drawing/beam_profile.h"

#include <QLineF>

namespace fanlight::render {
namespace {

using namespace optics;

/// Shorter than this, in pixels, a stroke has no direction to be drawn in.
constexpr double shortestStroke = 0.01;

QLineF inPixels(const Line& line, const Viewport& viewport) {
    return {viewport.toPixel(line.from), viewport.toPixel(line.to)};
}

bool hasDirection(const QLineF& line) {
    return std::abs(line.dx()) + std::abs(line.dy()) > shortestStroke;
}

Row endsOf(const QLineF& line) {
    return row(line.x1(), line.y1(), line.x2(), line.y2());
}

Row lightOf(Rgb flux, const Flight& flight) {
    return row(flux.r, flux.g, flux.b,
               flight.surviving == 1 ? 0 : std::log2(std::max(flight.surviving, 1e-30)));
}

Row spreadOf(const Line& path, const Flight& flight, double scale) {
    return row(varianceInPixels(flight, flight.travelled, scale),
               varianceInPixels(flight, flight.travelled + distance(path.from, path.to), scale));
}

/// Zero is empty space. Bodies 254 apart share a value, and would have to touch to be confused.
double maskValueOf(int body) {
    return (1 + body % 254) / 255.0;
}

void packMask(const Polygon& outline, Row channels, const Viewport& viewport,
              std::vector<Row>& rows) {
    const QPointF middle = viewport.toPixel(meanPoint(outline));
    for (std::size_t i = 0; i < outline.points.size(); ++i)
        rows.insert(rows.end(), {endsOf(inPixels(outline.side(i), viewport)),
                                 row(middle.x(), middle.y()), channels});
}

} // namespace

double varianceInPixels(const Flight& flight, double travelled, double scale) {
    const double physical =
        coreSigma * coreSigma * (1 + (flight.widens ? coreGrowth * travelled : 0)) +
        flight.blur * flight.blur;
    return physical * scale * scale + pixelSigma * pixelSigma;
}

double brightnessOfUnitFlux(double exposure) {
    return exposure * corePeak * coreSigma * std::sqrt(2 * pi);
}

void packLines(std::span<const BeamLine> lines, double exposure, const Viewport& viewport,
               std::vector<Row>& rows) {
    const double scale = viewport.scale();
    const double gain = brightnessOfUnitFlux(exposure) * scale;
    for (const BeamLine& line : lines)
        if (const QLineF path = inPixels(line.path, viewport); hasDirection(path))
            rows.insert(rows.end(), {endsOf(path), lightOf(line.flux * gain, line.flight),
                                     spreadOf(line.path, line.flight, scale)});
}

void packWedges(std::span<const Wedge> wedges, double exposure, const Viewport& viewport,
                std::vector<Row>& rows) {
    const double scale = viewport.scale();
    const double gain = brightnessOfUnitFlux(exposure) * scale;
    for (const Wedge& wedge : wedges) {
        const QLineF first = inPixels(wedge.first, viewport);
        const QLineF second = inPixels(wedge.second, viewport);
        const Rgb slope = wedge.slope * gain;
        if (hasDirection(first) && hasDirection(second))
            rows.insert(rows.end(),
                        {endsOf(first), endsOf(second), lightOf(wedge.flux * gain, wedge.flight),
                         row(slope.r, slope.g, slope.b),
                         spreadOf(wedge.first, wedge.flight, scale)});
    }
}

void packGlows(std::span<const Glow> glows, const Viewport& viewport, std::vector<Row>& rows) {
    for (const Glow& glow : glows) {
        const QPointF centre = viewport.toPixel(glow.extent.centre);
        rows.insert(rows.end(), {row(centre.x(), centre.y(), glow.extent.radius * viewport.scale()),
                                 row(glow.colour.r, glow.colour.g, glow.colour.b),
                                 row(glow.sharpness, glow.ring, glow.spikes)});
    }
}

void packSights(const Picture& picture, const Viewport& viewport, Frame& frame) {
    const Sights& sights = picture.sights;
    if (sights.paths.empty())
        return;
    for (int index = 0; const Body& body : picture.scene.bodies)
        packMask(outlineOf(shapeOf(body)), row(maskValueOf(index++)), viewport,
                 frame.maskTriangles);
    for (const Disc& hull : picture.hulls)
        packMask(outlineOf(hull.circle), row(maskValueOf(hull.body)), viewport,
                 frame.maskTriangles);
    for (const Polygon& piece : picture.wreckage)
        packMask(piece, row(0, 0, 1), viewport, frame.maskTriangles);
    std::vector<Glow> dust = sights.dust;
    for (Glow& mote : dust)
        mote.colour = {0, mote.colour.g, 0};
    packGlows(dust, viewport, frame.dust);

    constexpr double reach = 0.09;
    constexpr double fadeLength = 0.75;
    frame.sightShape = row(reach * viewport.scale(), fadeLength * viewport.scale());
    const Sights::Layers& on = sights.layers;
    const Row layers =
        row(on.line ? 0.9 : 0, on.hitGlow ? 5 : 0, on.dust ? 1.6 : 0, on.wreckage ? 0.3 : 0);
    for (const std::vector<SightLeg>& path : sights.paths) {
        for (const SightLeg& leg : path) {
            const QLineF ends = inPixels(leg.path, viewport);
            const Rgb colour = sights.colour * leg.power;
            // The world's edge is hit, but is in no mask; a leg that runs out has hit nothing.
            const double hit = leg.body != noBody             ? maskValueOf(leg.body)
                               : leg.ending == Ending::RanOut ? -1
                                                              : 1;
            if (hasDirection(ends))
                frame.sights.insert(frame.sights.end(),
                                    {endsOf(ends), row(colour.r, colour.g, colour.b, hit), layers});
        }
    }
}

} // namespace fanlight::render
