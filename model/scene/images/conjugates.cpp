#include "model/scene/images/conjugates.h"

namespace fanlight::scene {

using optics::CardinalPoints;

std::optional<CardinalPoints> findCardinalPoints(const Document& document, const Selection& parts) {
    Document chosen{.overlap = document.overlap};
    std::optional<CardinalPoints> first;
    for (const Element& part : document.parts) {
        if (!isIn(parts, part) || !(part.isGlass() || part.cardinalPoints()) || part.isEndless())
            continue;
        chosen.parts.push_back(part);
        first = first ? first : part.cardinalPoints();
    }
    if (!first || chosen.parts.size() == 1)
        return first;
    return findCardinalPoints(buildOpticalForm(chosen).scene, first->front, first->axis,
                              optics::sodiumD);
}

std::optional<CardinalPoints> findCardinalPoints(const Document& document, int part) {
    const Element& own = document.parts[part];
    return own.group ? findCardinalPoints(document, withGroups(document, {own.uid}))
                     : own.cardinalPoints();
}

Conjugates Conjugates::signedBy(Signs signs) const {
    Conjugates turned = *this;
    const auto negate = [](std::optional<double>& distance) {
        if (distance)
            distance = -*distance;
    };
    if (signs == Signs::Cartesian)
        negate(turned.u);
    if (signs == Signs::Cartesian && isMirror) {
        negate(turned.v);
        negate(turned.f);
    }
    return turned;
}

std::optional<Conjugates> findConjugates(const Imaging& imaging, const SceneImage& image) {
    const optics::Route& route = image.route;
    if (route.empty() || image.isInEye || route.back().body == optics::noBody)
        return std::nullopt;
    Conjugates pair{.stage = imaging.stageOf(route.back().body)};
    auto start = route.end();
    while (start != route.begin() && imaging.stageOf(start[-1].body) == pair.stage)
        --start;
    for (const SceneImage& other : imaging.images())
        if (other.part == image.part && start != route.begin() &&
            other.route == optics::Route(route.begin(), start))
            pair.before = &other;
    if (start != route.begin() && pair.before == nullptr)
        return std::nullopt;

    const optics::Geometry& geometry = imaging.imager().geometry();
    const std::span legs = std::span(image.ofFoot.legs).subspan(start - route.begin());
    const auto met = std::ranges::find(legs, start->body, [&](const optics::Segment& leg) {
        return geometry.bodyOf(leg.surface);
    });
    // Light that starts in graded glass is turned at no face.
    if (met == legs.end())
        return std::nullopt;
    const optics::Segment& arriving = *met;
    const Vec2 source = pair.before != nullptr ? pair.before->line.from : image.object.from;
    const auto mirrors = std::count_if(start, route.end(), [](const optics::Turn& turn) {
        return turn.birth == optics::Birth::Reflected;
    });
    pair.isMirror = mirrors == 1;
    const auto points = findCardinalPoints(imaging.document(), pair.stage);
    const auto onward = [&](Vec2 axis) { return dot(axis, arriving.direction) > 0 ? axis : -axis; };
    if (points && mirrors == (points->isMirror ? 1 : 0) &&
        (arriving.medium == optics::air || points->isMirror)) {
        pair.wayIn = onward(points->axis);
        std::tie(pair.entry, pair.exit) = pair.wayIn == points->axis
                                              ? std::pair(points->front, points->back)
                                              : std::pair(points->back, points->front);
        // From behind, a hollow mirror bulges.
        const bool isBehind = points->isMirror && pair.wayIn == points->axis &&
                              imaging.document().parts[pair.stage].as<IdealMirror>() == nullptr;
        pair.f = isBehind ? -points->focalLength : points->focalLength;
    } else if (const optics::Face& face = geometry.faces()[arriving.surface];
               start + 1 == route.end() && face.curve.isStraight() && start->order == 0) {
        pair.wayIn = onward(face.normal);
        pair.entry = pair.exit = source + pair.wayIn * dot(face.curve.from - source, pair.wayIn);
    } else {
        return std::nullopt;
    }
    pair.wayOut = pair.isMirror ? -pair.wayIn : pair.wayIn;
    if (pair.before == nullptr || !pair.before->isAtInfinity)
        pair.u = dot(pair.entry - source, pair.wayIn);
    if (!image.isAtInfinity)
        pair.v = dot(image.line.from - pair.exit, pair.wayOut);
    return pair;
}

std::optional<Conjugates> findFirstConjugates(const Imaging& imaging, const SceneImage& image) {
    std::optional<Conjugates> pair = findConjugates(imaging, image);
    while (pair && pair->before != nullptr)
        pair = findConjugates(imaging, *pair->before);
    return pair;
}

ApparentSize measureApparentSize(const Imaging& imaging, const Sighting& sighting) {
    const SceneImage& image = imaging.images()[sighting.image];
    const Vec2 eye = imaging.document().parts[sighting.eye].pivot();
    const auto tangentBetween = [](Vec2 a, Vec2 b) {
        return std::tan(
            std::min(1.5, optics::angleOf({std::abs(dot(a, b)), std::abs(cross(a, b))})));
    };
    const double seen =
        image.isAtInfinity
            ? tangentBetween(image.ofFoot.last().direction, image.ofTip.last().direction)
            : tangentBetween(image.line.from - eye, image.line.to - eye);
    const double nearPoint = 0.25 / metresPerUnit(imaging.document());
    // An object that points straight at the eye has no size to compare with.
    const double unaided = tangentBetween(image.object.from - eye, image.object.to - eye);
    return {std::atan(seen), unaided > 1e-9 ? seen / unaided : 1,
            seen * nearPoint / distance(image.object.from, image.object.to),
            distance(image.object.from, eye) < nearPoint};
}

} // namespace fanlight::scene
