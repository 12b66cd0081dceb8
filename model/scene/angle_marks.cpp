#include "model/scene/angle_marks.h"

namespace fanlight::scene {
namespace {

/// `way` points from the surface along the ray.
void drawAngle(const Canvas& canvas, Vec2 at, Vec2 normal, Vec2 way, const QString& name,
               Role role) {
    normal = dot(normal, way) < 0 ? -normal : normal;
    const optics::Radians from = angleOf(normal);
    const optics::Radians angle = optics::wrapped(angleOf(way) - from);
    const double radius = 40 * canvas.pixel;
    canvas.diagram.arc(at, radius, from, from + angle, {.ink = role, .width = 1.3, .fill = 0.18});
    const Vec2 middle = directionAt(from + angle / 2);
    canvas.diagram.label(at + middle * radius,
                         scene::tr("%1 = %2").arg(name, model::inDegrees(std::abs(angle))), role,
                         middle);
}

} // namespace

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
        for (std::size_t i = 1; i < ray.size() && room > 0; ++i) {
            const optics::Segment& in = ray[i - 1];
            const optics::Segment& out = ray[i];
            if (in.ending == optics::Ending::Bent || distance(in.direction, out.direction) < 1e-6 ||
                !canvas.diagram.view.contains(out.from))
                continue;
            --room;
            const Vec2 normal = imager.geometry().normalAt(in.surface, out.from, in.direction);
            const Vec2 reach = normal * (64 * canvas.pixel);
            canvas.diagram.line(out.from - reach, out.from + reach,
                                {.width = 1, .opacity = 0.8, .dashed = true});
            drawAngle(canvas, out.from, normal, -in.direction, u"i"_s, Role::Incident);
            drawAngle(canvas, out.from, normal, out.direction, u"r"_s,
                      out.birth == optics::Birth::Reflected ? Role::Reflected : Role::Refracted);
        }
    }
}

} // namespace fanlight::scene
