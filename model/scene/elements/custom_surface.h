#pragma once

#include "model/scene/curves/free_curve.h"

namespace fanlight::scene {

/// A surface whose outgoing rays are formulas.
struct CustomSurface : FreeCurve {
    struct Ray {
        Formula angle;
        Formula power;
        bool operator==(const Ray&) const = default;
    };
    std::vector<Ray> rays;
    bool twoSided = true;

    static constexpr auto type = "custom-surface";
    static constexpr int mostRays = 100;
    static QString title() { return scene::tr("Custom surface"); }
    static std::vector<Offer<CustomSurface>> offers() {
        return {{70,
                 "custom",
                 scene::tr("Custom"),
                 {sample(Graph, CurveUse::Surface, -90),
                  {rayOf(QStringLiteral("theta_0 + 20 deg"), QStringLiteral("0.7 P_0"), 0),
                   rayOf(QStringLiteral("pi - theta_0"), QStringLiteral("P_0 - P_1"), 1)}}}};
    }
    /// What the formulas of the ray with this index may use. Its power may also use its own angle.
    static QStringList variablesOf(int ray, bool isPower) {
        QStringList names = files::words("lambda t p n_0 n_1");
        for (int i = 0; i <= ray + 1; ++i)
            names << QStringLiteral("theta_%1").arg(i) << QStringLiteral("P_%1").arg(i);
        return names.first(names.size() - (isPower ? 1 : 2));
    }
    static Ray rayOf(const QString& angle, const QString& power, int index) {
        return {Formula(angle, variablesOf(index, false)),
                Formula(power, variablesOf(index, true))};
    }

    void describe(Fields& fields) {
        use = CurveUse::Surface;
        fields.each("rays", rays, 0, mostRays, [](Fields& each, Ray& ray, int i) {
            each.formula("angle", scene::tr("Ray %1's angle, theta_%1 =").arg(i + 1), ray.angle,
                         variablesOf(i, false));
            each.formula("power", scene::tr("Its power, P_%1 =").arg(i + 1), ray.power,
                         variablesOf(i, true));
        });
        fields
            .button("addRay", scene::tr("Add a ray"),
                    [this] {
                        rays.push_back(rayOf(QStringLiteral("theta_0"), QStringLiteral("0"),
                                             static_cast<int>(rays.size())));
                    })
            .isShown = std::ssize(rays) < mostRays;
        fields.button("removeRay", scene::tr("Remove the last ray"), [this] { rays.pop_back(); })
            .isShown = !rays.empty();
        fields.toggle("twoSided", scene::tr("Acts from both sides"), twoSided);
        describePlace(fields);
    }
    optics::SurfaceRule rule() const {
        optics::SurfaceRule rule{.twoSided = twoSided};
        rule.send = [rays = rays](const optics::SurfaceRule::Arrival& in,
                                  std::vector<optics::SurfaceRule::Ray>& out) {
            std::vector values{in.wavelength,  in.place,       in.isP ? 1.0 : 0.0,
                               in.indexBefore, in.indexBeyond, in.angle,
                               in.power};
            for (const Ray& ray : rays) {
                const double angle = values.emplace_back(ray.angle(values));
                const double power = ray.power(values);
                // A ray with no direction, such as one past the critical angle, takes no power.
                out.push_back(
                    {angle, values.emplace_back(std::isfinite(angle) && power > 0 ? power : 0)});
            }
        };
        for (const Ray& ray : rays) {
            rule.cost += ray.angle.cost() + ray.power.cost();
            rule.source += (ray.angle.signature() + ray.power.signature()).toStdString();
        }
        return rule;
    }
    void addTo(optics::Scene& scene) const {
        const optics::CustomRays finish{rule()};
        for (optics::Outline& strand : splitIntoStrands(shape()))
            scene.bodies.emplace_back(optics::Film{std::move(strand), {1, 0, 0}, finish});
    }
    /// A dashed line lies on the side from which light passes untouched.
    void draw(const Canvas& canvas) const {
        for (const optics::Outline& strand : splitIntoStrands(shape())) {
            const std::vector<Vec2> path = pathOf(strand, canvas.pixel);
            canvas.diagram.path(path, {.ink = Role::Accent, .width = 2.5});
            std::vector<Vec2> behind = path;
            for (std::size_t i = 0; i < path.size() && !twoSided; ++i)
                if (const Vec2 along =
                        path[std::min(i + 1, path.size() - 1)] - path[i - (i > 0 ? 1 : 0)];
                    along != Vec2{})
                    behind[i] = path[i] + leftOf(unit(along)) * (4 * canvas.pixel);
            if (!twoSided && optics::length(boxAround(strand).size()) < 5000 * canvas.pixel)
                canvas.diagram.path(behind, {.ink = Role::Accent, .width = 1, .dashed = true});
        }
    }
    QStringList facts() const {
        return FreeCurve::facts() << scene::tr(
                   "Light arrives with power P_0 at theta_0, in radians anticlockwise from the "
                   "normal. Formulas may also "
                   "use lambda, the place t, the indices n_0 and n_1, and p, which is 0 for s "
                   "light and 1 for p light");
    }
    bool operator==(const CustomSurface&) const = default;
};

} // namespace fanlight::scene
