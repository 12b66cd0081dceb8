#include "app/lab/part_drawing.h"

#include "app/lab/optical_form.h"
#include "app/lab/picking.h"

namespace fanlight::lab {
namespace {

using namespace optics;
using namespace chapters;

void drawSource(Diagram& diagram, const Part& source, double pixel) {
    const Ink light =
        source[Field::Wavelength] > 0 ? Ink(hueOf(source[Field::Wavelength])) : Ink(Role::Incident);
    const auto body = [&](std::vector<Vec2> points) {
        for (Vec2& point : points)
            point = source.toWorld(point * pixel);
        diagram.outline(Polygon{points}, {.ink = Role::Paper, .width = 0, .fill = 1});
        diagram.outline(Polygon{points}, {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
    };
    const auto mark = [&](double x, double half) {
        diagram.line(source.toWorld(Vec2{x, -half} * pixel), source.toWorld(Vec2{x, half} * pixel),
                     {.ink = light, .width = 3});
    };
    if (source.kind == Kind::Point) {
        diagram.outline(Circle{source.at, 9 * pixel},
                        {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
        diagram.outline(Circle{source.at, 4 * pixel}, {.ink = light, .width = 0, .fill = 1});
    } else if (source.kind == Kind::Beam) {
        const double half = std::max(4.0, source[Field::Width] / pixel / 2);
        body({{0, half}, {-8, half}, {-12, half - 3}, {-12, 3 - half}, {-8, -half}, {0, -half}});
        mark(-2, half - 2);
    } else if (source.kind == Kind::Cone) {
        body({{0, 10}, {-12, 5}, {-26, 5}, {-26, -5}, {-12, -5}, {0, -10}});
        mark(-2, 7);
    } else {
        const double half = std::max(8.0, source[Field::Waist] / pixel + 3);
        body({{0, half - 3}, {-7, half}, {-48, half}, {-48, -half}, {-7, -half}, {0, 3 - half}});
        mark(-14, half - 2);
    }
}

/// The colour of the light that a banded part picks out.
Ink bandInk(const Part& part) {
    const double centre = part[part.has(Field::BandCentre) ? Field::BandCentre : Field::Wavelength];
    if (centre == 0)
        return Role::Text;
    if (part[Field::Invert] == 0)
        return hueOf(centre);
    const auto inBand = [&](double side) {
        return std::clamp(centre + side * part[Field::Bandwidth], bandLow, bandHigh);
    };
    const Rgb rest = clipped(white - whiteBetween(inBand(-1), inBand(1)));
    return rest * (1 / std::max(rest.largest(), 0.01));
}

/// The textbook sign for a thin lens: heads that point out if it converges, and in if not.
void drawIdeal(Diagram& diagram, const Part& part, double pixel) {
    const Style style{.ink = part.kind == Kind::IdealLens ? Ink(Role::Glass) : bandInk(part),
                      .width = 2.5};
    diagram.path(part.points, style);
    const Vec2 along = unit(part.points[1] - part.points[0]) * (7 * pixel);
    for (const int end : {0, 1}) {
        const Vec2 tip = part.points[end];
        const Vec2 back = tip + ((end == 0) == (part[Field::FocalLength] > 0) ? along : -along);
        diagram.path({back + leftOf(along), tip, back - leftOf(along)}, style);
    }
}

/// Dots for a field across the page, and strokes for one in it.
void drawPolariser(Diagram& diagram, const Part& part, double pixel) {
    const Role role = part[Field::Axis] == 0 ? Role::S : Role::P;
    diagram.path(part.points, {.ink = role, .width = 9, .opacity = 0.3});
    const int marks = static_cast<int>(
        std::clamp(distance(part.points[0], part.points[1]) / (13 * pixel), 2.0, 200.0));
    const double half = role == Role::S ? 0.002 : 0.28;
    for (int i = 0; i < marks; ++i)
        diagram.line(mix(part.points[0], part.points[1], (i + 0.5 - half) / marks),
                     mix(part.points[0], part.points[1], (i + 0.5 + half) / marks),
                     {.ink = role, .width = role == Role::S ? 4.0 : 2.0});
}

void drawSketch(Diagram& diagram, const Part& sketch, double pixel) {
    const Style style{.width = 1.5};
    diagram.path(sketch.points, style);
    const auto head = [&](Vec2 before, Vec2 tip) {
        if (before == tip)
            return;
        const Vec2 back = unit(before - tip) * std::min(11 * pixel, distance(before, tip) / 2);
        diagram.path({tip + back + leftOf(back) * 0.42, tip, tip + back - leftOf(back) * 0.42},
                     {.width = 1.5, .fill = 1});
    };
    if (sketch[Field::Heads] > 0)
        head(sketch.points[sketch.points.size() - 2], sketch.points.back());
    if (sketch[Field::Heads] > 1)
        head(sketch.points[1], sketch.points[0]);
}

void drawBody(Diagram& diagram, const Part& part, double pixel, bool inked) {
    const Shape shape = shapeOf(part, diagram.view);
    std::vector<Vec2> points = outlineOf(shape, 0.3 * pixel).points;
    if (isClosed(shape))
        points.push_back(points.front());
    if (part.isGlass()) {
        const double density = std::clamp(materialOf(part).indexAt(sodiumD) - 1, 0.0, 1.4);
        if (inked)
            diagram.path(points, {.ink = Role::Glass, .width = 1.5, .fill = 0.01 + 0.2 * density});
        return;
    }
    switch (part.kind) {
    case Kind::Mirror:
        diagram.path(points, {.ink = Role::Glass, .width = 6, .opacity = 0.45});
        diagram.path(points, {.width = 2});
        break;
    case Kind::Absorber:
        if (inked || !isClosed(shape))
            diagram.path(points, {.ink = Role::Wall,
                                  .width = isClosed(shape) ? 1.5 : 5,
                                  .fill = isClosed(shape) ? 0.7 : 0});
        break;
    case Kind::Filter:
        diagram.path(points, {.ink = bandInk(part), .width = 8, .opacity = 0.6});
        break;
    default:
        diagram.path(points, {.ink = bandInk(part),
                              .width = 6,
                              .opacity = part.kind == Kind::Dichroic ? 0.7 : 0.22});
        diagram.path(points, {.width = 1.5, .dashed = part.kind == Kind::Splitter});
    }
}

} // namespace

void drawPart(Diagram& diagram, const Part& part, double pixel, bool inked) {
    if (part.isGlass() && !inked)
        return;
    if (!boxAround(silhouetteOf(part, diagram.view, pixel).outline)
             .grown(60 * pixel)
             .overlaps(diagram.view) &&
        part.kind != Kind::HalfPlane)
        return;
    if (part.isSource())
        return drawSource(diagram, part, pixel);
    switch (part.kind) {
    case Kind::IdealLens:
    case Kind::IdealMirror: return drawIdeal(diagram, part, pixel);
    case Kind::Polariser: return drawPolariser(diagram, part, pixel);
    case Kind::Sketch: return drawSketch(diagram, part, pixel);
    case Kind::Detector:
    case Kind::Ruler:
    case Kind::Protractor: return drawInstrument(diagram, part, pixel);
    case Kind::Aperture:
        for (const Line& blade : bladesOf(part))
            diagram.line(blade.from, blade.to, {.ink = Role::Wall, .width = 5});
        return;
    case Kind::Label:
        diagram.shapes.emplace_back(Writing{part.at, part.text, Role::Text,
                                            std::max(11.0, part[Field::TextSize] / pixel),
                                            radians(part.angle), part[Field::Align] / 2});
        return;
    default: drawBody(diagram, part, pixel, inked);
    }
}

} // namespace fanlight::lab
