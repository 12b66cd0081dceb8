#include "model/scene/ray_optics/object_keys.h"

#include <numeric>

namespace fanlight::scene {
namespace {

/// How closely a source's rays are spaced.
struct RayDensity {
    /// Their density is raised in steps of 1/500, each of which adds a ray to a full turn.
    RayDensity(double base, double raises)
        : value(base + raises / 500), step(360 / std::max(1.0, std::floor(500 * base) + raises)) {}

    double value;
    double step; ///< In degrees.
};

/// A count past the limit stays past it, for the scene's tally to refuse.
int rayCount(double rays) {
    return static_cast<int>(std::min(rays, maxRays + 1.0));
}

struct SourceReader : ObjectKeys {
    double brightness(double usual) { return key("brightness").numberOr(usual, 0, 1e12); }

    /// The scene's density or, where rays are not capped, the first at which none needs to be.
    template <class RayPower>
    [[nodiscard]] RayDensity densityFor(const RayPower& rayPowerAt) const {
        int fewest = 0;
        for (int most = m_settings.capsRays ? 0 : std::numeric_limits<int>::max(); fewest < most;) {
            const int middle = std::midpoint(fewest, most);
            if (rayPowerAt(RayDensity(m_settings.density, middle)) > 1 + 1e-12)
                fewest = middle + 1;
            else
                most = middle;
        }
        return RayDensity(m_settings.density, fewest);
    }

    /// The light of a source of many rays. None of them starts with more power than 1.
    Light light(double rayPower, double rays) { return light(std::min(rayPower, 1.0) * rays); }
    Light light(double power) {
        m_known << u"wavelength"_s;
        return {m_settings.colours ? wavelength() : 540, power};
    }

    void singleRay() { add(Laser{aimed(), light(brightness(1)), 0, 1}); }

    void beam() {
        const Pose edge = aimed();
        const double halfAngle = key("emisAngle").numberOr(0, 0, 360) / 2;
        const auto rayPowerAt = [&, bright = brightness(0.5)](const RayDensity& density) {
            return bright * m_settings.lengthScale / density.value /
                   (1 + 2 * std::floor(halfAngle / density.step));
        };
        const RayDensity density = densityFor(rayPowerAt);
        const double step = density.step;
        const double spacing = m_settings.lengthScale / density.value;
        const double places = std::floor(distance(point("p1"), point("p2")) / spacing + 0.5);
        const double steps = std::floor(halfAngle / step);
        const double directions = 1 + 2 * steps;
        const bool lambertian = key("lambert").flagOr(false);
        const double width = std::max(places, 1.0) * spacing;
        // The sum of the cosines of the fan's angles, by Lagrange's identity.
        const double lit = 1 + 2 * std::min(steps, std::floor(90 / step));
        const double weights = lambertian && steps > 0
                                   ? std::sin(radians(lit * step / 2)) / std::sin(radians(step / 2))
                                   : directions;
        add(Beam{{.at = edge.toWorld({width / 2, 0}), .angle = edge.angle + 90},
                 light(rayPowerAt(density), places * weights),
                 width,
                 rayCount(std::max(places, 1.0)),
                 steps > 0 ? directions * step : 0,
                 rayCount(directions),
                 lambertian});
        // Even steps stand in for random ones: they give the mean of them.
        m_known << u"random"_s;
    }

    RayDensity densityAtPoint() {
        return densityFor(
            [bright = brightness(0.5)](const RayDensity& at) { return bright / at.value; });
    }

    void pointSource() {
        const RayDensity density = densityAtPoint();
        const double rays = std::round(360 / density.step);
        add(Point{{.at = ownPoint(), .angle = -90},
                  light(brightness(0.5) / density.value, rays),
                  rayCount(rays)});
    }

    void angleSource() {
        const RayDensity density = densityAtPoint();
        Pose pose = aimed();
        const double whole = key("emisAngle").numberOr(36.001, 0, 360);
        const double first = key("symmetric").flagOr(true) ? -whole / 2 : 0;
        const double rays = std::max(1.0, std::ceil(whole / density.step - 1e-9));
        pose.angle -= first + (rays - 1) * density.step / 2;
        add(Cone{pose, light(brightness(0.5) / density.value, rays), rays * density.step,
                 rayCount(rays)});
    }
};

} // namespace

std::optional<std::vector<Element>> readRayOpticsSource(const ObjectKeys& object) {
    static const std::map<QString, void (SourceReader::*)()> readers{
        {u"singleray"_s, &SourceReader::singleRay},
        {u"beam"_s, &SourceReader::beam},
        {u"pointsource"_s, &SourceReader::pointSource},
        {u"anglesource"_s, &SourceReader::angleSource},
    };
    return ObjectKeys::readBy(SourceReader{object}, readers);
}

} // namespace fanlight::scene
