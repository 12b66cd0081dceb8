#include "model/scene/components/unpacking.h"

#include "model/scene/components/expansion.h"
#include "model/scene/formulas/tokens.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

/// What is written in place of each name that a component's formulas know.
using NameTexts = QHash<QString, QString>;

bool isNearly(double a, double b) {
    return std::abs(a - b) <= 1e-9 * (1 + std::abs(a) + std::abs(b));
}

QString roundedText(double number) {
    return exactText(QString::number(number, 'g', 13).toDouble());
}

/// Gives the scene the component's parameters, under new names where theirs are taken.
NameTexts adoptParameters(Document& document, const Element& whole) {
    const Component& component = *whole.as<Component>();
    Bindings unused = whole.formulas;
    NameTexts texts;
    for (int index = 0; NamedValue parameter : component.plan.parameters) {
        const QString name = parameter.name;
        const bool isScaled = std::exchange(parameter.isLength, false) && component.scale != 1;
        QString text = unused.take(u"parameters[%1].value"_s.arg(index++));
        if (text.isEmpty()) {
            const Scope taken = makeScope(document.parameters);
            for (int count = 2; taken.contains(parameter.name); ++count)
                parameter.name = name + QString::number(count);
            document.parameters.push_back(parameter);
            text = parameter.name;
        }
        if (isScaled)
            text = u"(%1) / %2"_s.arg(text, exactText(component.scale));
        if (text != name)
            texts[name] = text;
    }
    if (!unused.isEmpty())
        throw files::InputError(
            scene::tr("%1 follows the formula %2 as a whole, which its parts could not. Put a "
                      "number there first.")
                .arg(whole.title(), unused.first()));
    return texts;
}

NameTexts textsForCopy(NameTexts texts, const ComponentPlan& plan, int copy) {
    texts[u"i"_s] = QString::number(copy);
    texts[u"copies"_s] = QString::number(plan.copies);
    for (int i = 1; const Vec2 point : plan.points) {
        texts[u"x_%1"_s.arg(i)] = exactText(point.x);
        texts[u"y_%1"_s.arg(i++)] = exactText(point.y);
    }
    for (const QString& definition : plan.definitions) {
        const QString text = substituted(definition.section(u'=', 1).trimmed(), texts);
        texts[definition.section(u'=', 0, 0).trimmed()] = text;
    }
    return texts;
}

/// The number that a formula with this id would set.
double numberIn(Element part, const QString& id) {
    for (const Field& field : part.fields())
        if (field.parameter.id == id)
            return field.value;
    static const QRegularExpression between(uR"([.\[\]])"_s);
    QJsonValue value = jsonOf(part);
    for (const QString& step : id.split(between, Qt::SkipEmptyParts))
        value = value.isArray() ? value.toArray().at(step.toInt()) : value.toObject().value(step);
    return value.toDouble(std::nan(""));
}

/// The ids of both coordinates, if this is the id of one of them.
std::optional<std::array<QString, 2>> coordinatesWith(const QString& id) {
    if (id == u"x" || id == u"y")
        return {{u"x"_s, u"y"_s}};
    if (id.endsWith(u"[0]") || id.endsWith(u"[1]"))
        return {{id.chopped(3) + u"[0]"_s, id.chopped(3) + u"[1]"_s}};
    return std::nullopt;
}

struct WeightedFormula {
    double factor = 1;
    QString text;
};

/// The sum of those terms, and of whatever constant makes it come to `value` in that scope.
QString sumComingTo(double value, const std::vector<WeightedFormula>& terms, const Scope& scope) {
    QStringList pieces;
    double sum = 0;
    for (const auto& [factor, text] : terms) {
        if (text.isEmpty() || std::abs(factor) < 1e-13)
            continue;
        sum += factor * Formula(text, {}, scope)();
        pieces << (factor == 1 ? text : u"%1 * (%2)"_s.arg(roundedText(factor), text));
    }
    if (pieces.isEmpty() || std::isnan(value) || isNearly(sum, value))
        return pieces.join(u" + "_s);
    return u"(%1) %2 %3"_s.arg(pieces.join(u" + "_s), value < sum ? u"-"_s : u"+"_s,
                               roundedText(std::abs(value - sum)));
}

/// Formulas that hold in the component's own frame, rewritten for where the part stands.
Bindings placedFormulas(const Bindings& local, const Element& part, const Component& component,
                        const Scope& scope) {
    const Vec2 xAxis = optics::directionAt(optics::radians(component.angle)) * component.scale;
    Bindings placed;
    const auto bind = [&](const QString& id, const std::vector<WeightedFormula>& terms) {
        if (const QString text = sumComingTo(numberIn(part, id), terms, scope); !text.isEmpty())
            placed[id] = text;
    };
    for (const auto& [id, text] : local.asKeyValueRange()) {
        if (const auto pair = coordinatesWith(id)) {
            const auto& [x, y] = *pair;
            bind(x, {{xAxis.x, local.value(x)}, {-xAxis.y, local.value(y)}});
            bind(y, {{xAxis.y, local.value(x)}, {xAxis.x, local.value(y)}});
            continue;
        }
        // A length grows with the component, and a curvature or an absorption shrinks.
        double factor = 1;
        for (const double scaled : {component.scale, 1 / component.scale})
            if (const double own = Formula(text, {}, scope)();
                own != 0 && isNearly(own * scaled, numberIn(part, id)))
                factor = scaled;
        bind(id, {{factor, text}});
    }
    placed.removeIf([](Bindings::iterator it) { return namesIn(it.value()).isEmpty(); });
    return placed;
}

} // namespace

std::vector<Element> unpackParts(const Component& component) {
    std::vector<Element> parts = component.expansion().parts;
    const Uid group = newUid();
    for (Element& part : parts) {
        part.group = parts.size() > 1 ? std::optional(group) : std::nullopt;
        for (const Field& field : part.fields())
            if (field.formula != nullptr)
                *field.formula = field.formula->withNumbers();
    }
    return parts;
}

Selection expandComponent(Document& document, Uid uid) {
    const Element whole = *findElement(document, uid);
    const Component& component = *whole.as<Component>();
    const Expansion& expansion = component.expansion();
    std::erase_if(document.parts, [uid](const Element& it) { return it.uid == uid; });
    std::vector<Element> parts = unpackParts(component);
    // A module's own language has no counterpart in a scene.
    if (!component.plan.module.isEmpty())
        return append(document, std::move(parts));

    const NameTexts shared = adoptParameters(document, whole);
    const Scope scope = makeScope(document.parameters);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const NameTexts texts = textsForCopy(
            shared, component.plan, static_cast<int>(index / component.plan.objects.size()));
        Bindings local = expansion.formulas.at(index);
        for (QString& text : local)
            text = substituted(text, texts);
        Element part = expansion.parts[index];
        part.group = parts[index].group;
        part.formulas = placedFormulas(local, part, component, scope);
        for (const Field& field : part.fields())
            if (field.formula != nullptr)
                field.formula->text = field.formula->withNamesReplaced(texts);
        parts[index] = std::move(part);
    }
    return append(document, std::move(parts));
}

} // namespace fanlight::scene
