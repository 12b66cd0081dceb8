#include "app/classroom/view/slide_editor.h"

#include "app/classroom/identity.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/skills.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/lessons.h"
#include "model/questions/amount_kind.h"
#include "model/text/text_length.h"
#include "model/text/typed_value.h"

namespace fanlight::classroom {

using model::Readout;

namespace {

enum class ReadoutSetting : std::uint8_t { Hidden, Shown, Blank };

QString idOf(const Readout& readout) {
    return QString::fromLatin1(readout.id);
}

QString exactly(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 12);
}

/// Each parameter that has a slider, with a range around its value to start from.
std::vector<std::pair<Varied, QString>> variablesOf(const Slide& slide) {
    std::vector<std::pair<Varied, QString>> all;
    const auto add = [&](const QString& name, const QString& label, double value, double min,
                         double max, double step) {
        const double reach =
            value != 0 ? std::min(0.3 * std::abs(value), (max - min) / 4) : (max - min) / 8;
        step = std::max(step, scene::roundSize(reach / 8));
        const double from = std::max(std::ceil(min / step), std::round((value - reach) / step));
        const double to = std::min(std::floor(max / step), std::round((value + reach) / step));
        all.push_back({{name, QString::number(from * step, 'g', 12).toDouble(),
                        QString::number(to * step, 'g', 12).toDouble(), step},
                       label});
    };
    if (const auto* setting = slide.figure()) {
        for (const model::Parameter& each : setting->figure->parameters)
            if (each.control == model::Control::Slider && !each.isKept && each.playSeconds == 0)
                add(each.id, each.label, setting->values[each.id], each.lowest(), each.highest(),
                    each.step);
    } else if (const auto* document = slide.document()) {
        for (const scene::NamedValue& each : document->parameters)
            if (each.min < each.max)
                add(each.name, each.name, each.value, each.min, each.max, each.step);
    }
    return all;
}

void addEmptyOption(Question& question) {
    question.options.emplaceBack();
    question.optionIds.append(newId());
}

} // namespace

SlideEditor::SlideEditor(Lessons& lessons) : QObject(&lessons), m_lessons(lessons) {
    // Every pupil's answer is worked out, which is too slow for each key.
    m_checking.setSingleShot(true);
    m_checking.setInterval(250);
    connect(&m_checking, &QTimer::timeout, this, &SlideEditor::check);
}

void SlideEditor::follow() {
    const Slide before = std::exchange(m_slide, m_lessons.slide());
    if (m_slide.subject != before.subject || &m_slide.kind() != &before.kind())
        m_offered = offeredReadoutsOf(m_slide);
    const model::Mask mask = maskOf(m_slide);
    QList<ChoiceRow> options;
    for (const QString& text : std::as_const(m_slide.question.options)) {
        const int index = static_cast<int>(options.size());
        options.append({letterOf(index), text, m_slide.question.right == index});
    }
    QList<SettingRow> readouts;
    for (const Readout& readout : m_offered) {
        const ReadoutSetting setting =
            !mask.readouts || mask.readouts->contains(idOf(readout))      ? ReadoutSetting::Shown
            : mask.blanks.value_or(QStringList()).contains(idOf(readout)) ? ReadoutSetting::Blank
                                                                          : ReadoutSetting::Hidden;
        readouts.append({idOf(readout), readout.label, static_cast<int>(setting)});
    }
    QList<SettingRow> controls;
    for (const auto& [name, label] : controlsOf(m_slide))
        controls.append({name, label, mask.allows(name) ? 1 : 0});
    QList<VariedRow> varied;
    for (const auto& [name, from, to, step] : m_slide.varied)
        varied.append({name, {exactly(from), exactly(to), exactly(step)}});
    QList<SettingRow> variable;
    for (const auto& [each, label] : variablesOf(m_slide))
        if (std::ranges::count(m_slide.varied, each.name, &Varied::name) == 0)
            variable.append({each.name, label});
    questions::Subject subject = subjectFor(m_slide, 0);
    subject.hasReadouts = [this] { return !m_offered.empty(); };
    QList<SettingRow> kinds;
    for (const questions::Kind* kind : questions::allKinds())
        if (const QString title = kind->words().title; !title.isEmpty() && kind->suits(subject))
            kinds.append({QLatin1StringView(kind->name), title});
    m_kinds.set(kinds);
    const auto [normals, image, nature] = m_slide.question.wanted;
    m_extras.set({{u"normals"_s, tr("The normals"), normals},
                  {u"image"_s, tr("The image, if there is one"), image},
                  {u"nature"_s, tr("Three words that describe it"), image && nature}});
    m_options.set(options);
    m_readouts.set(readouts);
    m_controls.set(controls.mid(0, 100));
    m_varied.set(varied);
    m_variable.set(variable);
    m_checking.start();
    emit changed();
}

QString SlideEditor::marks() const {
    return m_slide.kind().carriesMark && !isDrawn() ? model::number(m_slide.marks, 0) : QString();
}

QString SlideEditor::typeMarks(const QString& text) {
    const auto typed = readTypedValue(text, model::stepper("marks", tr("Marks"), 1, maxMarks, 1));
    if (typed.problem.isEmpty())
        edit([&](Slide& it) { it.marks = qRound(typed.value); });
    return typed.problem;
}

QString SlideEditor::skill() const {
    if (m_lessons.count() == 0 || !m_slide.kind().carriesMark)
        return {};
    const model::Skill* found = findSkillOf(m_lessons.lesson(), m_lessons.current());
    return found != nullptr ? tr("Skill: %1").arg(found->name()) : tr("Choose its skill");
}

QStringList SlideEditor::skills() {
    QStringList names;
    for (const model::Skill* each : model::skills())
        names.append(each->name());
    return names;
}

void SlideEditor::chooseSkill(int index) {
    edit([&](Slide& it) { it.skill = QLatin1StringView(model::skills().at(index)->id); });
}

void SlideEditor::check() {
    m_verdict = problemWith(m_slide, m_lessons.lesson().pupils);
    m_isReady = m_verdict.isEmpty();
    if (m_isReady && m_slide.kind().input == Input::Number) {
        const auto answerFor = [this](int pupil) { return rightAnswerText(m_slide, pupil); };
        m_verdict = !m_slide.isPersonal()
                        ? tr("The right answer is %1.").arg(answerFor(1))
                        : tr("The right answer is %1 for pupil %L2, and %3 for pupil %L4.")
                              .arg(answerFor(1))
                              .arg(1)
                              .arg(answerFor(2))
                              .arg(2);
    }
    if (m_isReady && isDrawn())
        m_verdict = rightAnswerText(m_slide, 0);
    emit checked();
}

void SlideEditor::edit(const std::function<void(Slide&)>& change) {
    m_lessons.editSlide(change);
}

void SlideEditor::setAsk(const QString& name) {
    const questions::Kind& kind = questions::kindNamed(name);
    if (name == ask() || !kind.suits(subjectFor(m_slide, 0)))
        return;
    edit([&kind](Slide& slide) {
        slide.question.kind = &kind;
        while (kind.input == Input::Options && slide.question.options.size() < 2)
            addEmptyOption(slide.question);
        kind.prepare(slide.question, slide.mask, subjectFor(slide, 0));
    });
}

void SlideEditor::setText(QString Question::*member, const QString& text) {
    edit([&](Slide& slide) {
        slide.question.*member = model::firstCharacters(text, scene::maxTextLength);
    });
}

QString SlideEditor::tolerance() const {
    return exactly(m_slide.question.tolerance) +
           (m_slide.question.isPercent ? QLocale().percent() : QString());
}

QString SlideEditor::typeTolerance(const QString& text) {
    QString amount = QString(text).remove(u'±').trimmed().replace(QLocale().percent(), u"%"_s);
    const bool isPercent = amount.endsWith(u'%');
    const auto typed =
        model::readTypedAmount(amount, tr("The tolerance"), isPercent ? u"%"_s : unit());
    if (typed.problem.isEmpty())
        edit([&](Slide& slide) {
            slide.question.tolerance = std::abs(typed.value);
            slide.question.isPercent = isPercent;
        });
    return typed.problem;
}

void SlideEditor::setRays(int rays) {
    edit([rays](Slide& slide) { slide.mask.rays = static_cast<model::RaysShown>(rays); });
}

void SlideEditor::addOption() {
    if (canAddOption())
        edit([](Slide& slide) { addEmptyOption(slide.question); });
}

void SlideEditor::setOption(int index, const QString& text) {
    edit([&](Slide& slide) {
        slide.question.options[index] = model::firstCharacters(text, scene::maxTextLength);
    });
}

void SlideEditor::removeOption(int index) {
    edit([index](Slide& slide) {
        std::optional<int>& right = slide.question.right;
        slide.question.options.removeAt(index);
        slide.question.optionIds.removeAt(index);
        if (right && *right >= index)
            right = *right == index ? std::nullopt : std::optional(*right - 1);
    });
}

void SlideEditor::markRight(int index) {
    edit([index](Slide& slide) {
        slide.question.right = slide.question.right == index ? std::nullopt : std::optional(index);
    });
}

void SlideEditor::useReadout(const QString& name) {
    edit([readout = *std::ranges::find(m_offered, name, idOf)](Slide& slide) {
        questions::askForReadout(readout, slide.question);
    });
}

void SlideEditor::setReadout(const QString& name, int setting) {
    const model::Mask mask = maskOf(m_slide);
    QStringList shown;
    QStringList blanks;
    for (const Readout& readout : m_offered) {
        const QString id = idOf(readout);
        if (id == name ? ReadoutSetting(setting) == ReadoutSetting::Shown
                       : !mask.readouts || mask.readouts->contains(id))
            shown.append(id);
        else if (id == name ? ReadoutSetting(setting) == ReadoutSetting::Blank
                            : mask.blanks.value_or(QStringList()).contains(id))
            blanks.append(id);
    }
    edit([&](Slide& slide) {
        slide.mask.readouts = shown;
        slide.mask.blanks = blanks;
    });
}

void SlideEditor::setControl(const QString& name, bool free) {
    QStringList controls = maskOf(m_slide).controls.value_or(QStringList());
    controls.removeAll(name);
    if (free)
        controls.append(name);
    edit([&](Slide& slide) {
        slide.mask.controls = controls;
        if (auto* document = std::get_if<scene::Document>(&slide.subject))
            nameParts(*document);
    });
}

void SlideEditor::setExtra(const QString& name, bool isWanted) {
    edit([&](Slide& slide) {
        auto& [normals, image, nature] = slide.question.wanted;
        (name == u"normals" ? normals : name == u"image" ? image : nature) = isWanted;
        image = image || (name == u"nature" && isWanted);
    });
}

QString SlideEditor::vary(const QString& name) {
    if (std::ssize(m_slide.varied) == maxVaried)
        return tr("At most %L1 values on a slide can differ").arg(maxVaried);
    Varied varied{name.trimmed().remove(u'{').remove(u'}')};
    if (QString fault = faultInName(varied.name, m_slide.varied); !fault.isEmpty())
        return fault;
    for (const auto& [each, label] : variablesOf(m_slide))
        if (each.name == varied.name)
            varied = each;
    edit([&](Slide& slide) { slide.varied.push_back(varied); });
    return {};
}

void SlideEditor::stopVarying(int index) {
    edit([index](Slide& slide) { slide.varied.erase(slide.varied.begin() + index); });
}

QString SlideEditor::typeVaried(int index, int which, const QString& text) {
    const auto typed =
        readTypedValue(text, model::slider("varied", which == 2 ? tr("The step") : tr("The value"),
                                           which == 2 ? 1e-6 : -1e9, 1e9, 0.01, 1));
    if (typed.problem.isEmpty())
        edit([&](Slide& slide) {
            slide.varied[index].*std::array{&Varied::from, &Varied::to, &Varied::step}.at(which) =
                typed.value;
        });
    return typed.problem;
}

} // namespace fanlight::classroom
