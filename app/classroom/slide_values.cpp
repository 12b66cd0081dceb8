#include "app/classroom/slide_values.h"

#include "app/classroom/texts.h"
#include "app/scene/faults.h"
#include "app/scene/formulas/bindings.h"
#include "app/scene/formulas/degrees.h"
#include "app/scene/formulas/tokens.h"
#include "app/scene/sweep.h"
#include "chapters/figure/typed_value.h"

namespace fanlight::classroom {

using namespace Qt::StringLiterals;
using chapters::FigureSetting, chapters::Parameter, chapters::Readout;

namespace {

bool hasParameter(const chapters::Figure& figure, const QString& id) {
    return std::ranges::count(figure.parameters, id, &Parameter::id) > 0;
}

scene::Scope parametersOf(const Picture& picture) {
    const auto* setting = std::get_if<FigureSetting>(&picture);
    if (setting == nullptr)
        return scopeOf(std::get<scene::Document>(picture).parameters);
    scene::Scope scope;
    for (const Parameter& parameter : setting->figure->parameters)
        scope.insert(parameter.id, setting->values[parameter.id]);
    return scope;
}

/// A scene loses a reading when there is no image to read, and that is no fault of a formula.
scene::Scope readingsOf(const Picture& picture) {
    scene::Scope scope;
    if (const auto* document = std::get_if<scene::Document>(&picture);
        document != nullptr && scene::has<scene::Object>(*document))
        for (const QString& name : files::words("u v f magnification angularMagnification"))
            scope.insert(name, std::nan(""));
    for (const Readout& readout : readoutsOf(picture)) {
        const auto* value = std::get_if<double>(&readout.value);
        scope.insert(QLatin1StringView(readout.id), value != nullptr ? *value : std::nan(""));
    }
    return scope;
}

} // namespace

bool isPractical(const chapters::Figure& figure) {
    return hasParameter(figure, u"pupil"_s) && hasParameter(figure, u"reveal"_s);
}

std::vector<Readout> truthsOf(FigureSetting practical) {
    practical.values.set("reveal", 1);
    std::vector<Readout> truths = practical.figure->show(practical.values).readouts;
    std::erase_if(truths,
                  [](const Readout& it) { return !std::string_view(it.id).starts_with("tru"); });
    return truths;
}

void nameParts(scene::Document& document) {
    QSet<QString> taken;
    for (const scene::Element& part : document.parts)
        taken.insert(part.id);
    for (int count = 0; scene::Element & part : document.parts)
        while (part.id.isEmpty())
            if (const QString id = u"part%1"_s.arg(++count); !taken.contains(id))
                part.id = id;
}

Picture pictureFor(const Slide& slide, int pupil) {
    Picture picture = slide.subject;
    const scene::Scope givens = givensFor(slide, pupil);
    if (auto* setting = std::get_if<FigureSetting>(&picture)) {
        for (const auto& [name, value] : givens.asKeyValueRange())
            if (hasParameter(*setting->figure, name))
                setting->values.set(name, value);
        if (pupil > 0 && slide.asks() == Ask::Practical && isPractical(*setting->figure))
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

std::vector<Readout> readoutsOf(const Picture& picture) {
    const auto* setting = std::get_if<FigureSetting>(&picture);
    return setting != nullptr ? setting->figure->show(setting->values).readouts
                              : scene::readoutsOf(std::get<scene::Document>(picture));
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

QString formulaFor(const Readout& readout) {
    return (readout.isShare ? u"100 * "_s : QString()) + QLatin1StringView(readout.id);
}

double evaluate(const QString& formula, const Slide& slide, int pupil, const Picture& picture) {
    scene::Scope scope = givensFor(slide, pupil);
    scope.insert(parametersOf(picture));
    const QStringList names = scene::namesIn(formula);
    // A plain number may be typed as in any field, but "2 m" is a product if m is one of the
    // values.
    if (const auto typed = chapters::readTypedAmount(formula, {}, slide.question.unit);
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

double rightNumber(const Slide& slide, int pupil) {
    const QString& formula =
        slide.asks() == Ask::Goal ? slide.question.target : slide.question.value;
    if (formula.trimmed().isEmpty())
        throw files::InputError(slide.asks() == Ask::Goal ? tr("The goal has no target.")
                                                          : tr("It has no right answer."));
    Picture picture = pictureFor(slide, pupil);
    if (auto* setting = std::get_if<FigureSetting>(&picture);
        setting != nullptr && isPractical(*setting->figure))
        setting->values.set("reveal", 1);
    const double value = evaluate(formula, slide, pupil, picture);
    if (!std::isfinite(value))
        throw files::InputError(tr("“%1” has no value here.").arg(formula.left(60)));
    return value;
}

QString amountText(double amount, const QString& unit) {
    const double size = std::abs(amount);
    const QString digits = size >= 1e4 && size < 1e7 ? QLocale().toString(amount, 'f', 0)
                                                     : QLocale().toString(amount + 0.0, 'g', 4);
    return chapters::withUnit(QString(digits).replace(u'-', u'−'), unit);
}

QString rightAnswerText(const Slide& slide, int pupil) {
    const Question& question = slide.question;
    if (hasOptions(slide.asks()) && question.right)
        return tr("%1: %2").arg(letterOf(*question.right),
                                filledIn(question.options.value(*question.right), slide, pupil));
    try {
        return takesNumber(slide.asks()) ? amountText(rightNumber(slide, pupil), question.unit)
                                         : QString();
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
