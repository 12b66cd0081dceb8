#include "model/scene/elements/component.h"
#include "model/scene/components/expansion.h"
#include "model/scene/document.h"

namespace fanlight::scene {

void Component::describe(Fields& fields) {
    constexpr int mostPoints = 200;
    fields.text("name", scene::tr("Name"), name);
    describePlace(fields);
    describeParameters(fields, plan.parameters, ParameterView::Values);
    fields.count("copies", scene::tr("Copies"), plan.copies, 1, maxParts).sliderRange = {1, 40};
    fields.length("stepX", scene::tr("Step in x"), plan.step.x, -maxCoordinate).isShown =
        plan.copies > 1;
    fields.length("stepY", scene::tr("Step in y"), plan.step.y, -maxCoordinate).isShown =
        plan.copies > 1;
    fields.length("scale", scene::tr("Scale"), scale).isShown = false;
    describePoint(fields, "anchor", anchor, Need::Optional);
    describePoints(fields, plan.points, 0, mostPoints);
    if (const auto node = fields.input("definitions"))
        for (const files::JsonNode& line : node->items(0, maxParameters))
            plan.definitions.append(line.text());
    if (const auto node = fields.input("rayOptics"))
        plan.module = node->value().toObject();
    if (const auto node =
            fields.input("objects", plan.module.isEmpty() ? Need::Required : Need::Optional);
        node && !node->items(0, maxParts).empty())
        plan.objects = node->value().toArray();
    if (!plan.module.isEmpty())
        return fields.output("rayOptics", plan.module);
    fields.output("definitions", QJsonArray::fromStringList(plan.definitions));
    fields.output("objects", plan.objects);
}

const Expansion& Component::expansion() const {
    return placed.of({plan, at, angle, anchor, scale}, [this] {
        ComponentPlan local = plan;
        local.step = plan.copies > 1 ? plan.step / scale : Vec2{};
        for (NamedValue& parameter : local.parameters)
            parameter = {parameter.name,
                         parameter.isLength ? parameter.value / scale : parameter.value};
        Expansion moved = own.of(local, [&] { return expansionOf(local); });
        for (Element& part : moved.parts) {
            if (scale != 1)
                part.enlarge(scale);
            if (angle != 0)
                part.turn(anchor * scale, angle);
            part.shift(at - anchor * scale);
        }
        return moved;
    });
}

Shape Component::shape() const {
    const Box box = expansion().box;
    return polygon(outlineOf(Box{(box.min - anchor) * scale, (box.max - anchor) * scale}).points);
}

void Component::addTo(optics::Scene& scene) const {
    for (const Element& part : expansion().parts)
        part.addTo(scene);
}

void Component::addSolid(const SolidSite& site) const {
    for (const Element& part : expansion().parts)
        part.addSolid({site.world, part.opticalForm().bodies, site.room});
}

QString Component::addWaveForm(optics::Scene& scene) const {
    for (const Element& part : expansion().parts)
        if (part.isSource() || !part.addWaveForm(scene).isEmpty())
            return scene::tr("Expand it first.");
    return {};
}

void Component::draw(const Canvas& canvas) const {
    for (const Element& part : expansion().parts)
        part.draw(canvas);
}

std::optional<Fault> Component::fault() const {
    if (!expansion().problem.isEmpty())
        return Fault{"", expansion().problem};
    for (const Vec2 point : plan.points)
        if (!Box{}.grown(maxCoordinate).contains(point))
            return Fault{"points", scene::tr("a point is too far away")};
    for (const Element& part : expansion().parts)
        if (!fitsInComponent(part))
            return Fault{"", scene::tr("%1 cannot be in a component").arg(part.title())};
    const Box box = boxAround(shape());
    if (const Box allowed = Box{}.grown(maxCoordinate);
        !allowed.contains(box.min) || !allowed.contains(box.max))
        return Fault{
            "", scene::tr("is further than %L1 from the origin").arg(maxCoordinate, 0, 'f', 0)};
    return std::nullopt;
}

double Component::work() const {
    return expansion().work;
}

QStringList Component::facts() const {
    return {scene::tr("Parts in it: %1")
                .arg(tidyNumber(static_cast<double>(expansion().parts.size())))};
}

void Component::addHandles(Handles& handles) {
    for (Vec2& point : plan.points)
        addHandle(handles, (point - anchor) * scale,
                  [this, &point](Vec2 to) { point = anchor + to / scale; });
}

} // namespace fanlight::scene
