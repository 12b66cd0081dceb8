#include "model/scene/formulas/units.h"

#include "model/files/input_error.h"
#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"
#include "model/text/typed_number.h"

namespace fanlight::scene {
namespace {

/// Whether the formula grows in proportion when these parameters all do.
bool growsWith(const QString& formula, const QStringList& names, Scope scope) {
    try {
        // Values with no pattern keep a zero, or a coincidence, from hiding a term.
        for (double value = 0.83; const QString& name : namesIn(formula))
            if (scope.contains(name))
                scope[name] = value *= 1.37;
        const double before = Formula(formula, {}, scope)();
        for (const QString& name : names)
            scope[name] *= 3;
        return std::abs(Formula(formula, {}, scope)() - 3 * before) < 1e-9 * std::abs(before);
    } catch (const files::InputError&) {
        return false;
    }
}

bool isLengthOf(Element& part, const QString& id) {
    return id.startsWith(u"points") || std::ranges::any_of(part.fields(), [&](const Field& it) {
               return it.parameter.id == id && it.isLength;
           });
}

} // namespace

QString withAmountsIn(const QString& unit, const QString& formula, const Scope& known) {
    const std::vector<Token> tokens = tokenise(formula);
    // A function takes its angles in radians, which is what "30°" is already.
    const bool convertsAngles = unit == u"°" && std::ranges::none_of(tokens, [](const Token& it) {
                                    return findFunction(it.text) != nullptr;
                                });
    QString result;
    qsizetype copied = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const Token& number = tokens[i - 1];
        const Token& name = tokens[i];
        if (number.kind != Token::Kind::Number || name.kind != Token::Kind::Name ||
            known.contains(name.text))
            continue;
        const bool isAngle = convertsAngles && name.text == u"deg";
        if (!isAngle && !model::convertAmount(1, name.text, u"m"_s))
            continue;
        const auto amount = isAngle ? number.text.toDouble()
                                    : model::convertAmount(number.text.toDouble(), name.text, unit);
        if (!amount)
            refuseFormula(formula, name.place,
                          tr("this value cannot be measured in “%1”").arg(name.text));
        result += formula.mid(copied, number.place - copied) + QString::number(*amount, 'g', 14);
        copied = name.place + name.size;
    }
    return result + formula.mid(copied);
}

namespace {

/// They are judged by the formulas that use them.
QStringList lengthParametersOf(const Document& document) {
    const Scope scope = makeScope(document.parameters);
    QStringList lengths;
    QStringList others;
    for (Element part : document.parts) {
        const Bindings formulas = part.formulas;
        for (const auto& [id, formula] : formulas.asKeyValueRange()) {
            QStringList names = namesIn(formula);
            names.removeIf([&](const QString& name) { return !scope.contains(name); });
            // In "f + 3", the 3 is a length too.
            const QString less = u"(%1) - (%2)"_s.arg(
                formula, names.size() == 1 ? substituted(formula, {{names[0], u"0"_s}}) : u"0"_s);
            if (!isLengthOf(part, id))
                others += names;
            else if (growsWith(less, names, scope))
                lengths += names;
        }
        for (const Field& field : part.fields())
            if (field.formula != nullptr)
                others += namesIn(*field.text);
    }
    lengths.removeIf([&](const QString& name) { return others.contains(name); });
    lengths.removeDuplicates();
    return lengths;
}

} // namespace

void enlargeParameters(Document& document, const Document& before, double factor) {
    const QStringList lengths = lengthParametersOf(before);
    QHash<QString, QString> inOldUnit;
    for (NamedValue& it : document.parameters) {
        if (!lengths.contains(it.name))
            continue;
        inOldUnit[it.name] = u"%1/%2"_s.arg(it.name, exactText(factor));
        for (double* number : {&it.value, &it.min, &it.max, &it.step})
            *number *= factor;
    }
    const Scope scope = makeScope(before.parameters);
    for (std::size_t i = 0; i < document.parts.size() && !lengths.isEmpty(); ++i) {
        for (auto&& [id, formula] : document.parts[i].formulas.asKeyValueRange()) {
            const QString old = before.parts[i].formulas.value(id);
            formula = growsWith(old, lengths, scope) ? old : substituted(formula, inOldUnit);
        }
    }
}

} // namespace fanlight::scene
