#include "model/scene/probe.h"

#include "model/scene/angle_marks.h"
#include "model/text/words.h"

namespace fanlight::scene {
namespace {

using namespace optics;
using namespace model;

std::optional<Probe::Meeting> meetingAt(const Geometry& geometry, const Segment& arriving,
                                        Vec2 direction) {
    if (arriving.ending == Ending::Escaped || arriving.surface < 0 ||
        arriving.surface >= std::ssize(geometry.faces()))
        return std::nullopt;
    return Probe::Meeting{arriving.to(),
                          geometry.faces()[arriving.surface].curve.normalAt(arriving.to()),
                          angleFromNormal(geometry, arriving, direction)};
}

} // namespace

std::optional<Probe> probe(const TracedLight& measured, Vec2 place, double reach) {
    const Geometry& geometry = measured.geometry;
    // Escaping light goes on past the bounds that stand in for open space.
    const auto pathOf = [&](const Segment& segment) {
        const double further = segment.ending == Ending::Escaped && measured.endless
                                   ? 1e3 * length(measured.scene.bounds.box.size())
                                   : 0;
        return Line{segment.from, segment.to() + segment.direction * further};
    };
    // An object shines every way, but only its light that meets something is drawn.
    const auto isUnseen = [&](const Segment& segment) {
        return segment.parent == noParent && segment.ending == Ending::Escaped &&
               std::ranges::any_of(measured.scene.lamps, [&](const Lamp& lamp) {
                   return lamp.spread >= 2 * pi && distance(lamp.at, segment.from) < lamp.width / 2;
               });
    };
    struct Near : Segment {
        Stokes light;
    };
    std::vector<Near> near;
    double emitted = 0;
    for (std::size_t index = 0; const Segment segment : measured.traced) {
        if (segment.parent == noParent)
            emitted = segment.power;
        if (segment.power > faintestShown * emitted &&
            std::abs(cross(segment.direction, place - segment.from)) < reach &&
            distanceTo(pathOf(segment), place) < reach && !isUnseen(segment))
            near.push_back({segment, measured.traced.polarisationOf(index)});
        ++index;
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
    Stokes sum;
    for (const Near& segment : near) {
        if (distance(segment.from, best.from) + distance(segment.to(), best.to()) > 1e-6 * reach)
            continue;
        found.shortest = std::min(found.shortest, segment.wavelength);
        found.longest = std::max(found.longest, segment.wavelength);
        const double power =
            segment.power * transmittance(geometry.absorptionIn(segment.medium, segment.wavelength),
                                          distance(segment.from, place));
        found.power += power;
        sum = {sum.q + power * segment.light.q, sum.u + power * segment.light.u,
               sum.v + power * segment.light.v};
    }
    if (geometry.tracksPolarisation() && found.power > 0)
        found.polarisation = Stokes{sum.q / found.power, sum.u / found.power, sum.v / found.power};
    found.index = geometry.indexAt(best.medium, place,
                                   found.shortest == found.longest ? best.wavelength : sodiumD);
    found.end = meetingAt(geometry, best, best.direction);
    if (best.parent != noParent) {
        const Segment parent = measured.traced[best.parent];
        found.start = meetingAt(geometry, parent, best.direction);
        if (const auto before = meetingAt(geometry, parent, parent.direction))
            found.incidenceAtStart = before->angle;
    }
    return found;
}

QString describe(const Stokes& light) {
    if (light.degree() < 0.005)
        return tr("Unpolarised");
    const double roundness = std::abs(degrees(light.ellipticity()));
    const QString axis = inDegrees(light.axis() < radians(-89.5) ? pi / 2 : light.axis(), 0);
    const QString form = roundness < 0.5 ? tr("Linear at %1").arg(axis)
                         : roundness > 44.5
                             ? (light.v > 0 ? tr("Right circular") : tr("Left circular"))
                         : light.v > 0 ? tr("Right elliptical at %1").arg(axis)
                                       : tr("Left elliptical at %1").arg(axis);
    return light.degree() > 0.995 ? form
                                  : tr("%1, %2 polarised").arg(form, percent(light.degree()));
}

QStringList describe(const Probe& probe) {
    const QString wavelengths =
        probe.shortest == probe.longest
            ? number(probe.shortest, 0)
            : tr("%1 to %2").arg(number(probe.shortest, 0), number(probe.longest, 0));
    QStringList lines{tr("Wavelength"), withUnit(wavelengths, u"nm"_s),
                      tr("Power"),      tidyNumber(probe.power, 3),
                      tr("Heading"),    inDegrees(angleOf(probe.path.to - probe.path.from), 2)};
    if (probe.polarisation && probe.polarisation->degree() >= 0.005)
        lines << tr("Polarisation") << describe(*probe.polarisation);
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
