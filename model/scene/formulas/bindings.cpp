#include "model/scene/formulas/bindings.h"

#include "model/scene/formulas/tokens.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

/// The id that the inspector knows a number by.
QString idForPath(const QString& path) {
    if (path == u"at[0]" || path == u"center[0]")
        return u"x"_s;
    if (path == u"at[1]" || path == u"center[1]")
        return u"y"_s;
    return path.startsWith(u"material.") ? path.section(u'.', 1) : path;
}

/// Returns false, and changes nothing, if there is no number at the end of these steps.
bool putFormula(QJsonValue& value, std::span<const QString> steps, const QString& formula) {
    if (steps.empty())
        return (value.isDouble() || value.isString()) && (value = formula).isString();
    QJsonArray array = value.toArray();
    QJsonObject object = value.toObject();
    QJsonValue inner = value.isArray() ? array.at(steps[0].toInt()) : object.value(steps[0]);
    if (!putFormula(inner, steps.subspan(1), formula))
        return false;
    if (value.isArray())
        array[steps[0].toInt()] = inner;
    else
        object[steps[0]] = inner;
    value = value.isArray() ? QJsonValue(array) : QJsonValue(object);
    return true;
}

void applyToField(const files::JsonNode& node, const QString& id, Element& element) {
    for (const Field& field : element.fields()) {
        if (field.parameter.id != id || field.parameter.control != model::Control::Slider ||
            field.text != nullptr)
            continue;
        // Storing again what is there would let rounding creep.
        if (const double value = node.number(field.parameter.min, field.parameter.max);
            std::abs(value - field.value) > 1e-12 * std::abs(value))
            field.edit(value);
        return;
    }
}

bool hasFormulas(Element& part) {
    return !part.formulas.isEmpty() || std::ranges::any_of(part.fields(), [](const Field& it) {
        return it.formula != nullptr;
    });
}

} // namespace

void readWithFormulas(const files::JsonNode& node, const Scope& scope, Element& element,
                      QStringList& warnings,
                      const std::function<void(const files::JsonNode&)>& read) {
    const qsizetype start = node.path().isEmpty() ? 0 : node.path().size() + 1;
    const files::JsonNode::Evaluator evaluate = [&](const files::JsonNode& text) {
        const QString formula = text.text().trimmed();
        try {
            const double value = Formula(formula, {}, scope)();
            if (!namesIn(formula).isEmpty())
                element.formulas[idForPath(text.path().mid(start).remove(u"formulas."_s))] =
                    formula;
            return value;
        } catch (const files::InputError& error) {
            text.refuse(error.message());
        }
    };
    const files::JsonNode live = node.withFormulas(evaluate);
    read(live);
    const files::JsonNode derived = live["formulas"];
    if (!derived.exists())
        return;
    QStringList ids;
    for (const Field& field : Element(element).fields())
        ids.append(field.parameter.id);
    derived.noteUnknownKeys(ids, warnings);
    for (const QString& id : ids)
        if (const files::JsonNode formula = derived[id.toLatin1().constData()]; formula.exists())
            applyToField(formula, id, element);
}

void writeFormulas(const Bindings& formulas, QJsonObject& saved) {
    static const QRegularExpression between(uR"([.\[\]])"_s);
    QJsonValue whole = saved;
    QJsonObject derived;
    for (const auto& [id, formula] : formulas.asKeyValueRange()) {
        const QStringList steps = id.split(between, Qt::SkipEmptyParts);
        const QStringList inMaterial = QStringList{u"material"_s} + steps;
        if (!putFormula(whole, {steps.constData(), static_cast<std::size_t>(steps.size())},
                        formula) &&
            !putFormula(whole,
                        {inMaterial.constData(), static_cast<std::size_t>(inMaterial.size())},
                        formula))
            derived[id] = formula;
    }
    saved = whole.toObject();
    if (!derived.isEmpty())
        saved[u"formulas"] = derived;
}

QString labelAtPath(Element element, const QString& path) {
    const QString id = idForPath(QString(path).remove(u"formulas."_s));
    for (const Field& field : element.fields())
        if (field.parameter.id == id)
            return field.parameter.label;
    static const QRegularExpression coordinate(uR"(points\[(\d+)\]\[([01])\]$)"_s);
    if (const auto found = coordinate.match(id); found.hasMatch())
        return (found.captured(2) == u"0" ? tr("x of point %L1") : tr("y of point %L1"))
            .arg(found.captured(1).toInt() + 1);
    static const QRegularExpression numbered(uR"(\[(\d+)\][^\[]*$)"_s);
    const auto found = numbered.match(id);
    return id.isEmpty()       ? id
           : found.hasMatch() ? tr("Value %L1").arg(found.captured(1).toInt() + 1)
                              : tr("One of its values");
}

QStringList namesUsedBy(Element element) {
    QStringList names;
    for (const QString& formula : std::as_const(element.formulas))
        names += namesIn(formula);
    for (const Field& field : element.fields())
        if (field.formula != nullptr)
            names += namesIn(*field.text);
    return names;
}

QString recompute(Document& document, const Document& before) {
    if (QString fault = faultInParameters(document.parameters); !fault.isEmpty())
        return fault;
    const Scope scope = makeScope(document.parameters);
    const bool sameValues = scope == makeScope(before.parameters);
    for (std::size_t i = 0; i < document.parts.size(); ++i) {
        Element& part = document.parts[i];
        if ((sameValues && i < before.parts.size() && part == before.parts[i]) ||
            !hasFormulas(part))
            continue;
        try {
            QStringList warnings;
            const files::JsonNode::Namer name = [&](const QString& path) {
                return labelAtPath(part, path);
            };
            Element fresh = readElement(
                files::JsonNode::of(jsonOf(part), part.title()).withNames(name), warnings, &scope);
            // The part that is there has its curves fitted already.
            if (fresh.kind != part.kind) {
                Material* material = fresh.material();
                if (material != nullptr && material->isGraded() && !part.material()->isGraded())
                    material->gradient.origin = part.pivot();
                part.kind = std::move(fresh.kind);
            }
            part.formulas = fresh.formulas;
        } catch (const files::InputError& error) {
            return error.message();
        }
    }
    return {};
}

} // namespace fanlight::scene
