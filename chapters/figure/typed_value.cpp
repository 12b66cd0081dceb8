#include "chapters/figure/typed_value.h"

#include "chapters/figure/words.h"

namespace fanlight::chapters {

TypedValue readTypedValue(const QString& typed, const Parameter& parameter) {
    QString text = typed.trimmed();
    if (!parameter.unit.isEmpty() && text.endsWith(parameter.unit, Qt::CaseInsensitive))
        text.chop(parameter.unit.size());
    // No range reaches a thousand, so a comma can only be a decimal one.
    text.replace(u',', u'.').replace(u'−', u'-');
    bool isNumber = false;
    const double value = text.trimmed().toDouble(&isNumber);
    const bool whole = !parameter.counts() || value == std::round(value);
    if (isNumber && whole && value >= parameter.min && value <= parameter.max)
        return {value};
    const int decimals = parameter.decimals();
    return {.problem = (parameter.counts() ? tr("%1 must be a whole number from %2 to %3")
                                           : tr("%1 must be a number from %2 to %3"))
                           .arg(parameter.label, number(parameter.min, decimals),
                                withUnit(number(parameter.max, decimals), parameter.unit))};
}

} // namespace fanlight::chapters
