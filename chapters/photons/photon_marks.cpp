#include "chapters/photons/photon_marks.h"

namespace fanlight::chapters::photon_marks {

void drawPhoton(Diagram& diagram, const Line& span, double wavelength, double height,
                const Style& style) {
    const double waves = std::min(distance(span.from, span.to) / wavelength, 24.0);
    const Vec2 across = leftOf(unit(span.to - span.from)) * height;
    std::vector<Vec2> points = sampled(-0.5, 0.5, 8 + qRound(10 * waves), [&](double along) {
        return std::cos(pi * along) * std::cos(2 * pi * waves * along);
    });
    for (Vec2& point : points)
        point = mix(span.from, span.to, point.x + 0.5) + across * point.y;
    diagram.path(std::move(points), style);
}

QString withPowerOfTen(double value) {
    // A value that rounds up to ten belongs to the next power.
    const int power = static_cast<int>(std::floor(std::log10(value * 1.0005)));
    if (power >= -1 && power <= 3)
        return number(value, std::max(0, 2 - power));
    QString raised;
    for (const QChar digit : QString::number(power))
        raised += digit == u'-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return number(value / std::pow(10, power), 2) + u" × "_s + number(10, 0) + raised;
}

Readout measuredWithPower(const char* id, const QString& label, double value, const QString& unit,
                          Role role) {
    return {id, label, value, withUnit(withPowerOfTen(value), unit), role, unit};
}

} // namespace fanlight::chapters::photon_marks
