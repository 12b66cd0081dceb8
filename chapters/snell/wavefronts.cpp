#include "chapters/snell/wavefronts.h"

#include "optics/fibre.h"

namespace fanlight::chapters {

void drawWavefronts(Diagram& diagram, const RayAtFace& ray, double wavelength, double phase) {
    constexpr double unitsPerNanometre = 0.17 / 650;
    const double side = ray.leaving ? -1 : 1;
    // Both beams light the same stretch of the face, so their crests meet on it.
    const double footprint = std::min(0.26 / std::max(directionAt(ray.incidence).x, 1e-3), 0.8);
    decltype(Diagram::shapes) crests;
    const auto beam = [&](Radians angle, double index, double half) {
        const Vec2 way{directionAt(angle).y, -side * directionAt(angle).x};
        const Box region = half > 0 ? Box{{-1.3, 0}, {1.3, 1.1}} : Box{{-1.3, -1.1}, {1.3, 0}};
        const Vec2 across = leftOf(way) * (footprint * std::abs(way.y));
        const int most = qRound(index / (wavelength * unitsPerNanometre)) + 2;
        for (int crest = -most; crest <= most; ++crest) {
            const Vec2 middle = way * ((crest + phase - std::floor(phase)) * wavelength *
                                       unitsPerNanometre / index);
            const auto seen = clipped({middle - across, middle + across}, region);
            if (seen && length(middle) < (half == side ? 0.84 : 1))
                crests.emplace_back(Path{{seen->from, seen->to},
                                         {.ink = hueOf(wavelength), .width = 2.5, .opacity = 0.85},
                                         half == side ? Fact::Incident : Fact::Traced});
        }
    };
    beam(ray.incidence, ray.fromIndex, side);
    if (ray.refracted)
        beam(*ray.refracted, ray.toIndex, -side);
    diagram.shapes.insert(diagram.shapes.begin() + 1, crests.begin(), crests.end());
}

std::vector<Readout> waveReadouts(const RayAtFace& ray, double wavelength) {
    std::vector<Readout> readouts;
    const auto pair = [&](const char* beforeId, const char* afterId, const QString& label,
                          int decimals, const QString& unit, auto valueIn) {
        const double before = valueIn(ray.fromIndex);
        const double after = valueIn(ray.toIndex);
        readouts.push_back(measured(beforeId, {}, before, decimals, unit));
        readouts.push_back(measured(afterId, label, after, decimals, unit));
        readouts.back().shown.prepend(number(before, decimals) + u" → "_s);
    };
    pair("speedBefore", "speedAfter", tr("Speed"), 3, u"c"_s,
         [](double index) { return 1 / index; });
    pair("wavelengthBefore", "wavelengthAfter", tr("Wavelength"), 1, u"nm"_s,
         [&](double index) { return wavelength / index; });
    pair("frequencyBefore", "frequencyAfter", tr("Frequency"), 0, u"THz"_s,
         [&](double index) { return (speedOfLight / index) / (wavelength / index) / 1e3; });
    return readouts;
}

} // namespace fanlight::chapters
