#include "model/scene/components/packing.h"

#include "model/scene/components/expansion.h"
#include "model/scene/components/unpacking.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/optical_form.h"

namespace fanlight::scene {

QString whyNotComponent(const Document& document, const Selection& selection) {
    for (const Element& part : document.parts)
        if (isIn(selection, part) && part.as<Component>() == nullptr && !fitsInComponent(part))
            return scene::tr("%1 cannot be in a component").arg(part.title());
    return {};
}

Selection makeComponent(Document& document, Selection selection) {
    // Components do not nest, so one that is among them gives its parts.
    for (const Uid uid : Selection(selection))
        if (findElement(document, uid)->as<Component>() != nullptr)
            std::ranges::copy(expandComponent(document, uid), std::back_inserter(selection));
    std::vector<Element> members;
    QStringList usedInside;
    QStringList usedOutside;
    for (const Element& part : document.parts) {
        if (!isIn(selection, part)) {
            usedOutside += namesUsedBy(part);
        } else {
            usedInside += namesUsedBy(part);
            members.push_back(part);
        }
    }
    const Box extent = boundingBox(members);
    Component component{.name = scene::tr("Component"), .anchor = extent.centre()};
    component.at = extent.centre();
    component.plan.step = {0,
                           extent.size().y > 0 ? extent.size().y : std::max(extent.size().x, 1.0)};
    for (Element& part : members) {
        part.sweep.reset();
        component.plan.objects.append(jsonOf(part));
    }
    Bindings shared;
    for (const NamedValue& parameter : document.parameters) {
        if (!usedInside.contains(parameter.name) ||
            files::words("i copies").contains(parameter.name))
            continue;
        if (usedOutside.contains(parameter.name))
            shared[QStringLiteral("parameters[%1].value").arg(component.plan.parameters.size())] =
                parameter.name;
        component.plan.parameters.push_back(parameter);
    }
    // Parts that are placed by their copy's number need no step as well.
    if (usedInside.contains(u"i"))
        component.plan.step = {};
    std::erase_if(document.parameters, [&](const NamedValue& it) {
        return usedInside.contains(it.name) && !usedOutside.contains(it.name);
    });
    std::erase_if(document.parts, [&](const Element& it) { return isIn(selection, it); });
    Element whole = std::move(component);
    whole.formulas = shared;
    return append(document, {whole});
}

} // namespace fanlight::scene
