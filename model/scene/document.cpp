#include "model/scene/document.h"
#include "model/scene/formulas/units.h"

#include <map>
#include <set>

namespace fanlight::scene {

Document emptyBench() {
    return {.polarisation = optics::PolarisationModel::Tracked};
}

Document newBench() {
    Document bench = emptyBench();
    bench.unit = model::LengthUnit::Centimetre;
    bench.view = Box{{-31, -18}, {31, 18}};
    return bench;
}

void setUnit(Document& document, Unit unit) {
    const Unit before = std::exchange(document.unit, unit);
    if (!before || !unit)
        return;
    const double factor = converted(1, *before, *unit);
    const Document original = document;
    for (Element& part : document.parts) {
        if (part.sweep) {
            const std::vector<Field> fields = part.fields();
            const auto swept = std::ranges::find(fields, part.sweep->value,
                                                 [](const Field& it) { return it.parameter.id; });
            // The one value that is not the part's own is the object distance.
            if (swept == fields.end() || swept->isLength)
                part.sweep = {part.sweep->value, part.sweep->from * factor, part.sweep->to * factor,
                              part.sweep->reading};
        }
        part.enlarge(factor);
    }
    enlargeParameters(document, original, factor);
    for (Box* box : {document.view ? &*document.view : nullptr,
                     document.bounds ? &document.bounds->box : nullptr})
        if (box != nullptr)
            *box = {box->min * factor, box->max * factor};
}

std::vector<Field> listFields(Document& document) {
    using optics::PolarisationModel;
    Fields all;
    all.text("title", tr("Title"), document.title);
    all.text("note", tr("Note"), document.note);
    QStringList units{tr("None")};
    for (int unit = 0; unit <= static_cast<int>(model::LengthUnit::Metre); ++unit)
        units.append(symbolOf(static_cast<model::LengthUnit>(unit)));
    all.derived(model::choice("unit", tr("Unit of length"), units),
                document.unit ? static_cast<int>(*document.unit) + 1 : 0, [&](double to) {
                    setUnit(document,
                            to == 0 ? Unit()
                                    : static_cast<model::LengthUnit>(static_cast<int>(to) - 1));
                });
    all.number("brightness", tr("Brightness"), document.display.brightness,
               {dimmest, brightest, 0.1, "×"})
        .parameter.logarithmic = true;
    all.toggle("ownLimits", tr("Limit the light"), document.hasOwnLimits).afterEdit = [&] {
        document.limits = usualLimits;
    };
    const std::size_t firstLimit = all.list.size();
    all.count("maxDepth", tr("Most bounces"), document.limits.maxDepth, 0, maxDepth);
    all.derived(
           model::slider("minPower", tr("Cut off below"), 0, 100, 0.001, 0, QStringLiteral("%")),
           100 * document.limits.minPower,
           [&](double percent) { document.limits.minPower = percent / 100; })
        .parameter.logarithmic = true;
    for (Field& limit : std::span(all.list).subspan(firstLimit)) {
        limit.isShown = document.hasOwnLimits;
        limit.afterEdit = [&] { document.hasOwnLimits = true; };
    }
    all.derived(model::toggle("tracked", tr("Track polarisation"), true),
                document.polarisation == PolarisationModel::Tracked ? 1 : 0, [&](double on) {
                    document.polarisation = static_cast<PolarisationModel>(on != 0);
                });
    all.choice("overlap", tr("Overlapping glass"), document.overlap, "later multiply",
               {tr("The later fills it"), tr("Indices multiply")});
    if (document.bounds)
        all.derived(model::toggle("bounded", tr("Bounded"), true), 1, [&](double on) {
            if (on == 0)
                document.bounds.reset();
        });
    all.toggle("pointImages", tr("Images of point sources"), document.display.pointImages).isShown =
        has<Point>(document) || has<Cone>(document);
    describeParameters(all, document.parameters, ParameterView::Ranges);
    return std::move(all.list);
}

bool hasDetector(const Document& document) {
    return std::ranges::any_of(document.parts, [](const Element& it) { return !!it.detector(); });
}

const Element* findElement(const Document& document, Uid uid) {
    const auto found = std::ranges::find(document.parts, uid, &Element::uid);
    return found != document.parts.end() ? &*found : nullptr;
}

Selection append(Document& document, std::vector<Element> elements) {
    Selection added;
    std::map<Uid, Uid> groups;
    for (Element& element : elements) {
        element.uid = added.emplace_back(newUid());
        if (element.group)
            element.group = groups.try_emplace(*element.group, newUid()).first->second;
        document.parts.push_back(std::move(element));
    }
    return added;
}

Selection withGroups(const Document& document, Selection uids) {
    std::ranges::sort(uids);
    std::set<std::optional<Uid>> groups;
    for (const Element& element : document.parts)
        if (element.group && isIn(uids, element))
            groups.insert(element.group);
    Selection whole;
    for (const Element& element : document.parts)
        if (isIn(uids, element) || groups.contains(element.group))
            whole.push_back(element.uid);
    std::ranges::sort(whole);
    return whole;
}

void setGroup(Document& document, const Selection& selection, std::optional<Uid> group) {
    for (Element& element : document.parts)
        if (isIn(selection, element))
            element.group = group;
}

} // namespace fanlight::scene
