#include "app/classroom/slide_values.h"

#include "app/classroom/pupil_copy.h"
#include "model/scene/faults.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/formulas/degrees.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/sweep.h"
#include "model/text/typed_value.h"

namespace fanlight::classroom {

using model::FigureSetting, model::Parameter, model::Readout;

namespace {

bool hasParameter(const model::Figure& figure, const QString& id) {
    return std::ranges::count(figure.parameters, id, &Parameter::id) > 0;
}

scene::Scope parametersOf(const Exhibit& picture) {
    const auto* setting = std::get_if<FigureSetting>(&picture);
    if (setting == nullptr)
        return makeScope(std::get<scene::Document>(picture).parameters);
    scene::Scope scope;
    for (const Parameter& parameter : setting->figure->parameters)
        scope.insert(parameter.id, setting->values[parameter.id]);
    return scope;
}

/// A scene loses a reading when there is no image to read, and that is no fault of a formula.
scene::Scope readingsOf(const Exhibit& picture) {
    scene::Scope scope;
    if (const auto* document = std::get_if<scene::Document>(&picture);
        document != nullptr && scene::has<scene::Object>(*document))
        for (const QString& name : files::words("u v f magnification angularMagnification"))
            scope.insert(name, std::nan(""));
    for (const Readout& readout : takeReadouts(picture)) {
        const auto* value = std::get_if<double>(&readout.value);
        scope.insert(QLatin1StringView(readout.id), value != nullptr ? *value : std::nan(""));
    }
    return scope;
}

} // namespace

void nameParts(scene::Document& document) {
    QSet<QString> taken;
    for (const scene::Element& part : document.parts)
        taken.insert(part.id);
    for (int count = 0; scene::Element & part : document.parts)
        while (part.id.isEmpty())
            if (const QString id = u"part%1"_s.arg(++count); !taken.contains(id))
                part.id = id;
}

Exhibit pictureFor(const Slide& slide, int pupil) {
    Exhibit picture = slide.subject;
    const scene::Scope givens = givensFor(slide, pupil);
    if (auto* setting = std::get_if<FigureSetting>(&picture)) {
        for (const auto& [name, value] : givens.asKeyValueRange())
            if (hasParameter(*setting->figure, name))
                setting->values.set(name, value);
        if (pupil > 0 && slide.kind().isPractical && setting->figure->isPractical)
            setting->values.set("pupil", pupil);
        return picture;
    }
    auto& document = std::get<scene::Document>(picture);
    nameParts(document);
    const scene::Document saved = document;
    for (scene::NamedValue& parameter : document.parameters)
        parameter.value = givens.value(parameter.name, parameter.value);
    if (const QString cause = recompute(document, saved); !cause.isEmpty())
        throw files::InputError(cause);
    if (const auto fault = findFault(document, saved))
        throw files::InputError(fault->cause);
    return picture;
}

std::vector<Readout> takeReadouts(const Exhibit& picture) {
    const auto* setting = std::get_if<FigureSetting>(&picture);
    return setting != nullptr ? setting->figure->show(setting->values).readouts
                              : scene::takeReadouts(std::get<scene::Document>(picture));
}

scene::Scope givensFor(const Slide& slide, int pupil) {
    const scene::Scope saved = pupil == 0 ? parametersOf(slide.subject) : scene::Scope();
    scene::Scope givens;
    for (const Varied& varied : slide.varied)
        givens.insert(varied.name, saved.value(varied.name, varied.valueFor(std::max(pupil, 1))));
    return givens;
}

QString filledIn(QString text, const Slide& slide, int pupil) {
    const scene::Scope givens = givensFor(slide, pupil);
    for (const auto& [name, value] : givens.asKeyValueRange())
        text.replace(u'{' + name + u'}', QLocale().toString(value, 'g', 12).replace(u'-', u'−'));
    return text;
}

double evaluate(const QString& formula, const Slide& slide, int pupil, const Exhibit& picture) {
    scene::Scope scope = givensFor(slide, pupil);
    scope.insert(parametersOf(picture));
    const QStringList names = scene::namesIn(formula);
    // A plain number may be typed as in any field, but "2 m" is a product if m is one of the
    // values.
    if (const auto typed = model::readTypedAmount(formula, {}, slide.question.unit);
        typed.problem.isEmpty() && (names.isEmpty() || !scope.contains(names.last())))
        return typed.value;
    if (!std::ranges::all_of(names, [&](const QString& name) { return scope.contains(name); })) {
        scene::Scope all = readingsOf(picture);
        all.insert(scope);
        scope = all;
    }
    const double value = scene::evaluateInDegrees(formula, scope);
    return std::ranges::any_of(names,
                               [&](const QString& it) { return std::isnan(scope.value(it)); })
               ? std::nan("")
               : value;
}

questions::Subject subjectFor(const Slide& slide, int pupil) {
    const auto evaluateAsGiven = [&slide, pupil](const QString& formula) {
        Exhibit picture = pictureFor(slide, pupil);
        if (auto* setting = std::get_if<FigureSetting>(&picture);
            setting != nullptr && setting->figure->isPractical)
            setting->values.set("reveal", 1);
        return evaluate(formula, slide, pupil, picture);
    };
    std::function<scene::Document()> sceneAsGiven;
    if (slide.document() != nullptr)
        sceneAsGiven = [&slide, pupil] {
            return std::get<scene::Document>(pictureFor(slide, pupil));
        };
    return {slide.figure(),
            slide.hasPicture,
            [&slide] { return !offeredReadoutsOf(slide).empty(); },
            [&slide] { return maskOf(slide).controls != QStringList(); },
            evaluateAsGiven,
            sceneAsGiven};
}

questions::Key workOutKey(const Slide& slide, int pupil) {
    questions::Key key = slide.kind().workOutKey(slide.question, subjectFor(slide, pupil));
    key.isPersonal = key.isPersonal || slide.isPersonal();
    return key;
}

QString rightAnswerText(const Slide& slide, int pupil) {
    try {
        return filledIn(slide.kind().describeKey(slide.question, workOutKey(slide, pupil)), slide,
                        pupil);
    } catch (const files::InputError&) {
        // The editor says what is wrong.
        return {};
    }
}

QString keyFor(const Slide& slide, int pupil) {
    QStringList lines{rightAnswerText(slide, pupil), filledIn(slide.answer, slide, pupil)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace fanlight::classroom
