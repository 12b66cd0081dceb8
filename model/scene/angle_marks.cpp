#include "model/scene/angle_marks.h"

namespace fanlight::scene {

void drawAngle(const Canvas& canvas, Vec2 at, Vec2 base, Vec2 way, const QString& name, Role role,
               double radius) {
    const optics::Radians from = angleOf(base);
    const optics::Radians angle = optics::wrapped(angleOf(way) - from);
    radius *= canvas.pixel;
    canvas.diagram.arc(at, radius, from, from + angle, {.ink = role, .width = 1.3, .fill = 0.18});
    const Vec2 middle = directionAt(from + angle / 2);
    canvas.diagram.label(at + middle * radius,
                         scene::tr("%1 = %2").arg(name, model::inDegrees(std::abs(angle))), role,
                         middle);
}

bool drawTurnMarks(const Canvas& canvas, const optics::Geometry& geometry,
                   const optics::Segment& in, const optics::Segment& out, bool withAngles) {
    if (in.ending == optics::Ending::Bent || distance(in.direction, out.direction) < 1e-6 ||
        !canvas.diagram.view.contains(out.from))
        return false;
    const Vec2 normal = geometry.normalAt(in.surface, out.from, in.direction);
    const Vec2 reach = normal * ((withAngles ? 64 : 42) * canvas.pixel);
    canvas.diagram.line(out.from - reach, out.from + reach,
                        {.width = 1, .opacity = 0.8, .dashed = true});
    const auto mark = [&](Vec2 way, const QString& name, Role role) {
        if (withAngles)
            drawAngle(canvas, out.from, dot(normal, way) < 0 ? -normal : normal, way, name, role);
    };
    mark(-in.direction, u"i"_s, Role::Incident);
    mark(out.direction, u"r"_s,
         out.birth == optics::Birth::Reflected ? Role::Reflected : Role::Refracted);
    return true;
}

std::vector<std::vector<optics::Segment>> traceCentralRays(const Document& document,
                                                           optics::Imager& imager) {
    constexpr std::size_t most = 4;
    std::vector<std::vector<optics::Segment>> rays;
    for (const Element& part : document.parts) {
        if (!part.isSource() || part.as<Object>() != nullptr || rays.size() == most)
            continue;
        const optics::Scene own = part.opticalForm();
        const auto wavelength =
            own.lasers.empty() ? own.lamps.front().wavelength : own.lasers.front().wavelength;
        rays.push_back(imager
                           .follow(part.pivot(), radians(part.heading().value_or(0)),
                                   wavelength.value_or(optics::sodiumD))
                           .legs);
    }
    return rays;
}

optics::Radians angleFromNormal(const optics::Geometry& geometry, const optics::Segment& arriving,
                                Vec2 direction) {
    const Vec2 normal = geometry.normalAt(arriving.surface, arriving.to(), arriving.direction);
    return optics::angleOf({std::abs(dot(normal, direction)), std::abs(cross(normal, direction))});
}

void drawAngleMarks(const Canvas& canvas, const Document& document, const optics::Scene& scene) {
    optics::Imager imager(scene, 0.01);
    for (const std::vector<optics::Segment>& ray : traceCentralRays(document, imager)) {
        int room = 4;
        for (std::size_t i = 1; i < ray.size() && room > 0; ++i)
            room -= drawTurnMarks(canvas, imager.geometry(), ray[i - 1], ray[i], true) ? 1 : 0;
    }
}

} // namespace fanlight::scene
