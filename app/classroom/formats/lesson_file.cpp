#include "app/classroom/formats/lesson_file.h"

#include "app/classroom/identity.h"
#include "app/classroom/texts.h"
#include "app/scene/formulas/degrees.h"
#include "app/scene/formulas/tokens.h"
#include "chapters/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace fanlight::classroom {

using namespace files;
using chapters::FigureSetting;
namespace {

FigureSetting readSetting(const JsonNode& slide, QStringList& warnings) {
    QStringList ids;
    for (const chapters::Figure& figure : chapters::figures())
        ids.append(figure.id);
    const chapters::Figure& figure = chapters::figures()[slide["figure"].choice(ids)];
    FigureSetting setting{&figure, chapters::Values(figure.parameters)};
    const JsonNode values = slide["values"];
    if (!values.exists())
        return setting;
    QStringList known;
    for (const chapters::Parameter& parameter : figure.parameters) {
        known.append(parameter.id);
        setting.values.set(parameter.id, values[qPrintable(parameter.id)].numberOr(
                                             parameter.initial, parameter.min, parameter.max));
    }
    values.noteUnknownKeys(known, warnings);
    return setting;
}

constexpr const char* rayNames = "all incident none";
constexpr double largest = 1e12;

/// A formula that is only a number may be written as one.
QString formulaIn(const JsonNode& node) {
    return node.value().isDouble()
               ? QString::number(node.number(-1e100, 1e100), 'g', QLocale::FloatingPointShortest)
               : node.textOr({}, scene::maxTextLength);
}

std::optional<QStringList> textsIn(const JsonNode& node, int most) {
    if (!node.exists())
        return std::nullopt;
    QStringList texts;
    for (const JsonNode& item : node.items(0, most))
        texts.append(item.textOr({}, scene::maxTextLength));
    return texts;
}

Question readQuestion(const JsonNode& slide) {
    Question question{.options = textsIn(slide["options"], maxOptions).value_or(QStringList()),
                      .value = formulaIn(slide["value"]),
                      .target = formulaIn(slide["target"]),
                      .unit = slide["unit"].textOr({}, scene::maxTextLength).trimmed()};
    if (slide["ask"].exists())
        question.ask = static_cast<Ask>(slide["ask"].choice(words(askNames)));
    if (slide["right"].exists())
        question.right = slide["right"].whole(1, static_cast<int>(question.options.size())) - 1;
    if (slide["within"].exists() && slide["withinPercent"].exists())
        slide.refuse(tr("can have only one of within and withinPercent"));
    question.isPercent = !slide["within"].exists();
    question.tolerance = slide[question.isPercent ? "withinPercent" : "within"].numberOr(
        question.tolerance, 0, 1e100);
    return question;
}

QStringList readIds(const JsonNode& list) {
    QStringList ids;
    for (const JsonNode& item : list.exists() ? list.items(0, maxOptions) : std::vector<JsonNode>())
        ids.append(readId(item));
    return ids;
}

std::vector<Varied> readVaried(const JsonNode& list, QStringList& warnings) {
    std::vector<Varied> all;
    for (const JsonNode& node :
         list.exists() ? list.items(0, maxVaried) : std::vector<JsonNode>()) {
        node.noteUnknownKeys(words("name from to step"), warnings);
        const Varied varied{node["name"].text().trimmed(), node["from"].number(-largest, largest),
                            node["to"].number(-largest, largest),
                            node["step"].numberOr(1, 1 / largest, largest)};
        if (const QString fault = faultInName(varied.name, all); !fault.isEmpty())
            node["name"].refuse(fault);
        all.push_back(varied);
    }
    return all;
}

chapters::Mask readMask(const JsonNode& node, QStringList& warnings) {
    if (!node.exists())
        return {};
    node.noteUnknownKeys(words("rays readouts blanks controls"), warnings);
    constexpr int most = scene::maxParts + scene::maxParameters;
    return {static_cast<chapters::RaysShown>(node["rays"].choiceOr(0, words(rayNames))),
            textsIn(node["readouts"], most), textsIn(node["blanks"], most),
            textsIn(node["controls"], most)};
}

Slide readSlide(const JsonNode& node, int version, QStringList& warnings) {
    const bool hasPicture = node["figure"].exists() || node["scene"].exists();
    if ((node["figure"].exists() && node["scene"].exists()) || (version == 1 && !hasPicture))
        node.refuse(tr("needs either a figure or a scene"));
    node.noteUnknownKeys(
        words("figure values scene note answer ask options right value target unit "
              "within withinPercent vary show id optionIds formerly"),
        warnings);
    Slide slide{scene::Document{},
                node["note"].textOr({}, scene::maxTextLength),
                node["answer"].textOr({}, scene::maxTextLength),
                readQuestion(node),
                readVaried(node["vary"], warnings),
                readMask(node["show"], warnings),
                hasPicture,
                readId(node["id"])};
    slide.question.optionIds = readIds(node["optionIds"]);
    if (const JsonNode former = node["formerly"]; former.exists()) {
        former.noteUnknownKeys(words("fingerprint optionIds unit"), warnings);
        slide.formerly = {readId(former["fingerprint"]), readIds(former["optionIds"]),
                          former["unit"].textOr({}, scene::maxTextLength)};
    }
    if (node["scene"].exists())
        slide.subject = scene::readScene(node["scene"], warnings);
    else if (hasPicture)
        slide.subject = readSetting(node, warnings);
    return slide;
}

void addQuestion(const Question& question, QJsonObject& slide) {
    if (question.ask)
        slide[u"ask"] = words(askNames).at(static_cast<int>(*question.ask));
    if (!question.options.isEmpty()) {
        slide[u"options"] = QJsonArray::fromStringList(question.options);
        slide[u"optionIds"] = QJsonArray::fromStringList(question.optionIds);
    }
    if (question.right)
        slide[u"right"] = *question.right + 1;
    for (const auto& [key, text] : {std::pair(u"value"_s, question.value),
                                    {u"target"_s, question.target},
                                    {u"unit"_s, question.unit}})
        if (!text.isEmpty())
            slide[key] = text;
    if (question.tolerance != Question().tolerance || !question.isPercent)
        slide[question.isPercent ? u"withinPercent"_s : u"within"_s] = question.tolerance;
}

QJsonObject jsonOf(const chapters::Mask& mask) {
    QJsonObject object;
    if (mask.rays != chapters::RaysShown::All)
        object[u"rays"] = words(rayNames).at(static_cast<int>(mask.rays));
    for (const auto& [key, names] : {std::pair(u"readouts"_s, mask.readouts),
                                     {u"blanks"_s, mask.blanks},
                                     {u"controls"_s, mask.controls}})
        if (names)
            object[key] = QJsonArray::fromStringList(*names);
    return object;
}

QJsonObject jsonOf(const Slide& slide, bool isPupilCopy) {
    QJsonObject object{{u"id"_s, slide.id}, {u"note"_s, slide.note}};
    if (const auto& [fingerprint, optionIds, unit] = slide.formerly; !fingerprint.isEmpty()) {
        QJsonObject former{{u"fingerprint"_s, fingerprint}};
        if (!optionIds.isEmpty())
            former[u"optionIds"] = QJsonArray::fromStringList(optionIds);
        if (!unit.isEmpty())
            former[u"unit"] = unit;
        object[u"formerly"] = former;
    }
    if (!isPupilCopy)
        object[u"answer"] = slide.answer;
    addQuestion(slide.question, object);
    QJsonArray varied;
    for (const auto& [name, from, to, step] : slide.varied)
        varied.append(
            QJsonObject{{u"name"_s, name}, {u"from"_s, from}, {u"to"_s, to}, {u"step"_s, step}});
    if (!varied.isEmpty())
        object[u"vary"] = varied;
    if (slide.mask != chapters::Mask())
        object[u"show"] = jsonOf(slide.mask);
    if (const FigureSetting* setting = slide.figure()) {
        // Every value, so that a later change of a default cannot change a lesson.
        QJsonObject values;
        for (const chapters::Parameter& parameter : setting->figure->parameters)
            values[parameter.id] = setting->values[parameter.id];
        object[u"figure"] = setting->figure->id;
        object[u"values"] = values;
    } else if (const scene::Document* document = slide.document()) {
        object[u"scene"] = scene::jsonOf(*document);
    }
    return object;
}

} // namespace

QString readId(const JsonNode& node) {
    constexpr int longest = 40;
    return node.textOr({}, longest).trimmed().toLower();
}

QString faultInName(const QString& name, const std::vector<Varied>& others) {
    if (name.size() > 30 || scene::namesIn(name) != QStringList{name})
        return tr("A name has up to 30 letters and digits, with a letter first");
    return std::ranges::count(others, name, &Varied::name) > 0
               ? tr("“%1” already differs from pupil to pupil").arg(name)
               : QString();
}

Lesson readLesson(const JsonNode& root, QStringList& warnings) {
    const int version = root.checkFormat("fanlight-lesson", lessonVersion);
    root.noteUnknownKeys(words("format version id title slides pupils pupilCopy"), warnings);
    Lesson lesson{.title = root["title"].textOr({}, scene::maxTextLength),
                  .pupils = root["pupils"].wholeOr(usualPupils, 1, maxPupils),
                  .isPupilCopy = root["pupilCopy"].flagOr(false),
                  .id = readId(root["id"])};
    for (const JsonNode& slide : root["slides"].items(lesson.isPupilCopy ? 1 : 0, maxSlides))
        lesson.slides.push_back(readSlide(slide, version, warnings));
    fillInIds(lesson);
    // Until version 3, a formula's angles were radians.
    if (version < 3)
        for (Slide& slide : lesson.slides)
            for (QString* formula : {&slide.question.value, &slide.question.target})
                *formula = scene::restatedForDegrees(*formula);
    return lesson;
}

QJsonObject jsonOf(const Lesson& lesson) {
    QJsonArray slides;
    for (const Slide& slide : lesson.slides)
        slides.append(jsonOf(slide, lesson.isPupilCopy));
    QJsonObject root{{u"format"_s, u"fanlight-lesson"_s},
                     {u"version"_s, lessonVersion},
                     {u"id"_s, lesson.id},
                     {u"title"_s, lesson.title},
                     {u"slides"_s, slides}};
    if (lesson.pupils != usualPupils)
        root[u"pupils"] = lesson.pupils;
    if (lesson.isPupilCopy)
        root[u"pupilCopy"] = true;
    return root;
}

QByteArray writeLesson(const Lesson& lesson) {
    return QJsonDocument(jsonOf(lesson)).toJson();
}

} // namespace fanlight::classroom
