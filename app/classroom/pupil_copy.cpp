#include "app/classroom/pupil_copy.h"

#include "app/classroom/identity.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/texts.h"

namespace fanlight::classroom {

using namespace Qt::StringLiterals;
using chapters::FigureSetting, chapters::Parameter, chapters::Readout;

namespace {

bool isPracticalSlide(const Slide& slide) {
    return slide.asks() == Ask::Practical && slide.figure() != nullptr &&
           isPractical(*slide.figure()->figure);
}

QString problemWithVaried(const Slide& slide) {
    for (const Varied& varied : slide.varied) {
        if (varied.from > varied.to)
            return tr("“%1” must run from a smaller number to a larger.").arg(varied.name);
        if (slide.figure() == nullptr)
            continue;
        for (const Parameter& each : slide.figure()->figure->parameters)
            if (each.id == varied.name && (varied.from < each.min || varied.to > each.max))
                return tr("“%1” must stay from %2 to %3.")
                    .arg(varied.name, amountText(each.min), amountText(each.max, each.unit));
    }
    return {};
}

QString problemWithQuestion(const Slide& slide) {
    const Question& question = slide.question;
    const auto isBlank = [](const QString& text) { return text.trimmed().isEmpty(); };
    if (hasOptions(slide.asks())) {
        if (question.options.size() < 2 || std::ranges::any_of(question.options, isBlank))
            return tr("It needs at least two options, and none may be empty.");
        if (!question.right && slide.asks() == Ask::Choice)
            return tr("None of its options is marked as the right one.");
    }
    if (slide.asks() == Ask::Practical && !isPracticalSlide(slide))
        return tr("A practical needs one of the chapters’ practicals as its figure.");
    if (slide.asks() == Ask::Goal && isBlank(question.value))
        return tr("The goal has nothing to measure.");
    if (slide.asks() == Ask::Goal && maskOf(slide).controls == QStringList())
        return tr("Pupils have nothing to move.");
    return {};
}

} // namespace

std::vector<Named> controlsOf(const Slide& slide) {
    std::vector<Named> controls;
    if (const FigureSetting* setting = slide.figure()) {
        for (const Parameter& each : setting->figure->parameters)
            if (each.control != chapters::Control::Hidden &&
                !(isPracticalSlide(slide) && (each.id == u"pupil" || each.id == u"reveal")))
                controls.push_back({each.id, each.label});
        for (const chapters::Action& action : setting->figure->actions)
            controls.push_back({action.id, action.label});
    } else if (slide.document() != nullptr) {
        scene::Document document = *slide.document();
        nameParts(document);
        for (const scene::NamedValue& parameter : document.parameters)
            controls.push_back({parameter.name, parameter.name});
        for (const scene::Element& part : document.parts)
            if (!part.locked)
                controls.push_back({part.id, part.title()});
    }
    return controls;
}

std::vector<Readout> offeredReadoutsOf(const Slide& slide) {
    std::vector<Readout> readouts = readoutsOf(slide.subject);
    const std::vector<Readout> truths =
        isPracticalSlide(slide) ? truthsOf(*slide.figure()) : std::vector<Readout>();
    std::erase_if(readouts, [&](const Readout& readout) {
        return readout.label.isEmpty() ||
               std::ranges::count(truths, readout.label, &Readout::label) > 0;
    });
    const auto isGraph = [](const chapters::Panel& it) {
        return std::holds_alternative<chapters::Plot>(it.content);
    };
    if (const FigureSetting* setting = slide.figure();
        setting != nullptr && truths.empty() &&
        std::ranges::any_of(setting->figure->show(setting->values).panels, isGraph))
        readouts.push_back(chapters::graphReadout());
    return readouts;
}

chapters::Mask maskOf(const Slide& slide) {
    const Ask ask = slide.asks();
    chapters::Mask mask = slide.mask;
    mask.keepsPanels = isPracticalSlide(slide);
    mask.blanks = mask.blanks.value_or(QStringList());
    if (!mask.readouts && mask.keepsPanels) {
        mask.readouts.emplace();
        // Where a result is asked for, the pupil works it out.
        for (const Readout& readout : offeredReadoutsOf(slide))
            if (const QLatin1StringView id(readout.id);
                ask != Ask::Practical || !id.startsWith(u"fitted"))
                mask.readouts->append(id);
    } else if (!mask.readouts && ask != Ask::Nothing && ask != Ask::Goal) {
        mask.readouts.emplace();
    }
    QStringList controls;
    for (const auto& [name, label] : controlsOf(slide)) {
        const bool isGiven = std::ranges::count(slide.varied, name, &Varied::name) > 0;
        if (slide.mask.controls ? slide.mask.controls->contains(name)
                                : ask != Ask::Choice && ask != Ask::Number && !isGiven)
            controls.append(name);
    }
    mask.controls = controls;
    return mask;
}

QString problemWith(const Slide& slide, int pupils) {
    if (QString problem = problemWithVaried(slide); !problem.isEmpty())
        return problem;
    if (QString problem = problemWithQuestion(slide); !problem.isEmpty())
        return problem;
    for (int pupil = 1; pupil <= (slide.varied.empty() ? 1 : pupils); ++pupil) {
        try {
            const Picture picture = pictureFor(slide, pupil);
            if (!takesNumber(slide.asks()) && slide.asks() != Ask::Goal)
                continue;
            const double right = rightNumber(slide, pupil);
            if (slide.asks() == Ask::Goal &&
                slide.question.accepts(evaluate(slide.question.value, slide, pupil, picture),
                                       right))
                throw files::InputError(tr("The goal is met before anything is moved."));
        } catch (const files::InputError& error) {
            return pupil == 1 ? error.message()
                              : tr("For pupil %L1: %2").arg(pupil).arg(error.message());
        }
    }
    return {};
}

void checkReady(const Lesson& lesson) {
    if (lesson.isPupilCopy)
        throw files::InputError(
            tr("This is a pupil’s copy, which has no answers. Use the teacher’s lesson."));
    if (lesson.slides.empty())
        throw files::InputError(tr("The lesson has no slides."));
    for (int count = 1; const Slide& slide : lesson.slides) {
        if (const QString problem = problemWith(slide, lesson.pupils); !problem.isEmpty())
            throw files::InputError(tr("Slide %L1 is not ready. %2").arg(count).arg(problem));
        ++count;
    }
}

Slide pupilCopyOf(Slide slide) {
    const Question asked = slide.question;
    const Ask ask = slide.asks();
    slide.question = {.ask = ask};
    slide.answer.clear();
    if (hasOptions(ask)) {
        slide.question.options = asked.options;
        slide.question.optionIds = asked.optionIds;
    }
    if (takesNumber(ask))
        slide.question.unit = asked.unit;
    // A goal is the question itself. Its answer is where the parts end up.
    if (ask == Ask::Goal)
        slide.question = {
            ask, {}, {}, asked.value, asked.target, asked.unit, asked.tolerance, asked.isPercent};
    if (auto* document = std::get_if<scene::Document>(&slide.subject))
        document->note.clear();
    if (isPracticalSlide(slide)) {
        auto& setting = std::get<FigureSetting>(slide.subject);
        for (const Parameter& each : setting.figure->parameters)
            if (each.isKept || each.id == u"reveal")
                setting.values.set(each.id, each.initial);
    }
    return slide;
}

Lesson pupilCopyOf(Lesson lesson) {
    checkReady(lesson);
    fillInIds(lesson);
    lesson.isPupilCopy = true;
    for (Slide& slide : lesson.slides)
        slide = pupilCopyOf(std::move(slide));
    return lesson;
}

} // namespace fanlight::classroom
