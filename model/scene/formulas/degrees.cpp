#include "model/scene/formulas/degrees.h"

#include "model/scene/fields.h"
#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"
#include "model/text/typed_number.h"
#include "optics/random.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

bool isAmong(const Token& name, const char* functions) {
    return std::ranges::count(files::words(functions), findFunction(name.text), findFunction) > 0;
}

/// Each angle that goes into a function is multiplied by `factor`, and each that comes out of one
/// is divided by it.
QString withAnglesScaled(const QString& formula, const QString& factor) {
    const std::vector<Token> tokens = tokenise(formula);
    QString result;
    QStringList closers; // What takes the place of each open bracket's partner.
    qsizetype copied = 0;
    const auto replace = [&](const Token& token, const QString& text) {
        result += formula.mid(copied, token.place - copied) + text;
        copied = token.place + token.size;
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const bool isCall =
            token.kind == Token::Kind::Name && i + 1 < tokens.size() && tokens[i + 1].is(u"(");
        if (isCall && isAmong(token, "sin cos tan sec csc cot")) {
            replace(tokens[++i], u"(("_s);
            closers.append(u") * %1)"_s.arg(factor));
        } else if (isCall && isAmong(token, "asin acos atan atan2")) {
            replace(token, u'(' + token.text);
            closers.append(u") / %1)"_s.arg(factor));
            ++i;
        } else if (token.is(u"(")) {
            closers.append(u")"_s);
        } else if (token.is(u")") && !closers.isEmpty()) {
            replace(token, closers.takeLast());
        }
    }
    return result + formula.mid(copied);
}

bool agreesInDegrees(const QString& formula, const QString& inRadians) {
    optics::Random random(1);
    int agreements = 0;
    for (int trial = 0; trial < 40; ++trial) {
        Scope scope;
        for (const QString& name : namesIn(inRadians))
            if (!findConstant(name))
                scope.insert(name, std::exp(random.between(-2, 4)));
        const double before = Formula(inRadians, {}, scope)();
        if (!std::isfinite(before))
            continue;
        try {
            if (!(std::abs(evaluateInDegrees(formula, scope) - before) <= 1e-9 * std::abs(before)))
                return false;
        } catch (const files::InputError&) {
            return false;
        }
        ++agreements;
    }
    return agreements > 0;
}

} // namespace

double evaluateInDegrees(const QString& formula, Scope scope) {
    const QStringList names = namesIn(formula);
    if (!scope.contains(u"deg"_s))
        scope.insert(u"deg"_s, 1);
    if (!scope.contains(u"rad"_s))
        scope.insert(u"rad"_s, optics::degrees(1));
    // Any fault is then reported in the words that were typed.
    const Formula typed(formula, {}, scope);
    const QString scaled = withAnglesScaled(formula, exactText(optics::radians(1)));
    if (scaled == formula)
        return typed();
    if (names.contains(u"pi") && !names.contains(u"rad") &&
        std::ranges::count(tokenise(formula), u"180"_s, &Token::text) > 0)
        throw files::InputError(
            scene::tr("Angles are in degrees here, as on a calculator, so leave out pi/180."));
    return Formula(scaled, {}, scope)();
}

QString restatedForDegrees(const QString& formula) {
    try {
        const QString plain = substituted(formula, {{u"deg"_s, u"pi / 180"_s}, {u"rad"_s, u"1"_s}});
        QString restated = withAnglesScaled(plain, u"rad"_s);
        // "30°" is a plain number with its unit.
        if (restated == formula || model::parseNumber(formula)
                                       .value_or(model::TypedNumber())
                                       .unit.contains(QRegularExpression(u"^(°|deg)$"_s)))
            return formula;
        // One that says `deg` wherever it should stays as it is, and most only lose their pi/180.
        static const QRegularExpression conversion(uR"( *\* *(pi */ *180|180 */ *pi)\b)"_s);
        for (const QString& simple : {formula, QString(formula).remove(conversion)})
            if (agreesInDegrees(simple, formula))
                return simple;
        return restated;
    } catch (const files::InputError&) {
        // The editor says what is wrong with it.
        return formula;
    }
}

} // namespace fanlight::scene
