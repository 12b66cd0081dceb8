#include "app/classroom/work.h"

#include "app/classroom/identity.h"
#include "model/scene/faults.h"
#include "model/scene/formulas/bindings.h"

#include <QUuid>

namespace fanlight::classroom {

using model::FigureSetting, model::Parameter;
using scene::Document;

Changes changesIn(const Exhibit& left, const Exhibit& given) {
    Changes changes;
    if (const auto* setting = std::get_if<FigureSetting>(&left)) {
        for (const Parameter& each : setting->figure->parameters)
            if (setting->values[each.id] != std::get<FigureSetting>(given).values[each.id])
                changes.values.insert(each.id, setting->values[each.id]);
        return changes;
    }
    const auto& now = std::get<Document>(left);
    const auto& before = std::get<Document>(given);
    const scene::Scope earlier = makeScope(before.parameters);
    for (const scene::NamedValue& parameter : now.parameters)
        if (parameter.value != earlier.value(parameter.name))
            changes.values.insert(parameter.name, parameter.value);
    for (int index = 0; index < std::min(std::ssize(now.parts), std::ssize(before.parts)); ++index)
        if (const scene::Element& part = now.parts[index];
            part.pivot() != before.parts[index].pivot() ||
            part.heading() != before.parts[index].heading())
            changes.moves.push_back({index, part.pivot(), part.heading().value_or(0)});
    return changes;
}

Exhibit withChanges(const Exhibit& given, const Changes& changes, const model::Mask& mask) {
    Exhibit picture = given;
    if (auto* setting = std::get_if<FigureSetting>(&picture)) {
        for (const Parameter& each : setting->figure->parameters) {
            if (!mask.allows(each) || !changes.values.contains(each.id))
                continue;
            const double value = changes.values[each.id];
            setting->values.set(each.id, each.counts() ? std::round(value) : value);
        }
        return picture;
    }
    auto& document = std::get<Document>(picture);
    for (scene::NamedValue& parameter : document.parameters)
        if (mask.allows(parameter.name))
            parameter.value = changes.values.value(parameter.name, parameter.value);
    if (!recompute(document, std::get<Document>(given)).isEmpty())
        return given;
    for (const auto& [index, at, angle] : changes.moves) {
        if (index >= std::ssize(document.parts) || !mask.allows(document.parts[index].id))
            continue;
        scene::Element& part = document.parts[index];
        if (const auto heading = part.heading(); heading && *heading != angle)
            part.turn(part.pivot(), angle - *heading);
        part.shift(at - part.pivot());
    }
    const bool holds = recompute(document, std::get<Document>(given)).isEmpty() &&
                       !findFault(document, std::get<Document>(given));
    return holds ? picture : given;
}

void stamp(Answer& answer, const Slide& slide) {
    answer.slide = fingerprintOf(slide);
    answer.slideId = slide.id;
    answer.kind = &slide.kind();
    answer.givens = slide.asks() ? digestOfGivens(slide) : QString();
    answer.unit = answer.kind->input == Input::Number ? slide.question.unit : QString();
    answer.optionId = answer.option ? slide.question.optionIds.value(*answer.option) : QString();
}

Work newWork(const Lesson& lesson, const QString& name, int pupil) {
    Work work{QUuid::createUuid().toString(QUuid::Id128).left(12), lesson.title, name, pupil,
              QDateTime::currentDateTimeUtc()};
    work.lessonId = lesson.id;
    work.homeworkId = lesson.setFor.homeworkId;
    for (const Slide& slide : lesson.slides)
        stamp(work.answers.emplace_back(), slide);
    return work;
}

int drawNumber(const Lesson& lesson, const QString& who) {
    const uint digest = digestOf({lesson.id, who.simplified().toCaseFolded()}).toUInt(nullptr, 16);
    return 1 + static_cast<int>(digest % lesson.pupils);
}

} // namespace fanlight::classroom
