#include "model/text/typed_value.h"

#include "model/text/length_unit.h"
#include "model/text/typed_number.h"

namespace fanlight::model {
namespace {

constexpr double anyAmount = 1e100;

bool isDioptres(const QString& unit) {
    return !unit.isEmpty() && convertAmount(1, unit, u"D"_s);
}

QString describeRange(const Parameter& parameter) {
    if (parameter.max > anyAmount / 1e12)
        return parameter.unit.isEmpty()
                   ? tr("%1 must be a number").arg(parameter.label)
                   : tr("%1 must be a number, in %2").arg(parameter.label, parameter.unit);
    const double lowest = parameter.lowest();
    const double highest = parameter.highest();
    // A limit is shown whole, and with no more noughts than the slider's own steps have.
    const auto shown = [&](double limit) {
        int decimals = highest >= 1000 ? 0 : parameter.decimals();
        const auto isCut = [&] {
            const double scaled = limit * std::pow(10, decimals);
            return std::abs(scaled - std::round(scaled)) > 1e-6 * std::abs(scaled);
        };
        while (decimals < 6 && isCut())
            ++decimals;
        return number(limit, decimals);
    };
    return (parameter.counts() ? tr("%1 must be a whole number from %2 to %3")
                               : tr("%1 must be a number from %2 to %3"))
        .arg(parameter.label, shown(lowest), withUnit(shown(highest), parameter.unit));
}

} // namespace

TypedValue readTypedAmount(const QString& typed, const QString& label, const QString& unit) {
    return readTypedValue(typed, slider("amount", label, -anyAmount, anyAmount, 0.01, 0, unit));
}

bool hasLengthUnit(const QString& typed) {
    const QString unit = parseNumber(typed).value_or(TypedNumber()).unit;
    return (!unit.isEmpty() && convertAmount(1, unit, u"m"_s)) || isDioptres(unit);
}

TypedValue readTypedFocalLength(const QString& typed, const Parameter& parameter) {
    const std::optional<LengthUnit> own = lengthUnitNamed(parameter.unit);
    if (!own || !isDioptres(parseNumber(typed).value_or(TypedNumber()).unit))
        return readTypedValue(typed, parameter);
    TypedValue power =
        readTypedValue(typed, slider("power", tr("The power"), -1e5, 1e5, 0.01, 0, u"D"_s));
    if (!power.problem.isEmpty())
        return power;
    const double focalLength = converted(1, LengthUnit::Metre, *own) / power.value;
    if (focalLength < parameter.min || focalLength > parameter.max)
        return {.problem = tr("That power is too weak: its focal length is more than %1")
                               .arg(withUnit(number(parameter.max, 0), parameter.unit))};
    return {focalLength};
}

TypedValue readTypedValue(const QString& typed, const Parameter& parameter) {
    const std::optional<TypedNumber> number = parseNumber(typed);
    if (!number)
        return {.problem = describeRange(parameter)};
    const auto ifAllowed = [&](double amount) {
        const auto value = convertAmount(amount, number->unit, parameter.unit);
        return value && *value >= parameter.lowest() && *value <= parameter.highest() &&
                       (!parameter.counts() || *value == std::round(*value))
                   ? value
                   : std::nullopt;
    };
    const std::optional<double> decimal = ifAllowed(number->value);
    const std::optional<double> grouped =
        number->ifGrouped && number->doubtfulMark == QLocale().groupSeparator()
            ? ifAllowed(*number->ifGrouped)
            : std::nullopt;
    if (decimal && grouped)
        return {.problem =
                    tr("%1 could mean two numbers. Type %2 or %3")
                        .arg(number->digits, QString(number->digits).remove(number->doubtfulMark),
                             QString(number->digits)
                                 .replace(number->doubtfulMark, QLocale().decimalPoint()))};
    if (const std::optional<double> value = decimal ? decimal : grouped)
        return {*value};
    return {.problem = describeRange(parameter)};
}

} // namespace fanlight::model
