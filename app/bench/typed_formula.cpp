#include "app/bench/typed_formula.h"

#include "model/scene/formulas/functions.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/formulas/units.h"
#include "model/text/typed_value.h"

#include <QRegularExpression>

namespace fanlight::bench {

using namespace scene;

namespace {

/// The variables of curves, graded glass and custom surfaces, which are never parameters.
bool isVariable(const QString& name) {
    static const QRegularExpression variable(uR"(^(x|y|t|lambda|(theta|P|n)_\d+)$)"_s);
    return name.contains(variable);
}

} // namespace

bool isMeantAsFormula(const QString& text, const Document& document) {
    static const QRegularExpression sign(uR"(^\s*=|[*/^()×÷²³π]|[\w.]\s*[-+−–—])"_s);
    const Scope known = makeScope(document.parameters);
    return text.contains(sign) || std::ranges::any_of(namesIn(text), [&](const QString& name) {
               return known.contains(name) || findConstant(name) || isVariable(name);
           });
}

QString enterFormula(Document& draft, Element* part, const Field& field, const QString& text) {
    const bool declares = text.trimmed().startsWith(u'=');
    QString formula = text.trimmed().sliced(declares ? 1 : 0).trimmed();
    const Scope known = makeScope(draft.parameters);
    try {
        if (field.formula == nullptr)
            formula = withAmountsIn(field.parameter.unit, formula, known);
    } catch (const files::InputError& error) {
        return error.message();
    }
    QStringList names = namesIn(formula);
    names.removeIf([](const QString& name) { return findConstant(name).has_value(); });
    for (const QString& name : declares&& part != nullptr ? names : QStringList())
        if (!known.contains(name) && !isVariable(name) && findFunction(name) == nullptr &&
            !(name == u"p" && part->as<CustomSurface>() != nullptr))
            draft.parameters.push_back(NamedValue::around(
                name, formula == name && field.text == nullptr ? field.value : 1));
    if (field.formula != nullptr) {
        *field.text = formula;
        return {};
    }
    if (!names.isEmpty() && part != nullptr) {
        part->formulas[field.parameter.id] = formula;
        return {};
    }
    try {
        const double value = Formula(formula)();
        const model::TypedValue typed =
            readTypedValue(QString::number(value, 'e', 16), field.parameter);
        if (part != nullptr)
            part->formulas.remove(field.parameter.id);
        if (typed.problem.isEmpty())
            field.edit(typed.value);
        return typed.problem;
    } catch (const files::InputError& error) {
        return error.message();
    }
}

QString addParameter(Document& draft, const QString& text) {
    const model::TypedValue typed =
        text.contains(u'=')
            ? readTypedValue(text.section(u'=', 1),
                             model::slider("", scene::tr("Its value"), -1e9, 1e9, 0.01, 0))
            : model::TypedValue{1};
    if (typed.problem.isEmpty())
        draft.parameters.push_back(
            NamedValue::around(text.section(u'=', 0, 0).trimmed(), typed.value));
    return typed.problem;
}

} // namespace fanlight::bench
