#include "app/scene/probe.h"

#include "chapters/figure/words.h"

namespace fanlight::scene {
namespace {

using namespace optics;
using namespace chapters;

std::optional<Probe::Meeting> meetingAt(const Geometry& geometry, const Segment& arriving,
                                        Vec2 direction) {
    if (arriving.ending == Ending::Escaped || arriving.surface < 0 ||
        arriving.surface >= std::ssize(geometry.faces()))
        return std::nullopt;
    const Vec2 normal = geometry.faces()[arriving.surface].curve.normalAt(arriving.to());
    return Probe::Meeting{
        arriving.to(), normal,
        angleOf({std::abs(dot(normal, direction)), std::abs(cross(normal, direction))})};
}

} // namespace

std::optional<Probe> probe(const Measurement& measured, Vec2 place, double reach) {
    const Geometry& geometry = measured.geometry;
    // Escaping light goes on past the bounds that stand in for open space.
    const auto pathOf = [&](const Segment& segment) {
        const double further = segment.ending == Ending::Escaped && measured.endless
                                   ? 1e3 * length(measured.scene.bounds.box.size())
                                   : 0;
        return Line{segment.from, segment.to() + segment.direction * further};
    };
    std::vector<Segment> near;
    double emitted = 0;
    for (const Segment segment : measured.traced) {
        if (segment.parent == noParent)
            emitted = segment.power;
        if (segment.power > faintestShown * emitted &&
            std::abs(cross(segment.direction, place - segment.from)) < reach &&
            distanceTo(pathOf(segment), place) < reach)
            near.push_back(segment);
    }
    if (near.empty())
        return std::nullopt;
    const Segment best = std::ranges::min(near, {}, [&](const Segment& segment) {
        return distanceTo(pathOf(segment), place) / reach - 0.3 * std::log10(segment.power);
    });

    Probe found{.path = pathOf(best),
                .shortest = best.wavelength,
                .longest = best.wavelength,
                .birth = best.birth};
    const double absorption = best.medium >= 0 ? geometry.material(best.medium).absorption : 0;
    for (const Segment& segment : near) {
        if (distance(segment.from, best.from) + distance(segment.to(), best.to()) > 1e-6 * reach)
            continue;
        found.shortest = std::min(found.shortest, segment.wavelength);
        found.longest = std::max(found.longest, segment.wavelength);
        found.power += segment.power * transmittance(absorption, distance(segment.from, place));
    }
    if (best.medium >= 0) {
        const double wavelength = found.shortest == found.longest ? best.wavelength : sodiumD;
        found.index = geometry.material(best.medium).indexAt(wavelength);
        for (const int glass : geometry.beneath(best.medium))
            found.index *= geometry.material(glass).indexAt(wavelength);
    }
    found.end = meetingAt(geometry, best, best.direction);
    if (best.parent != noParent) {
        const Segment parent = measured.traced[best.parent];
        found.start = meetingAt(geometry, parent, best.direction);
        if (const auto before = meetingAt(geometry, parent, parent.direction))
            found.incidenceAtStart = before->angle;
    }
    return found;
}

QStringList describe(const Probe& probe) {
    const QString wavelengths =
        probe.shortest == probe.longest
            ? number(probe.shortest, 0)
            : tr("%1 to %2").arg(number(probe.shortest, 0), number(probe.longest, 0));
    QStringList lines{tr("Wavelength"), withUnit(wavelengths, u"nm"_s),
                      tr("Power"),      tidyNumber(probe.power, 3),
                      tr("Heading"),    inDegrees(angleOf(probe.path.to - probe.path.from), 2)};
    if (probe.index != 1)
        lines << tr("Index here") << number(probe.index, 4);
    if (probe.start && probe.incidenceAtStart)
        lines << tr("Came in at") << inDegrees(*probe.incidenceAtStart, 2)
              << (probe.birth == Birth::Reflected ? tr("Reflected at") : tr("Refracted at"))
              << inDegrees(probe.start->angle, 2);
    if (probe.end)
        lines << tr("Arrives at") << inDegrees(probe.end->angle, 2);
    return lines;
}

} // namespace fanlight::scene
