#include "app/lab/part.h"

namespace fanlight::lab {

using namespace optics;

Part::Part(Kind kind) : kind(kind) {
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = specOf(static_cast<Field>(i)).parameter.initial;
}

std::vector<Field> Part::fields() const {
    std::vector<Field> all = specOf(kind).fields;
    if (isRound())
        all.insert(all.begin(), Field::Radius);
    return all;
}

bool Part::has(Field field) const {
    return std::ranges::count(specOf(kind).fields, field) > 0;
}

Vec2 Part::toWorld(Vec2 local) const {
    return at + rotated(local, directionAt(radians(angle)));
}

Vec2 Part::toLocal(Vec2 world) const {
    return rotated(world - at, directionAt(radians(-angle)));
}

Vec2 pivotOf(const Part& part) {
    if (part.isSegment())
        return Arc{part.points[0], part.points[1], part[Field::Bulge]}.middle();
    return part.points.empty() ? part.at : meanPoint({part.points});
}

double headingOf(const Part& part) {
    return part.points.empty() ? part.angle : degrees(angleOf(part.points[1] - part.points[0]));
}

void shift(Part& part, Vec2 by) {
    if (part.points.empty())
        part.at = part.at + by;
    for (Vec2& point : part.points)
        point = point + by;
}

void turn(Part& part, Vec2 pivot, double degrees) {
    const auto turned = [&](Vec2 point) {
        return pivot + rotated(point - pivot, directionAt(radians(degrees)));
    };
    if (part.points.empty())
        part.at = turned(part.at);
    if (specOf(part.kind).form == Form::Placed)
        part.angle = std::remainder(part.angle + degrees, 360);
    std::ranges::transform(part.points, part.points.begin(), turned);
}

void enlarge(Part& part, double factor) {
    part.at = part.at * factor;
    for (Vec2& point : part.points)
        point = point * factor;
    for (const Field field : part.fields())
        if (specOf(field).isLength)
            part[field] *= factor;
}

} // namespace fanlight::lab
