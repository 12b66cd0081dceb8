#include "model/text/typed_number.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace fanlight::model {
namespace {

QRegularExpression patternOf(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

/// With plain digits, spaces, dashes and powers, whichever keyboard or document it came from.
QString inPlainSigns(QString text) {
    static const auto raised = patternOf(u"([⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"_s);
    static const auto ownFraction = patternOf(u"(\\d)([¼-¾\\x{2150}-\\x{215e}])"_s);
    static const auto dash = patternOf(u"[\\p{Pd}−]"_s);
    static const auto degreeSign = patternOf(u"[º\\x{2da}\\x{2218}]"_s);
    static const auto invisible = patternOf(u"\\p{Cf}"_s);
    text.replace(raised, u"^\\1"_s).replace(ownFraction, u"\\1 \\2"_s).replace(degreeSign, u"°"_s);
    text = text.normalized(QString::NormalizationForm_KC).remove(invisible).replace(dash, u"-"_s);
    constexpr QChar arabicDecimalMark = u'\u066B';
    constexpr QChar arabicGroupMark = u'\u066C';
    constexpr QChar fractionSlash = u'\u2044';
    text.replace(arabicDecimalMark, u'·')
        .replace(arabicGroupMark, u' ')
        .replace(fractionSlash, u'/');
    for (QChar& letter : text)
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
    return text.simplified();
}

/// Without what pupils write round an answer: its name or working, an f-number's "f/", its
/// uncertainty, how it was rounded, and a full stop.
QString withoutTrimmings(QString text) {
    static const auto before =
        patternOf(uR"(^(.*[=≈]|~|f ?/|(about|approx\.?|approximately) ) ?)"_s);
    static const auto uncertainty = patternOf(uR"( ?(±|\+/-) ?[\d.,]*\d)"_s);
    static const auto rounding =
        patternOf(uR"(,? \(?(to )?\d ?(s\.? ?f|d\.? ?p|sig\.? figs?)\.?\)?$)"_s);
    static const auto fullStop = patternOf(uR"(\.$)"_s);
    return text.remove(before).remove(fullStop).remove(rounding).remove(uncertainty).trimmed();
}

/// Digits with marks between them, as QString::toDouble takes them. It is empty if they make no
/// sense.
QString withPointOnly(QString digits) {
    static const auto spaced =
        patternOf(uR"(^(\d{1,3}([ '’]\d{3})+|\d*)([.,·](\d*|(\d{3} )+\d{1,3}))?$)"_s);
    static const auto grouped = patternOf(
        uR"(^[1-9]\d{0,2}(?<mark>[.,])(\d{2,3}\k<mark>)*\d{3}((?!\k<mark>)[.,·]\d+)?$)"_s);
    static const auto decimalMark = patternOf(u"[,·]"_s);
    static const auto gap = patternOf(u"[ '’]"_s);
    if (!digits.contains(spaced)) {
        const QString mark = grouped.match(digits).captured(u"mark");
        if (mark.isEmpty())
            return {};
        digits.remove(mark);
    }
    return digits.remove(gap).replace(decimalMark, u"."_s);
}

std::optional<double> valueOfDigits(const QString& digits, const QString& exponent = {}) {
    bool isNumber = false;
    const double value =
        (withPointOnly(digits) + (exponent.isEmpty() ? QString() : u'e' + exponent))
            .toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// A unit as a power of ten of the plainest one of its kind.
struct UnitScale {
    QString kind;
    int power = 0;
};

UnitScale scaleOfUnit(const QString& unit) {
    static const QHash<QString, UnitScale> known = [] {
        QHash<QString, UnitScale> all;
        const auto add = [&](const QString& spellings, const QString& kind, int power) {
            for (const QString& spelling : spellings.split(u' '))
                all.insert(spelling, {kind, power});
        };
        const QList<std::tuple<QString, QString, int>> prefixes{{u"p"_s, u"pico"_s, -12},
                                                                {u"n"_s, u"nano"_s, -9},
                                                                {u"μ"_s, u"micro"_s, -6},
                                                                {u"u"_s, u"micro"_s, -6},
                                                                {u"m"_s, u"milli"_s, -3},
                                                                {u"c"_s, u"centi"_s, -2},
                                                                {{}, {}, 0},
                                                                {u"k"_s, u"kilo"_s, 3}};
        for (const auto& [letter, word, power] : prefixes) {
            add(u"%1m %2metre %2meter"_s.arg(letter, word), u"length"_s, power);
            add(u"%1s %2sec %2second"_s.arg(letter, word), u"time"_s, power);
            add(u"%1m/s %1ms-1 %2metre/second %2meter/second"_s.arg(letter, word), u"speed"_s,
                power);
        }
        add(u"micron"_s, u"length"_s, -6);
        add(u"° deg degree"_s, u"angle"_s, 0);
        add(u"rad radian"_s, u"radians"_s, 0);
        add(u"% \u066a percent /cent"_s, u"share"_s, 0);
        add(u"d dpt dioptre diopter m-1"_s, u"power"_s, 0);
        add(u"ev electronvolt"_s, u"energy"_s, 0);
        add(u"kev"_s, u"energy"_s, 3);
        add(u"v volt"_s, u"voltage"_s, 0);
        add(u"kv kilovolt"_s, u"voltage"_s, 3);
        add(u"hz hertz"_s, u"frequency"_s, 0);
        add(u"khz kilohertz"_s, u"frequency"_s, 3);
        add(u"mhz megahertz"_s, u"frequency"_s, 6);
        add(u"ghz gigahertz"_s, u"frequency"_s, 9);
        add(u"thz terahertz"_s, u"frequency"_s, 12);
        add(u"× x time"_s, {}, 0);
        return all;
    }();
    static const auto per = patternOf(uR"(s? ?\bper )"_s);
    static const auto filler = patternOf(uR"([ ^()·.])"_s);
    QString plain = inPlainSigns(unit).toLower().replace(u"per cent"_s, u"%"_s);
    plain.replace(per, u"/"_s).remove(filler);
    const bool isPlural = plain.size() > 3 && plain.endsWith(u's') && !known.contains(plain);
    return known.value(isPlural ? plain.chopped(1) : plain, {plain});
}

} // namespace

std::optional<TypedNumber> parseNumber(const QString& typed) {
    constexpr int longest = 200;
    if (typed.size() > longest)
        return std::nullopt;
    static const auto shape = patternOf(
        uR"(^(?<sign>[-+]?) ?(?:10 ?(?:\^|\*\*) ?[({]?(?<alone>[-+]? ?\d+)[)}]?)"
        uR"(|(?:(?<whole>\d+) (?=\d{1,2}/\d))?(?<digits>[.,]?\d(?:[\d.,'’ ]*\d)?(?:·\d+(?![\d ]*\^))?))"
        uR"((?:(?:e|\ ?[x×*·] ?10 ?(?:\^|\*\*|(?=-))) ?[({]?(?<exponent>[-+]? ?\d+)[)}]?)"
        uR"(| ?/ ?(?<divisor>[\d.,]*\d))?))"
        uR"( ?(?<unit>(?:[\p{L}°%\x{66a}×/(].*)?)$)"_s);
    const QRegularExpressionMatch match = shape.match(withoutTrimmings(inPlainSigns(typed)));
    const auto part = [&](QStringView name) { return match.captured(name); };
    const QString digits = part(u"alone").isEmpty() ? part(u"digits") : u"1"_s;
    const QString exponent = QString(part(u"alone") + part(u"exponent")).remove(u' ');
    const auto divisor = part(u"divisor").isEmpty() ? 1 : valueOfDigits(part(u"divisor"));
    const auto amountOf = [&](const QString& written) -> std::optional<double> {
        const auto value = valueOfDigits(written, exponent);
        if (!value || !divisor || *divisor == 0)
            return std::nullopt;
        return (part(u"sign") == u"-" ? -1 : 1) * (part(u"whole").toDouble() + *value / *divisor);
    };
    const auto value = amountOf(digits);
    if (!match.hasMatch() || !value)
        return std::nullopt;

    TypedNumber number{.value = *value, .digits = digits, .unit = part(u"unit")};
    static const auto doubtful = patternOf(uR"(^[1-9]\d{0,2}[.,]\d{3}$)"_s);
    // Nobody groups the thousands of a number in standard form.
    if (digits.contains(doubtful) && exponent.isEmpty()) {
        number.doubtfulMark = digits[digits.size() - 4];
        number.ifGrouped = amountOf(QString(digits).remove(number.doubtfulMark));
    }
    return number;
}

std::optional<double> convertAmount(double amount, const QString& from, const QString& to) {
    if (from.isEmpty() || from == to)
        return amount;
    const UnitScale given = scaleOfUnit(from);
    const UnitScale wanted = scaleOfUnit(to);
    if (given.kind == u"radians" && wanted.kind == u"angle")
        return amount * 180 / std::numbers::pi;
    if (given.kind == u"angle" && wanted.kind == u"radians")
        return amount * std::numbers::pi / 180;
    if (given.kind != wanted.kind)
        return std::nullopt;
    // Dividing by a whole power of ten makes 3 mm exactly 0.3 cm.
    const double factor = std::pow(10, std::abs(given.power - wanted.power));
    return given.power >= wanted.power ? amount * factor : amount / factor;
}

} // namespace fanlight::model
