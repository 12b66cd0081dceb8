#include "model/text/words.h"

#include <QCoreApplication>

namespace fanlight::model {

QString Texts::operator()(const char* text, const char* comment, int count) const {
    return QCoreApplication::translate(context, text, comment, count);
}

QLocale& textLocale() {
    static QLocale locale(QLocale::English, QLocale::UnitedKingdom);
    return locale;
}

QString number(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool negative = value <= -0.5 * std::pow(10, -decimals);
    return (negative ? u"−"_s : QString()) + locale.toString(std::abs(value), 'f', decimals);
}

QString withUnit(const QString& amount, const QString& unit) {
    if (unit == u"%")
        //: A percentage. The sign is replaced by the one of the reader's locale.
        return tr("%1%").arg(amount).replace(u'%', QLocale().percent());
    const bool touches = unit.isEmpty() || unit == u"°" || unit == u"×";
    return touches ? amount + unit : amount + QChar::Nbsp + unit;
}

QString percent(double share) {
    const double value = 100 * share;
    const auto shown = [](double amount, int decimals) {
        return withUnit(number(amount, decimals), u"%"_s);
    };
    // Nearly none and nearly all are never rounded to none and all, beyond the arithmetic's noise.
    constexpr double noise = 1e-7;
    if (value > noise && value < 0.005)
        return u'<' + shown(0.01, 2);
    if (value >= 99.95 && value < 100 - noise)
        return u'>' + shown(99.9, 1);
    const bool whole = value >= 99.95 || std::abs(value) <= noise;
    return shown(value, whole ? 0 : value >= 9.995 ? 1 : 2);
}

QString inDegrees(optics::Radians angle, int decimals) {
    return number(optics::degrees(angle), decimals) + u'°';
}

} // namespace fanlight::model
