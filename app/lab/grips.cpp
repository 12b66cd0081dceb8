#include "app/lab/grips.h"

#include "app/lab/optical_form.h"

namespace fanlight::lab {
namespace {

using namespace optics;
using enum Field;

/// Within a few pixels of its chord, a side is straight.
double bulgeToward(Vec2 from, Vec2 to, Vec2 place, double pixel) {
    const double sag = cross(place - from, unit(to - from));
    return std::abs(sag) < 4 * pixel ? 0 : 2 * sag / distance(from, to);
}

void addPointGrips(const Part& part, double pixel, std::vector<Grip>& grips) {
    constexpr int mostCorners = 200;
    const int count = static_cast<int>(part.points.size());
    if (count > (part.kind == Kind::Sketch ? 12 : mostCorners))
        return;
    for (int i = 0; i < count; ++i)
        grips.push_back(
            {part.points[i], [i](Part& moved, Vec2 place) { moved.points[i] = place; }, i});
    for (int i = 0; part.kind == Kind::Glass && i < count; ++i) {
        const Arc side{part.points[i], part.points[(i + 1) % count],
                       part.bulges.empty() ? 0 : part.bulges[i]};
        if (distance(side.from, side.to) > 36 * pixel)
            grips.push_back({side.middle(),
                             [=](Part& bent, Vec2 place) {
                                 bent.bulges.resize(count);
                                 bent.bulges[i] = bulgeToward(side.from, side.to, place, pixel);
                             },
                             -1, i});
    }
    if (part.has(Bulge) && part[Bulge] != 0)
        grips.push_back({pivotOf(part), [pixel](Part& bent, Vec2 place) {
                             bent[Bulge] =
                                 bulgeToward(bent.points[0], bent.points[1], place, pixel);
                         }});
    if (part.has(FocalLength))
        grips.push_back({fociOf(part).front(), [](Part& lens, Vec2 place) {
                             lens[FocalLength] = cross(place - lens.points[0],
                                                       unit(lens.points[1] - lens.points[0]));
                         }});
}

/// Moves the middle of one face, and leaves the rim and the other face where they are.
void pullFace(Part& lens, Field face, double reach, double pixel) {
    const double half = lens[Diameter] / 2;
    const double old = sagOf(lens, face);
    const double least = std::max(-half, old - lens[Thickness] + 2 * pixel);
    double sag = std::min(std::max(old + reach - lens[Thickness] / 2, least), half);
    if (std::abs(sag) < 2 * pixel && least <= 0)
        sag = 0;
    lens[face] = sag == 0 ? 0 : (half * half + sag * sag) / (2 * sag);
    lens[Thickness] += sag - old;
    lens.at = lens.toWorld({(face == Back ? 0.5 : -0.5) * (sag - old), 0});
    keepLensWhole(lens);
}

} // namespace

std::vector<Grip> gripsOf(const Part& part, double pixel) {
    std::vector<Grip> grips;
    const auto add = [&](Vec2 local, const auto& drag) {
        grips.push_back({part.toWorld(local),
                         [drag](Part& held, Vec2 place) { drag(held, held.toLocal(place)); }});
    };
    const auto addSpan = [&](Field field) {
        for (const double side : {-0.5, 0.5})
            add({0, side * part[field]}, [field](Part& held, Vec2 to) {
                held[field] = 2 * std::abs(to.y);
                keepLensWhole(held);
            });
    };
    if (!part.points.empty())
        addPointGrips(part, pixel, grips);
    if (part.isRound() || part.has(Radius))
        add({0, -part[Radius]}, [](Part& held, Vec2 to) { held[Radius] = length(to); });
    switch (part.kind) {
    case Kind::Beam: addSpan(Width); break;
    case Kind::Cone:
        add(directionAt(radians(part[Spread]) / 2) * (70 * pixel), [](Part& cone, Vec2 to) {
            cone[Spread] = std::round(2 * std::abs(degrees(angleOf(to))));
        });
        break;
    case Kind::Prism: {
        const Vec2 slope = directionAt(radians(part[Apex]) / 2) * part[Side];
        add({slope.y, -slope.x / 3},
            [reach = length({slope.y, slope.x / 3})](Part& prism, Vec2 to) {
                prism[Side] *= length(to) / reach;
            });
        add({0, 2 * slope.x / 3}, [slope](Part& prism, Vec2 to) {
            prism[Apex] = std::round(2 * degrees(angleOf({to.y + slope.x / 3, slope.y})));
            const Vec2 lean = directionAt(radians(prism[Apex]) / 2);
            prism[Side] = slope.y / lean.y;
            prism.at = prism.toWorld({0, (prism[Side] * lean.x - slope.x) / 3});
        });
        break;
    }
    case Kind::Slab:
        for (const Vec2 corner : outlineOf(Box{}.grown(0.5)).points) {
            const Vec2 held{corner.x * part[Width], corner.y * part[Height]};
            add(held, [held](Part& slab, Vec2 to) {
                slab[Width] = std::abs(to.x + held.x);
                slab[Height] = std::abs(to.y + held.y);
                slab.at = slab.toWorld(mix(to, -held, 0.5));
            });
        }
        break;
    case Kind::Lens:
        addSpan(Diameter);
        for (const double side : {-1.0, 1.0}) {
            // They stand off the glass, so that a thin lens can still be picked up between them.
            const double standOff = 12 * pixel;
            add({side * (part[Thickness] / 2 + standOff), 0}, [=](Part& lens, Vec2 to) {
                pullFace(lens, side > 0 ? Back : Front, side * to.x - standOff, pixel);
            });
        }
        break;
    case Kind::Aperture:
        addSpan(Width);
        add({0, part[Offset] + part[Gap] / 2},
            [](Part& held, Vec2 to) { held[Gap] = 2 * std::max(0.0, to.y - held[Offset]); });
        break;
    case Kind::Protractor:
        add(directionAt(radians(part[Arm])) * (part[Radius] + 16 * pixel),
            [](Part& held, Vec2 to) { held[Arm] = std::round(10 * degrees(angleOf(to))) / 10; });
        break;
    default: break;
    }
    return grips;
}

std::optional<Vec2> turningGripOf(const Part& part, double pixel) {
    if (part.isRound())
        return std::nullopt;
    if (part.isSource())
        return part.toWorld({110 * pixel, 0});
    const Vec2 pivot = pivotOf(part);
    const Vec2 along = directionAt(radians(headingOf(part)));
    const Vec2 way = part.isSegment() || part.kind == Kind::Protractor ? along : leftOf(along);
    double reach = 0;
    for (const Vec2 point : outlineOf(shapeOf(part)).points)
        reach = std::max(reach, dot(point - pivot, way));
    if (part.kind == Kind::Label || part.kind == Kind::HalfPlane)
        reach = 40 * pixel;
    // Never out of reach, however far in the view is.
    return pivot + way * (std::min(reach, 300 * pixel) + 36 * pixel);
}

void keepLensWhole(Part& part) {
    if (part.kind == Kind::Lens)
        part[Thickness] = std::max(part[Thickness], sagOf(part, Front) + sagOf(part, Back));
}

Part asOutline(const Part& glass) {
    Part outline(Kind::Glass);
    outline.id = glass.id;
    for (const Field field : specOf(Kind::Glass).fields)
        outline[field] = glass[field];
    const Shape shape = shapeOf(glass);
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        outline.points = {circle->centre + Vec2{0, circle->radius},
                          circle->centre - Vec2{0, circle->radius}};
        outline.bulges = {1, 1};
    } else if (const auto* curved = std::get_if<Outline>(&shape)) {
        outline.points = curved->points();
        outline.bulges = curved->bulges();
    } else {
        outline.points = outlineOf(shape).points;
        outline.bulges.resize(outline.points.size());
    }
    return outline;
}

void splitSide(Part& outline, int side) {
    outline.bulges.resize(outline.points.size());
    const Arc whole = Outline{outline.points, outline.bulges}.sides[side];
    const double half = whole.bulge / (1 + std::sqrt(1 + whole.bulge * whole.bulge));
    outline.bulges[side] = half;
    outline.bulges.insert(outline.bulges.begin() + side, half);
    outline.points.insert(outline.points.begin() + side + 1, whole.middle());
}

void removeCorner(Part& outline, int corner) {
    if (outline.points.size() <= 3)
        return;
    outline.points.erase(outline.points.begin() + corner);
    if (!outline.bulges.empty())
        outline.bulges.erase(outline.bulges.begin() + corner);
}

} // namespace fanlight::lab
