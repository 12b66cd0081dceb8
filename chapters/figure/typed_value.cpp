#include "chapters/figure/typed_value.h"

#include <QRegularExpression>

namespace fanlight::chapters {

TypedValue readTypedValue(const QString& typed, const Parameter& parameter) {
    QString text = typed.trimmed();
    if (!parameter.unit.isEmpty() && text.endsWith(parameter.unit, Qt::CaseInsensitive))
        text.chop(parameter.unit.size());
    constexpr QChar arabicDecimalSeparator = u'\u066B';
    text = text.trimmed().replace(u'−', u'-').replace(arabicDecimalSeparator, u',');
    for (QChar& letter : text)
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
    // "1,500" is two different numbers, where the mark groups thousands and both are in range.
    static const QRegularExpression grouped(u"^-?[1-9]\\d{0,2}([.,])\\d{3}$"_s);
    if (const QString mark = grouped.match(text).captured(1); mark == QLocale().groupSeparator()) {
        const QString thousands = QString(text).remove(mark);
        if (thousands.toDouble() >= parameter.min && thousands.toDouble() <= parameter.max)
            return {.problem = tr("%1 could mean two numbers. Type %2 or %3")
                                   .arg(text, thousands,
                                        QString(text).replace(mark, QLocale().decimalPoint()))};
    }
    text.replace(u',', u'.');
    bool isNumber = false;
    const double value = text.trimmed().toDouble(&isNumber);
    const bool whole = !parameter.counts() || value == std::round(value);
    if (isNumber && whole && value >= parameter.min && value <= parameter.max)
        return {value};
    const int decimals = parameter.min > 0 && parameter.min < parameter.step ? 6
                         : parameter.max >= 1000                             ? 0
                                                                             : parameter.decimals();
    return {.problem = (parameter.counts() ? tr("%1 must be a whole number from %2 to %3")
                                           : tr("%1 must be a number from %2 to %3"))
                           .arg(parameter.label, number(parameter.min, decimals),
                                withUnit(number(parameter.max, decimals), parameter.unit))};
}

} // namespace fanlight::chapters
