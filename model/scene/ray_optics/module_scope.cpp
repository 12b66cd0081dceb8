#include "model/scene/ray_optics/module_scope.h"

#include "model/scene/formulas/tokens.h"

#include <QRegularExpression>

namespace fanlight::scene {

void ModuleScope::define(const QString& statements) {
    static const QRegularExpression between(u"[;\n]"_s);
    static const QRegularExpression definition(
        uR"(^\s*([^\s=(]+)\s*(?:\(([^)]*)\))?\s*=(?!=)\s*(.*?)\s*$)"_s);
    for (const QString& statement : statements.split(between)) {
        m_expansion->spend(50 + static_cast<double>(statement.size()));
        const QRegularExpressionMatch parts = definition.match(statement);
        if (!parts.hasMatch() && !statement.trimmed().isEmpty())
            refuseFormula(statement, 0, scene::tr("this defines no name"));
        if (!parts.hasMatch())
            continue;
        const QString body = parts.captured(3);
        if (parts.hasCaptured(2))
            m_functions[parts.captured(1)] = {
                parts.captured(2).remove(u' ').split(u',', Qt::SkipEmptyParts), body};
        else if (body.startsWith(u'[') && body.endsWith(u']'))
            m_functions[parts.captured(1)] = {
                {u"index_"_s}, u"pick(index_,"_s + closed(body.sliced(1, body.size() - 2)) + u')'};
        else
            set(parts.captured(1), evaluate(body));
    }
}

double ModuleScope::evaluate(const QString& expression) const {
    Scope values = m_values;
    const Formula formula(inlined(expression, values), {}, values);
    m_expansion->spend(20 * formula.cost());
    return formula();
}

QString ModuleScope::closed(const QString& expression) const {
    Scope values = m_values;
    const QString formula = inlined(expression, values);
    QHash<QString, QString> numbers;
    for (const QString& name : namesIn(formula))
        if (values.contains(name))
            numbers.insert(name, exactText(values.value(name)));
    m_expansion->spend(1000 + 20 * static_cast<double>(formula.size()));
    return substituted(formula, numbers);
}

QString ModuleScope::inlined(const QString& expression, Scope& values, int depth) const {
    if (m_functions.isEmpty() && !expression.contains(u"random"))
        return expression;
    if (depth > maxFormulaDepth / 2)
        throw files::InputError(scene::tr("Fanlight does not follow a function that calls itself"));
    m_expansion->spend(50 + 10 * static_cast<double>(expression.size()));
    const std::vector<Token> tokens = tokenise(expression);
    const auto opens = [](const Token& it) { return it.is(u"(") || it.is(u"["); };
    QString result;
    qsizetype copied = 0;
    for (std::size_t i = 0; i + 1 < tokens.size() && result.size() <= maxFormulaLength; ++i) {
        const Token& name = tokens[i];
        if (!opens(tokens[i + 1]) || !(m_functions.contains(name.text) || name.text == u"random" ||
                                       name.text == u"randomInt"))
            continue;
        QStringList arguments;
        qsizetype start = tokens[++i].place + 1;
        for (int open = 1; open > 0;) {
            if (++i == tokens.size())
                refuseFormula(expression, start - 1, scene::tr("this bracket is never closed"));
            open += opens(tokens[i]) ? 1 : tokens[i].is(u")") || tokens[i].is(u"]") ? -1 : 0;
            if (open > 1 || (open == 1 && !tokens[i].is(u",")))
                continue;
            if (const QString argument = expression.sliced(start, tokens[i].place - start);
                !argument.trimmed().isEmpty())
                arguments.append(inlined(argument, values, depth + 1));
            start = tokens[i].place + 1;
        }
        result += expression.sliced(copied, name.place - copied) + u'(' +
                  inlined(callOf(name.text, arguments, values), values, depth + 1) + u')';
        copied = start;
    }
    return result + expression.sliced(copied);
}

QString ModuleScope::callOf(const QString& name, const QStringList& arguments,
                            Scope& values) const {
    if (!m_functions.contains(name)) {
        const QString share = u"drawn_%1"_s.arg(values.size());
        values.insert(share, m_random->between(0, 1));
        const QString low = arguments.size() > 1 ? arguments.first() : u"0"_s;
        const QString drawn = u"(%1) + ((%2) - (%1)) * %3"_s.arg(
            low, arguments.value(arguments.size() - 1, u"1"_s), share);
        return name == u"random" ? drawn : u"floor("_s + drawn + u')';
    }
    const Function function = m_functions.value(name);
    if (arguments.size() != function.arguments.size())
        throw files::InputError(
            scene::tr("“%1” has the wrong number of values in its brackets").arg(name.left(30)));
    QHash<QString, QString> texts;
    for (qsizetype i = 0; i < arguments.size(); ++i)
        texts.insert(function.arguments[i], arguments[i]);
    return substituted(function.body, texts);
}

} // namespace fanlight::scene
