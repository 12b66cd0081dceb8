#include "optics/solid/scattering.h"

#include "optics/diffraction.h"

namespace fanlight::optics::solid {
namespace {

struct Scatterer {
    const Face& face;
    const Incidence& ray;
    std::vector<Scattered>& out;

    Vec3 tangent = unit(face.across - ray.normal * dot(face.across, ray.normal));
    Vec3 sideways = ray.direction - ray.normal * dot(ray.direction, ray.normal);

    /// `part` is its direction within the face, as it would be in the medium that it came from.
    bool send(Vec3 part, bool crosses, double share) const {
        if (crosses)
            part = part * (ray.indexBefore / ray.indexBeyond);
        const double rest = 1 - dot(part, part);
        if (rest > 1e-9)
            out.push_back({part + ray.normal * ((crosses ? -1 : 1) * std::sqrt(rest)), share});
        return rest > 1e-9;
    }

    template <class Other>
    void operator()(const Other&) const {}
    void operator()(const Ruling& ruling) const {
        const double step = ruling.linesPerMm * 1e-6 * ray.wavelength / std::abs(ray.indexBefore);
        const int most = static_cast<int>(std::min(2 / step, 12.0));
        const bool crosses = std::get<Skin>(face.covering).coating.reflectance == 0;
        // The light really runs the other way, and so does its left.
        const int leftward = dot(lifted(leftOf(onPage(ray.direction))), tangent) < 0 ? -1 : 1;
        for (int order = -most; order <= most; ++order)
            send(sideways + tangent * (order * step), crosses, ruling.weightOf(order * leftward));
        if (!ruling.sharesAllItsLight())
            return;
        double total = 0;
        for (const Scattered& each : out)
            total += each.share;
        for (Scattered& each : out)
            each.share /= total;
    }
    void operator()(const ThinLayer& layer) const {
        double reflected = 0;
        for (const bool isP : {false, true})
            reflected += responseOf(layer, ray.wavelength, std::abs(ray.indexBefore),
                                    std::abs(ray.indexBeyond), length(sideways), isP)
                             .reflectance() /
                         2;
        send(sideways, false, send(sideways, true, 1 - reflected) ? reflected : 1);
    }
    /// Its rule turns a ray within the page, and leaves its slope out of the page alone.
    void operator()(const CustomRays& custom) const {
        const Vec2 forward = -onPage(ray.normal);
        const Vec2 in = onPage(ray.direction);
        const double place = mix(face.parameters.x, face.parameters.y,
                                 (ray.along - face.from) / (face.to - face.from));
        std::vector<SurfaceRule::Ray> rays;
        for (const bool isP : {false, true})
            custom.rule->send({angleOf({dot(forward, in), cross(forward, in)}), 0.5, ray.wavelength,
                               place, isP, ray.indexBefore, ray.indexBeyond},
                              rays);
        for (const SurfaceRule::Ray& each : rays)
            if (each.power > 0 && std::abs(each.angle) < 1e6)
                out.push_back({lifted(rotated(forward, directionAt(each.angle)) * length(in),
                                      ray.direction.z),
                               std::min(each.power, 1.0)});
    }
};

} // namespace

Scattered scatter(const Face& face, const Incidence& ray, double chance) {
    thread_local std::vector<Scattered> all;
    all.clear();
    std::visit(Scatterer{face, ray, all}, std::get<Skin>(face.covering).finish);
    double total = 0;
    for (const Scattered& each : all)
        total += each.share;
    double left = chance * total;
    for (const Scattered& each : all)
        if ((left -= each.share) < 0)
            return {each.direction, total};
    return {ray.direction, 0};
}

} // namespace fanlight::optics::solid
