#pragma once

#include "model/drawing/sprite.h"
#include "optics/drawing/closest_approach.h"

// Everyday things, and the marks of a ray diagram. Those that can only be apparatus are drawn as
// given.
namespace fanlight::model {

[[nodiscard]] inline Style filled(const Ink& ink, double opacity = 1) {
    return {.ink = ink, .width = 0, .fill = opacity};
}

/// A pixel's size in the scene, when the diagram has a laptop's stage to itself.
[[nodiscard]] double usualPixelSize(const Diagram& diagram);

void drawGlow(Diagram& diagram, const optics::Circle& extent, const Ink& ink, double strength = 1);
void drawCandle(Diagram& diagram, const optics::Line& footToTip, const SpriteStyle& style = {});
/// Its cap points along `back`. It is unlit if it has no colour.
void drawBulb(Diagram& diagram, const optics::Circle& glass, Vec2 back,
              std::optional<optics::Rgb> colour);
/// From the side, with the front of its cornea at `front`.
void drawEye(Diagram& diagram, Vec2 front, Vec2 gaze, double radius);

enum class Fruit : std::uint8_t { Apple, Orange, Lemon, Egg };
struct Lighting {
    optics::Vec3 toLamp{-0.36, 0.48, 0.8}; ///< z is toward the viewer.
    double ambient = 0.08;
};
/// It is shaded by Lambert's law, and has `colour` where it faces the lamp.
void drawFruit(Diagram& diagram, Fruit fruit, const optics::Circle& extent, optics::Rgb colour,
               const Lighting& lighting = {});

/// It lies on the right of the way that the points run.
void drawHatching(Diagram& diagram, const std::vector<Vec2>& face, double pixel);
/// Its back is hatched.
void drawMirror(Diagram& diagram, const std::vector<Vec2>& face);
/// A lens about the x axis. A sag is how far a face stands out beyond the rim.
[[nodiscard]] optics::Outline lensOutline(double front, double thickness, double halfHeight,
                                          double frontSag, double backSag);
/// Stands for a thin lens. With a negative sag it is concave.
void drawThinLens(Diagram& diagram, const optics::Line& span, double sag);
/// A laser's case, behind the point that its light comes from.
void drawLamp(Diagram& diagram, Vec2 mouth, optics::Radians angle, double size);
void drawAxis(Diagram& diagram);
void drawPoint(Diagram& diagram, Vec2 at, const QString& name, Role role, Vec2 toward = {0, -1});
/// A line with a tick at each end, and its words on the side `toward`.
void drawDistance(Diagram& diagram, const optics::Line& span, const QString& words, Role role,
                  Vec2 toward = {0, -1}, Fact states = Fact::Measured,
                  std::optional<double> pixel = {});
/// A level ruler whose numbers are the x of the scene, without their signs.
void drawRuler(Diagram& diagram, double y, int from, int to, int step, int numbered);

} // namespace fanlight::model
