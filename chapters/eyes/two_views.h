#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// In centimetres. Magnifications are stated against the view from here.
inline constexpr double standardNearPoint = 25;

inline constexpr double bareRadius = 0.08;

/// The same thing as the bare eye sees it and, below, magnified up to a radius of 1. `draw` takes a
/// centre and a radius, which is negative if the view is upside down.
[[nodiscard]] inline Diagram twoViews(const QString& aided, double magnification,
                                      void (*draw)(Diagram&, Vec2, double),
                                      double bare = bareRadius) {
    Diagram views{.view = {{-1.1, -1.15}, {1.1, 2.3}}, .needsDark = true};
    views.fact = Fact::Given;
    draw(views, {0, 1.7}, bare);
    views.fact = Fact::Traced;
    draw(views, {}, bare * magnification);
    views.givenLabel({0, 1.8}, chapters::tr("bare eye"), Role::Muted, {0, 1});
    views.givenLabel({0, 1.05}, aided, Role::Muted, {0, 1});
    return views;
}

/// A round patch of colour on something whose own radius is 1.
struct Spot {
    Vec2 at;
    double radius = 1;
    Rgb colour;
};

inline void drawSpots(Diagram& diagram, std::span<const Spot> spots, Vec2 centre, double size) {
    for (const Spot& it : spots)
        diagram.outline(Circle{centre + it.at * size, it.radius * std::abs(size)},
                        filled(it.colour));
}

/// How far each point is smeared, as an angle, for an eye that can focus from the standard near
/// point to far away. The light's vergence is per centimetre, and so is negative if it spreads.
[[nodiscard]] inline double blurAngleFor(double vergence) {
    constexpr double pupilRadius = 0.2;
    return pupilRadius * std::abs(vergence - std::clamp(vergence, -1 / standardNearPoint, 0.0));
}

/// Covers the magnified view with the same spots, each point of which is smeared over `blur` radii.
inline void blurView(Diagram& views, std::span<const Spot> spots, double radius, double blur) {
    if (blur < 0.01)
        return;
    constexpr int samples = 32;
    std::array<Vec2, samples> offsets;
    for (int i = 0; i < samples; ++i)
        offsets.at(i) =
            directionAt(2.4 * i) * (std::min(blur, 1.0) * std::sqrt((i + 0.5) / samples));
    const Circle field{{}, 1.01 * std::abs(radius)};
    const auto colourAt = [&](Vec2 point) {
        Rgb sum;
        for (const Vec2 offset : offsets) {
            const auto top = std::find_if(spots.rbegin(), spots.rend() - 1, [&](const Spot& it) {
                const Vec2 off = point / radius + offset - it.at;
                return dot(off, off) < it.radius * it.radius;
            });
            sum = sum + top->colour * (1.0 / samples);
        }
        return sum;
    };
    drawColours(views, boxAround(field), {40, 40}, colourAt, outlineOf(field).points);
}

} // namespace fanlight::chapters
