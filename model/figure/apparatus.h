#pragma once

#include "model/drawing/rays.h"
#include "model/figure/figure.h"

// A bench figure builds one scene. These trace it and draw it, and the lab opens it as it is.
namespace fanlight::model {

/// A bench in a real unit. The lab opens it at `view`.
[[nodiscard]] scene::Document benchIn(LengthUnit unit, const Box& view,
                                      std::vector<scene::Element> parts);
/// A bench with no unit, on which light is followed only within `limits`.
[[nodiscard]] scene::Document limitedBench(const Box& view, const optics::Limits& limits,
                                           std::vector<scene::Element> parts);

/// It is white unless it has a wavelength.
[[nodiscard]] scene::Laser laserAt(Vec2 at, optics::Radians angle,
                                   std::optional<double> wavelength = {}, double waist = 0);
/// An ideal lens on the x axis.
[[nodiscard]] scene::IdealLens thinLensAt(double x, double halfHeight, double focalLength);
[[nodiscard]] scene::Glass glassIn(const optics::Shape& shape, optics::Cauchy index,
                                   double absorption = 0);
[[nodiscard]] inline scene::Object candleOn(const optics::Line& footToTip) {
    return {scene::Span::on(footToTip), {}, Sprite::Candle};
}

/// For following single rays with `traceLegs`, through the parts that the bench has now.
[[nodiscard]] optics::Imager rayFollower(const scene::Document& bench);

/// The bench's glowing light, over which its parts can be drawn.
[[nodiscard]] Diagram drawLight(const scene::Document& bench, const Box& view);
/// Illustrates parts, as given facts.
void drawParts(Diagram& diagram, const std::vector<scene::Element>& parts);
/// The light, with the parts over it.
[[nodiscard]] Diagram drawBench(const scene::Document& bench, const Box& view);

/// A panel that holds one traced picture, `aspect` times as wide as it is high, from −1 to 1
/// upward.
[[nodiscard]] Diagram sightPanel(const QString& title, optics::solid::Shot shot, double aspect);
/// What falls on an upright screen through a round opening at the origin, and by no other way. It
/// dims as the light falls below `fullLight`, less so with more `adaptation`.
[[nodiscard]] optics::solid::Shot shotOnScreen(optics::solid::World world, double x,
                                               double halfHeight, double openingRadius,
                                               double fullLight, double adaptation);

/// A figure's apparatus, under the figure's title. It is empty if the figure has none.
[[nodiscard]] std::optional<scene::Document> benchToOpen(const FigureSetting& setting);

} // namespace fanlight::model
