#include "chapters/common/drawing_benches.h"

#include "optics/refraction.h"

namespace fanlight::chapters {

scene::Laser rayOnto(Vec2 target, double heading, double reach) {
    return laserAt(target - directionAt(radians(heading)) * reach, radians(heading), sodiumD);
}

Parts parallelRays(double x, double height) {
    return {laserAt({x, height}, 0, sodiumD), laserAt({x, -height}, 0, sodiumD)};
}

scene::Object arrowAt(double x, double height) {
    return {Span::between({x, 0}, {x, height})};
}

scene::Mirror mirrorBetween(Vec2 from, Vec2 to) {
    return {{Span::between(from, to)}};
}

scene::Material materialOf(double index) {
    return {.measured = nullptr, .index = index};
}

scene::Label captionAt(Vec2 at, const QString& text) {
    return {{.at = at}, text, 0.8, scene::Label::Align::Centre};
}

scene::Document tiltedBench(Parts parts, double tilt) {
    for (scene::Element& part : parts)
        part.turn({}, tilt);
    return benchIn(Centimetre, {{-12, -10}, {12, 10}}, std::move(parts));
}

scene::Document axialBench(double left, double right, Parts parts, const Parts& more) {
    parts.insert(parts.end(), more.begin(), more.end());
    return benchIn(Centimetre, {{left, -8.5}, {right, 8.5}}, std::move(parts));
}

double pickIncidence(Random& random) {
    return random.whole(0, 1) == 0 ? pickBetween(random, 25, 38, 1)
                                   : pickBetween(random, 52, 65, 1);
}

double refractedDegrees(double incidence, double from, double to) {
    return degrees(refractedAngle(radians(incidence), from, to).value_or(pi / 2));
}

QString workRefraction(double incidence, double from, double to) {
    return (to > from ? tr("Going in, sin r = sin %1° ÷ %2, so r = %3°, toward the normal.")
                      : tr("Coming out, sin r = sin %1° × %2, so r = %3°, away from the normal."))
        .arg(number(incidence, 0), number(std::max(from, to), 2),
             number(refractedDegrees(incidence, from, to), 0));
}

QString workCriticalAngle(double index) {
    return tr("For the critical angle, sin C = 1 ÷ %1, so C = %2°.")
        .arg(number(index, 2), number(degrees(criticalAngle(index, 1).value_or(0)), 0));
}

} // namespace fanlight::chapters
