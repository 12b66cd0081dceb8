#include "chapters/figure/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace fanlight::chapters {

QString Texts::operator()(const char* text, const char* comment, int count) const {
    return QCoreApplication::translate(context, text, comment, count);
}

QString tr(const char* text) {
    return QCoreApplication::translate("fanlight::chapters", text);
}

QString number(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool negative = value <= -0.5 * std::pow(10, -decimals);
    return (negative ? u"−"_s : QString()) + locale.toString(std::abs(value), 'f', decimals);
}

QString withUnit(const QString& amount, const QString& unit) {
    const bool touches = unit.isEmpty() || unit == u"°" || unit == u"%" || unit == u"×";
    return touches ? amount + unit : amount + QChar::Nbsp + unit;
}

QString percent(double share) {
    const double value = 100 * share;
    const bool whole = value >= 99.95 || std::abs(value) < 1e-9;
    return number(value, whole ? 0 : value >= 9.995 ? 1 : 2) + u'%';
}

QString inDegrees(optics::Radians angle, int decimals) {
    return number(optics::degrees(angle), decimals) + u'°';
}

} // namespace fanlight::chapters
