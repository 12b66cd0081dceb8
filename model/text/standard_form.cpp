#include "model/text/standard_form.h"

#include "model/text/words.h"

#include <cmath>

namespace fanlight::model {

QString inStandardForm(double value, int decimals) {
    // A value that would round up to ten takes the next power.
    const int power =
        static_cast<int>(std::floor(std::log10(value / (1 - 0.05 * std::pow(10, -decimals)))));
    QString raised;
    for (const QChar digit : QString::number(power))
        raised += digit == u'-' ? u'⁻' : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()].unicode();
    return number(value / std::pow(10, power), decimals) + u" × "_s + number(10, 0) + raised;
}

QString inThreeFigures(double value) {
    if (value <= 0)
        return number(0, 0);
    if (value < 1e-3 || value >= 1e6)
        return inStandardForm(value);
    return number(value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(value * 1.0005)))));
}

} // namespace fanlight::model
