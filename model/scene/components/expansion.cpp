#include "model/scene/components/expansion.h"

#include "model/scene/document.h"
#include "model/scene/optical_form.h"
#include "model/scene/ray_optics/modules.h"

namespace fanlight::scene {
namespace {

void addCopy(const ComponentPlan& plan, int copy, Expansion& expansion) {
    Scope scope = makeScope(plan.parameters);
    scope.insert(QStringLiteral("i"), copy);
    scope.insert(QStringLiteral("copies"), plan.copies);
    for (int i = 1; const Vec2 point : plan.points) {
        scope.insert(QStringLiteral("x_%1").arg(i), point.x);
        scope.insert(QStringLiteral("y_%1").arg(i++), point.y);
    }
    for (const QString& definition : plan.definitions) {
        const Formula formula(definition.section(u'=', 1), {}, scope);
        expansion.spend(100 * formula.cost());
        scope.insert(definition.section(u'=', 0, 0).trimmed(), formula());
    }
    for (const files::JsonNode& node :
         files::JsonNode::of(plan.objects, {}, QStringLiteral("objects")).items(0, maxParts)) {
        Element part = readElement(node, expansion.warnings, &scope);
        if (!fitsInComponent(part))
            node.refuse(scene::tr("%1 cannot be in a component").arg(part.title()));
        for (const QString& formula :
             std::as_const(expansion.formulas.emplace_back(std::exchange(part.formulas, {}))))
            expansion.spend(100 + 3 * static_cast<double>(formula.size()));
        if (const auto fault = part.fault())
            node.refuse(fault->cause);
        expansion.add(std::move(part));
    }
}

} // namespace

void Expansion::add(Element part) {
    expectParts(1);
    spend(500 + 50 * static_cast<double>(part.corners().size()) + part.work());
    parts.push_back(std::move(part));
}

void Expansion::spend(double more) {
    isPastLimit = !((work += more) <= maxFormulaWork);
    if (isPastLimit)
        throw files::InputError(scene::tr("it is past the limit of work on formulas"));
}

void Expansion::expectParts(double count) {
    isPastLimit = !(static_cast<double>(parts.size()) + count <= maxParts);
    if (isPastLimit)
        throw files::InputError(
            scene::tr("it expands past the limit of %n parts", nullptr, maxParts));
}

Expansion expansionOf(const ComponentPlan& plan) {
    Expansion expansion;
    try {
        expansion.expectParts(1.0 * plan.copies * static_cast<double>(plan.objects.size()));
        for (int copy = 0; copy < plan.copies; ++copy) {
            const std::size_t first = expansion.parts.size();
            if (plan.module.isEmpty())
                addCopy(plan, copy, expansion);
            else
                expandModule(plan, expansion);
            for (Element& part : std::span(expansion.parts).subspan(first))
                part.shift(plan.step * (copy - (plan.copies - 1) / 2.0));
        }
    } catch (const files::InputError& error) {
        expansion.problem = error.message();
        expansion.parts.clear();
    }
    expansion.box = boundingBox(expansion.parts);
    expansion.warnings.removeDuplicates();
    return expansion;
}

bool fitsInComponent(const Element& part) {
    return !part.detector() && !part.isImaging() && !part.isEndless() &&
           part.as<Polarimeter>() == nullptr && part.as<Component>() == nullptr;
}

} // namespace fanlight::scene
