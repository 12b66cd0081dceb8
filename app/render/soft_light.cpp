#include "app/render/soft_light.h"

#include "app/render/instances.h"
#include "optics/drawing/beam_profile.h"

namespace fanlight::render {

using namespace optics;

namespace {

/// Enlarging the soft light blurs it by this variance, in its own pixels.
constexpr double enlargingVariance = 1.0 / 6;
/// The least variance that soft light can be shown with, in the frame's pixels.
constexpr double softVariance = 4 * (pixelSigma * pixelSigma + enlargingVariance);

/// About how much halving the resolution changes the brightness of a band of light. It lowers the
/// peak of a thin band, and only softens the edges of a wide one.
double errorOfHalving(double flux, double width, double variance) {
    const auto peak = [&](double blur) { return flux / std::sqrt(width * width + 2 * pi * blur); };
    const double ofEdges = 0.05 + 0.1 * std::max(0.0, 1 - variance / softVariance);
    return std::max(peak(variance) - peak(softVariance), ofEdges * peak(variance));
}

/// Draws a stroke narrower by what enlarging will add, as far as its pixels allow.
void allowForEnlarging(std::vector<Row>& rows, std::size_t rowsPerStroke) {
    constexpr auto least = static_cast<float>(pixelSigma * pixelSigma);
    constexpr auto added = static_cast<float>(enlargingVariance + 0.75 * least);
    for (std::size_t spread = rowsPerStroke - 1; spread < rows.size(); spread += rowsPerStroke)
        for (float& variance : rows[spread])
            variance = std::max(least, variance - added);
}

} // namespace

void packSoftLight(Strokes& strokes, double tolerance, Frame& frame) {
    if (tolerance == 0)
        return;
    const Viewport whole(frame.view, frame.size);
    const double scale = whole.scale();
    const double gain = brightnessOfUnitFlux(frame.look.exposure) * scale;
    // The eye forgives more in the shape of a beam than in a flat area of colour.
    const double allowed = 5 * tolerance;
    const auto isSoft = [&](Rgb flux, double width, const Flight& flight) {
        return errorOfHalving(flux.largest() * gain, width * scale,
                              varianceInPixels(flight, flight.travelled, scale)) < allowed;
    };
    Strokes soft;
    Strokes sharp;
    for (const BeamLine& line : strokes.lines)
        (isSoft(line.flux, 0, line.flight) ? soft : sharp).lines.push_back(line);
    // Wedges that share edges stay together, or a seam would show between the two blurs.
    for (auto first = strokes.wedges.begin(), end = first; first != strokes.wedges.end();
         first = end) {
        Rgb flux;
        double atStart = 0;
        double atEnd = 0;
        do {
            const Vec2 along = unit(end->middle().to - end->middle().from);
            flux = flux + end->flux;
            atStart += cross(along, end->second.from - end->first.from);
            atEnd += cross(along, end->second.to - end->first.to);
        } while (++end != strokes.wedges.end() && end->first == (end - 1)->second);
        const double narrowest =
            atStart * atEnd > 0 ? std::min(std::abs(atStart), std::abs(atEnd)) : 0;
        auto& wedges = (isSoft(flux, narrowest, first->flight) ? soft : sharp).wedges;
        wedges.insert(wedges.end(), first, end);
    }
    strokes = std::move(sharp);

    const QPointF corner(-1, -1);
    const QSize size = frame.gridSize(softStep);
    const Vec2 topLeft = whole.toScene(corner);
    const Vec2 bottomRight = whole.toScene(corner + 2 * QPointF(size.width(), size.height()));
    const Viewport viewport({{topLeft.x, bottomRight.y}, {bottomRight.x, topLeft.y}}, size);
    packLines(soft.lines, frame.look.exposure, viewport, frame.softLines);
    packWedges(soft.wedges, frame.look.exposure, viewport, frame.softWedges);
    allowForEnlarging(frame.softLines, 3);
    allowForEnlarging(frame.softWedges, 5);
}

} // namespace fanlight::render
