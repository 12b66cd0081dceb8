#include "app/classroom/pupil_copy.h"

#include "app/classroom/identity.h"
#include "app/classroom/slide_values.h"

namespace fanlight::classroom {

using model::FigureSetting, model::Parameter, model::Readout;

namespace {

bool isPracticalSlide(const Slide& slide) {
    return slide.kind().isPractical && slide.figure() != nullptr &&
           slide.figure()->figure->isPractical;
}

QString problemWithVaried(const Slide& slide) {
    for (const Varied& varied : slide.varied) {
        if (varied.from > varied.to)
            return tr("“%1” must run from a smaller number to a larger.").arg(varied.name);
        if (slide.figure() == nullptr)
            continue;
        for (const Parameter& each : slide.figure()->figure->parameters)
            if (each.id == varied.name &&
                (varied.from < each.lowest() || varied.to > each.highest()))
                return tr("“%1” must stay from %2 to %3.")
                    .arg(varied.name, amountText(each.lowest()),
                         amountText(each.highest(), each.unit));
    }
    return {};
}

} // namespace

std::vector<Named> controlsOf(const Slide& slide) {
    std::vector<Named> controls;
    if (const FigureSetting* setting = slide.figure()) {
        for (const Parameter& each : setting->figure->parameters)
            if (each.control != model::Control::Hidden &&
                !(isPracticalSlide(slide) && (each.isKept || each.id == u"reveal")))
                controls.push_back({each.id, each.label});
        for (const model::Action& action : setting->figure->actions)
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
    std::vector<Readout> readouts = takeReadouts(slide.subject);
    const bool isPractical = isPracticalSlide(slide);
    std::erase_if(readouts, [&](const Readout& readout) {
        return readout.label.isEmpty() || (isPractical && readout.kind == Readout::Kind::Truth);
    });
    const auto isGraph = [](const model::Panel& it) {
        return std::holds_alternative<model::Plot>(it.content);
    };
    if (const FigureSetting* setting = slide.figure();
        setting != nullptr && !isPractical &&
        std::ranges::any_of(setting->figure->show(setting->values).panels, isGraph))
        readouts.push_back(model::graphReadout());
    return readouts;
}

model::Mask maskOf(const Slide& slide) {
    model::Mask mask = slide.mask;
    mask.keepsPanels = isPracticalSlide(slide);
    mask.blanks = mask.blanks.value_or(QStringList());
    if (!mask.readouts && mask.keepsPanels) {
        mask.readouts.emplace();
        // The pupil works the results out.
        for (const Readout& readout : offeredReadoutsOf(slide))
            if (readout.kind != Readout::Kind::Result)
                mask.readouts->append(QLatin1StringView(readout.id));
    } else if (!mask.readouts && slide.kind().hidesReadouts) {
        mask.readouts.emplace();
    }
    if (const scene::Document* document = slide.document();
        document != nullptr && slide.kind().input == Input::Drawing) {
        // The first legs of an object's rays would show which ones to draw.
        const bool showsRays =
            !scene::has<scene::Object>(*document) && !scene::has<scene::Point>(*document);
        return {showsRays ? model::RaysShown::Incident : model::RaysShown::None, QStringList(),
                QStringList(), QStringList()};
    }
    QStringList controls;
    for (const auto& [name, label] : controlsOf(slide)) {
        const bool isGiven = std::ranges::count(slide.varied, name, &Varied::name) > 0;
        if (slide.mask.controls ? slide.mask.controls->contains(name)
                                : !slide.kind().fixesControls && !isGiven)
            controls.append(name);
    }
    // Whoever may take readings may plot them.
    if (controls.contains(u"record") && !controls.contains(u"plot"))
        controls.append(u"plot"_s);
    mask.controls = controls;
    return mask;
}

QString problemWith(const Slide& slide, int pupils) {
    if (QString problem = problemWithVaried(slide); !problem.isEmpty())
        return problem;
    for (int pupil = 1; pupil <= (slide.varied.empty() ? 1 : pupils); ++pupil) {
        try {
            static_cast<void>(pictureFor(slide, pupil));
            slide.kind().check(slide.question, subjectFor(slide, pupil));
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
    slide.question = slide.kind().withoutKey(slide.question);
    slide.answer.clear();
    slide.onPaper.clear();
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
