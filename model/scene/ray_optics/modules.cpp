#include "model/scene/ray_optics/modules.h"

#include "model/scene/document.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/ray_optics/module_scope.h"
#include "model/scene/ray_optics/object_keys.h"

namespace fanlight::scene {
namespace {

using files::JsonNode;

constexpr int deepestModule = 16;
constexpr int deepestTemplate = 16;

/// "name=start:step:end", and perhaps ":default".
struct ModuleRange {
    ModuleRange(const JsonNode& node, const ModuleScope& scope)
        : name(node.text().section(u'=', 0, 0).trimmed()) {
        const QStringList parts = node.text().section(u'=', 1).split(u':');
        if (parts.size() < 3)
            node.refuse(scene::tr("must be a name, and then =start:step:end"));
        start = scope.evaluate(parts[0]);
        step = scope.evaluate(parts[1]);
        end = scope.evaluate(parts[2]);
        usual = parts.size() > 3 ? scope.evaluate(parts[3]) : start;
    }

    QString name;
    double start, step, end, usual;
};

QJsonValue memberOf(const QJsonValue& value, const QString& name) {
    const QJsonObject object = value.toObject();
    return object.value(keyIn(object, name));
}

JsonNode definitionIn(const JsonNode& modules, const JsonNode& name) {
    const QJsonValue found = memberOf(modules.value(), name.text());
    if (!found.isObject())
        name.refuse(scene::tr("the scene has no module of this name"));
    return JsonNode::of(found, {}, name.text().left(60)).withQuotedNumbers();
}

/// The parameters that an object gives, and those that it leaves at their defaults.
std::vector<NamedValue> parametersOf(const JsonNode& object, const JsonNode& definition,
                                     const ModuleScope& constants) {
    QJsonObject given = object["params"].value().toObject();
    const auto take = [&](const QString& name) {
        return JsonNode::of(given.take(name), {}, name).withQuotedNumbers().number(-1e12, 1e12);
    };
    std::vector<NamedValue> all;
    if (const JsonNode ranges = definition["params"]; ranges.exists()) {
        QStringList names;
        for (const JsonNode& node : ranges.items(0, maxParameters))
            names.append(node.text().section(u'=', 0, 0).trimmed());
        for (const JsonNode& node : ranges.items(0, maxParameters)) {
            const ModuleRange range(node, constants);
            // Two parameters may differ only in their letter case, as n and N do.
            const QString key = keyIn(given, range.name);
            const bool isGiven = given.contains(key) && (key == range.name || !names.contains(key));
            NamedValue& own =
                all.emplace_back(NamedValue::around(range.name, isGiven ? take(key) : range.usual));
            if (range.start < range.end && range.step > 1e-12 &&
                std::max({-range.start, range.end, range.step}) <= 1e12)
                own = {own.name, own.value, std::min(range.start, own.value),
                       std::max(range.end, own.value), range.step};
        }
    }
    for (const QString& name :
         given.keys().first(std::min<qsizetype>(given.size(), maxParameters - std::ssize(all))))
        all.push_back(NamedValue::around(name, take(name)));
    return all;
}

std::vector<Vec2> pointsOf(const JsonNode& object) {
    std::vector<Vec2> points;
    if (const JsonNode node = object["points"]; node.exists())
        std::ranges::transform(node.items(0, 200), std::back_inserter(points), readRayOpticsPoint);
    return points;
}

/// Adds the modules that a template names, and those that they name.
void collectModules(const QJsonValue& value, const QJsonObject& all, QJsonObject& used,
                    int depth = 0) {
    if (depth > deepestModule * deepestTemplate)
        return;
    const QString name = keyIn(all, memberOf(value, u"module"_s).toString());
    if (name.contains(u'`'))
        used = all;
    if (all.contains(name) && !used.contains(name))
        collectModules(*used.insert(name, all.value(name)), all, used, depth + 1);
    for (const QJsonValue inner :
         value.isArray() ? value.toArray() : memberOf(value, u"objs"_s).toArray())
        collectModules(inner, all, used, depth + 1);
}

class ModuleExpander {
public:
    ModuleExpander(const JsonNode& saved, Expansion& expansion)
        : m_modules(saved["modules"]), m_settings{saved["density"].numberOr(0.1, 1e-6, 1e12),
                                                  saved["lengthScale"].numberOr(1, 1e-6, 1e6),
                                                  saved["colours"].flagOr(false),
                                                  saved["capsRays"].flagOr(true)},
          m_random(saved["seed"].wholeOr(0, 0, maxParts) + expansion.parts.size()),
          m_expansion(expansion) {}

    void expand(const JsonNode& name, std::span<const NamedValue> parameters,
                std::span<const Vec2> points, int depth) {
        if (depth > deepestModule) {
            m_expansion.isPastLimit = true;
            name.refuse(scene::tr("modules can be at most %n deep", nullptr, deepestModule));
        }
        const JsonNode definition = definitionIn(m_modules, name);
        definition.noteUnknownKeys(files::words("numPoints params vars objs maxLoopLength"),
                                   m_expansion.warnings);
        ModuleScope scope(makeScope(parameters), m_expansion, m_random);
        for (int i = 1; const Vec2 point : points) {
            scope.set(u"x_%1"_s.arg(i), point.x);
            scope.set(u"y_%1"_s.arg(i++), -point.y);
        }
        if (const JsonNode vars = definition["vars"]; vars.exists())
            for (const JsonNode& statement : vars.items(0, maxParts))
                scope.define(statement.text());
        for (const JsonNode& node : definition["objs"].items(0, maxParts))
            repeat(node.value(), scope, 0, [&](const QJsonValue& filled) {
                addObject(JsonNode::of(filled, {}, node.path()).withQuotedNumbers(), depth);
            });
    }

private:
    using Use = std::function<void(const QJsonValue&)>;

    void addObject(const JsonNode& object, int depth) {
        m_expansion.spend(300);
        if (object["type"].text().trimmed().compare(u"ModuleObj", Qt::CaseInsensitive) == 0) {
            const ModuleScope constants({}, m_expansion, m_random);
            return expand(
                object["module"],
                parametersOf(object, definitionIn(m_modules, object["module"]), constants),
                pointsOf(object), depth + 1);
        }
        for (Element& part : readOrLeaveOut(object, m_settings, m_expansion.warnings)) {
            m_expansion.spend(part.work());
            if (const auto fault = part.fault())
                m_expansion.warnings.append(leftOutText(object.located(fault->cause), object));
            else
                m_expansion.add(std::move(part));
        }
    }

    /// Fills in an item of a list, once for each round of its loops that passes its condition.
    void repeat(const QJsonValue& item, const ModuleScope& scope, int depth, const Use& use) {
        std::vector<ModuleRange> loops;
        double rounds = 1;
        if (const JsonNode given = JsonNode::of(memberOf(item, u"for"_s), {}, u"for"_s);
            given.exists())
            for (const JsonNode& node :
                 given.isText() ? std::vector{given} : given.items(0, deepestTemplate)) {
                const ModuleRange& range = loops.emplace_back(node, scope);
                rounds *= range.start > range.end ? 0
                          : range.step > 0 ? std::floor((range.end - range.start) / range.step) + 1
                                           : maxFormulaWork;
            }
        // This refuses a long loop before it starts.
        m_expansion.spend(40 * rounds);
        if (depth == 0 && memberOf(item, u"if"_s).isUndefined())
            m_expansion.expectParts(rounds - 1);
        if (rounds > 0)
            loop(item, scope, loops, depth, use);
    }

    void loop(const QJsonValue& item, ModuleScope scope, std::span<const ModuleRange> loops,
              int depth, const Use& use) {
        if (loops.empty()) {
            if (const QJsonValue condition = memberOf(item, u"if"_s);
                condition.isString() ? scope.evaluate(condition.toString().remove(u'`')) != 0
                                     : condition.toBool(true))
                use(filled(item, scope, depth));
            return;
        }
        // The steps are added up as they are there, so that rounding drops the same last value.
        const ModuleRange& range = loops.front();
        double value = range.start;
        while (value <= range.end) {
            m_expansion.spend(10);
            scope.set(range.name, value);
            loop(item, scope, loops.subspan(1), depth, use);
            value += range.step;
        }
    }

    QJsonValue filled(const QJsonValue& value, const ModuleScope& scope, int depth) {
        m_expansion.spend(20);
        if (depth > deepestTemplate)
            throw files::InputError(
                scene::tr("brackets can be at most %n deep", nullptr, deepestTemplate));
        if (value.isString())
            return filledText(value.toString(), scope);
        if (value.isArray()) {
            QJsonArray all;
            for (const QJsonValue item : value.toArray())
                repeat(item, scope, depth + 1, [&](const QJsonValue& each) { all.append(each); });
            return all;
        }
        if (!value.isObject())
            return value;
        const QJsonObject own = value.toObject();
        QJsonObject all;
        for (auto member = own.begin(); member != own.end(); ++member)
            if (const QString key = member.key().toLower(); key != u"for" && key != u"if")
                all.insert(member.key(), filled(member.value(), scope, depth + 1));
        return all;
    }

    /// One pair of backticks holds a number, and two hold a piece of an equation.
    QJsonValue filledText(const QString& text, const ModuleScope& scope) {
        m_expansion.spend(static_cast<double>(text.size()) / 4);
        const QStringList parts = text.split(u'`');
        if (parts.size() > 1 && parts.size() < 4 && parts[0].isEmpty() && parts.value(2).isEmpty())
            return scope.evaluate(parts[1]);
        QString result = parts[0];
        for (qsizetype i = 1; i < parts.size(); i += 2) {
            if (parts[i].isEmpty()) {
                result += u"\\plain{"_s + scope.closed(parts.value(i + 1)) + u'}';
                i += 2;
            } else {
                result += exactText(scope.evaluate(parts[i]));
            }
            result += parts.value(i + 1);
        }
        return result;
    }

    JsonNode m_modules;
    RayOpticsSettings m_settings;
    optics::Random m_random;
    Expansion& m_expansion;
};

} // namespace

Component componentOfModule(const JsonNode& object, const JsonNode& modules,
                            const RayOpticsSettings& settings, int seed) {
    const JsonNode definition = definitionIn(modules, object["module"]);
    QJsonObject used;
    collectModules(object.value(), modules.value().toObject(), used);
    Expansion unused;
    optics::Random random(seed);
    Component component{
        .name = object["module"].textOr({}, maxTextLength),
        .plan = {.parameters = parametersOf(object, definition, ModuleScope({}, unused, random)),
                 .points = pointsOf(object),
                 .module = {{u"module"_s, object["module"].text()},
                            {u"modules"_s, used},
                            {u"density"_s, settings.density},
                            {u"lengthScale"_s, settings.lengthScale},
                            {u"colours"_s, settings.colours},
                            {u"capsRays"_s, settings.capsRays},
                            {u"seed"_s, seed}}}};
    const Box box = component.expansion().box;
    component.at = component.anchor =
        component.plan.points.empty() ? box.centre() : meanPoint(Polygon{component.plan.points});
    component.plan.step = {0, std::min(box.size().y, maxCoordinate)};
    return component;
}

void expandModule(const ComponentPlan& plan, Expansion& expansion) {
    const JsonNode saved = JsonNode::of(plan.module, {}, u"rayOptics"_s);
    ModuleExpander(saved, expansion).expand(saved["module"], plan.parameters, plan.points, 0);
}

} // namespace fanlight::scene
