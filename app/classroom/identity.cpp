#include "app/classroom/identity.h"

#include "app/classroom/pupil_copy.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace fanlight::classroom {

using model::FigureSetting, model::Parameter;

namespace {

/// The digest of those facts, or of them and a count if that is taken.
QString digestNotAmong(const QStringList& taken, const QStringList& facts) {
    QString id = digestOf(facts);
    for (int count = 2; taken.contains(id); ++count)
        id = digestOf(facts + QStringList{QString::number(count)});
    return id;
}

void fillInOptionIds(Question& question) {
    question.optionIds.resize(question.options.size());
    for (qsizetype i = 0; i < question.options.size(); ++i)
        if (QString& id = question.optionIds[i]; id.isEmpty() || question.optionIds.indexOf(id) < i)
            id = digestNotAmong(question.optionIds, {question.options[i].simplified()});
}

/// Those that differ for each pupil, and those of the slide's figure.
QStringList valuesOf(const Slide& slide, QString (*text)(double)) {
    QStringList facts;
    for (const Varied& varied : slide.varied)
        facts << varied.name << text(varied.from) << text(varied.to) << text(varied.step);
    if (const FigureSetting* setting = slide.figure()) {
        facts << setting->figure->id;
        // A figure may gain parameters, so those at their defaults are left out.
        for (const Parameter& each : setting->figure->parameters)
            if (setting->values[each.id] != each.initial)
                facts << each.id << text(setting->values[each.id]);
    }
    return facts;
}

} // namespace

QString newId() {
    return u"%1"_s.arg(QRandomGenerator::global()->generate(), 8, 16, QChar(u'0'));
}

QString digestOf(const QStringList& facts) {
    return QString::fromLatin1(
        QCryptographicHash::hash(facts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
            .toHex()
            .left(8));
}

void fillInIds(Lesson& lesson) {
    QStringList ids;
    for (Slide& slide : lesson.slides) {
        fillInOptionIds(slide.question);
        // A slide that was copied in a text editor has its original's id.
        ids.append(ids.contains(slide.id) ? QString() : slide.id);
    }
    if (ids.contains(QString())) {
        QStringList looks;
        for (const Slide& slide : lesson.slides)
            looks.append(fingerprintOf(slide) + digestOfGivens(slide));
        for (int index = 0; index < ids.size(); ++index) {
            if (!ids[index].isEmpty())
                continue;
            Slide& slide = lesson.slides[index];
            // Of two slides that read "Explain your answer", each is known by the one before it.
            const QString before =
                looks.count(looks[index]) > 1 ? looks.value(index - 1) : QString();
            slide.id = ids[index] = digestNotAmong(ids, {looks[index], before});
            const Question shown = pupilCopyOf(slide).question;
            slide.formerly = {fingerprintOf(slide), shown.optionIds, shown.unit};
        }
    }
    if (lesson.id.isEmpty())
        lesson.id = lesson.slides.empty() ? newId() : digestOf(ids << lesson.title);
}

Slide withNewIds(Slide slide) {
    slide.id = newId();
    slide.formerly = {};
    fillInOptionIds(slide.question);
    return slide;
}

QString fingerprintOf(const Slide& slide) {
    const Slide copy = pupilCopyOf(slide);
    const auto text = [](double value) { return QString::number(value + 0.0, 'g', 6); };
    QStringList facts{QString::number(copy.kind().number), copy.note.simplified(),
                      copy.question.unit, copy.question.value, copy.question.target};
    facts += copy.question.options;
    facts += valuesOf(copy, text);
    if (const scene::Document* document = copy.document()) {
        for (const scene::Element& part : document->parts)
            facts << text(std::round(1000 * part.pivot().x))
                  << text(std::round(1000 * part.pivot().y));
    }
    return digestOf(facts);
}

QString digestOfGivens(const Slide& slide) {
    const Slide copy = pupilCopyOf(slide);
    const auto text = [](double value) { return QString::number(value + 0.0, 'g', 9); };
    QStringList facts{copy.question.value, copy.question.target};
    static const QRegularExpression given(uR"([-−]?\d+([.,]\d+)?|\{\w+\})"_s);
    for (const QRegularExpressionMatch& match : given.globalMatch(copy.note))
        facts << match.captured();
    facts += valuesOf(copy, text);
    if (const scene::Document* document = copy.document()) {
        facts << (document->unit ? symbolOf(*document->unit) : QString());
        for (const scene::NamedValue& parameter : document->parameters)
            facts << parameter.name << text(parameter.value);
        for (scene::Element part : document->parts) {
            facts << jsonOf(part)[u"type"].toString();
            for (const scene::Field& field : part.fields())
                if (field.parameter.id != u"locked" && !field.isUnused)
                    facts << (field.text != nullptr
                                  ? *field.text
                                  : QString::number(std::round(1e6 * field.value) + 0.0, 'g', 9));
        }
    }
    return digestOf(facts);
}

} // namespace fanlight::classroom
