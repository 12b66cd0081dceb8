#include "app/classroom/formats/lesson_file.h"

#include "app/classroom/identity.h"
#include "model/figure/catalogue.h"
#include "model/scene/formulas/degrees.h"
#include "model/scene/formulas/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fanlight::classroom {

using namespace files;
using model::FigureSetting;
namespace {

FigureSetting readSetting(const JsonNode& slide, QStringList& warnings) {
    QStringList ids;
    for (const model::Figure& figure : model::figures())
        ids.append(figure.id);
    const model::Figure& figure = model::figures()[slide["figure"].choice(ids)];
    FigureSetting setting{&figure, model::Values(figure.parameters)};
    const JsonNode values = slide["values"];
    if (!values.exists())
        return setting;
    QStringList known;
    for (const model::Parameter& parameter : figure.parameters) {
        known.append(parameter.id);
        setting.values.set(parameter.id,
                           values[qPrintable(parameter.id)].numberOr(
                               parameter.initial, parameter.lowest(), parameter.highest()));
    }
    values.noteUnknownKeys(known, warnings);
    return setting;
}

constexpr const char* rayNames = "all incident none";
constexpr double largest = 1e12;

std::vector<Varied> readVaried(const JsonNode& list, QStringList& warnings) {
    std::vector<Varied> all;
    for (const JsonNode& node : list.itemsIfAny(maxVaried)) {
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

model::Mask readMask(const JsonNode& node, QStringList& warnings) {
    if (!node.exists())
        return {};
    node.noteUnknownKeys(words("rays readouts blanks controls"), warnings);
    constexpr int most = scene::maxParts + scene::maxParameters;
    return {static_cast<model::RaysShown>(node["rays"].choiceOr(0, words(rayNames))),
            node["readouts"].textsIfAny(most, scene::maxTextLength),
            node["blanks"].textsIfAny(most, scene::maxTextLength),
            node["controls"].textsIfAny(most, scene::maxTextLength)};
}

Slide readSlide(const JsonNode& node, int version, QStringList& warnings) {
    const bool hasPicture = node["figure"].exists() || node["scene"].exists();
    if ((node["figure"].exists() && node["scene"].exists()) || (version == 1 && !hasPicture))
        node.refuse(tr("needs either a figure or a scene"));
    Question question{node["ask"].exists() ? &questions::readKind(node["ask"]) : nullptr};
    QStringList known =
        words("figure values scene note answer ask vary show id formerly marks skill paper");
    // A slide keeps what the teacher typed for other kinds of question.
    for (const questions::Kind* kind : questions::allKinds())
        known += kind->read(node, question);
    node.noteUnknownKeys(known, warnings);
    Slide slide{scene::Document{},
                node["note"].textOr({}, scene::maxTextLength),
                node["answer"].textOr({}, scene::maxTextLength),
                question,
                readVaried(node["vary"], warnings),
                readMask(node["show"], warnings),
                hasPicture,
                node["id"].id()};
    slide.marks = node["marks"].wholeOr(1, 1, maxMarks);
    slide.skill = node["skill"].id();
    slide.onPaper = node["paper"].textOr({}, scene::maxTextLength);
    if (const JsonNode former = node["formerly"]; former.exists()) {
        former.noteUnknownKeys(words("fingerprint optionIds unit"), warnings);
        slide.formerly = {former["fingerprint"].id(), former["optionIds"].ids(maxOptions),
                          former["unit"].textOr({}, scene::maxTextLength)};
    }
    if (node["scene"].exists())
        slide.subject = scene::readScene(node["scene"], warnings);
    else if (hasPicture)
        slide.subject = readSetting(node, warnings);
    return slide;
}

Register readRegister(const JsonNode& node, int highestNumber, QStringList& warnings) {
    if (!node.exists())
        return {};
    node.noteUnknownKeys(words("homeworkId name due pupils"), warnings);
    Register list{node["homeworkId"].id(), node["name"].textOr({}, longestPupilName),
                  QDate::fromString(node["due"].textOr({}, 10), Qt::ISODate)};
    for (const JsonNode& pupil : node["pupils"].items(1, maxPupils)) {
        list.pupils.push_back({pupil["id"].id(),
                               pupil["name"].textOr({}, longestPupilName).simplified(),
                               pupil["number"].whole(1, highestNumber)});
        if (list.pupils.back().name.isEmpty())
            pupil["name"].refuse(tr("must not be empty"));
    }
    return list;
}

QJsonObject jsonOf(const Register& list) {
    QJsonArray pupils;
    for (const auto& [id, name, number] : list.pupils)
        pupils.append(QJsonObject{{u"id"_s, id}, {u"name"_s, name}, {u"number"_s, number}});
    return {{u"homeworkId"_s, list.homeworkId},
            {u"name"_s, list.className},
            {u"due"_s, list.due.toString(Qt::ISODate)},
            {u"pupils"_s, pupils}};
}

QJsonObject jsonOf(const model::Mask& mask) {
    QJsonObject object;
    if (mask.rays != model::RaysShown::All)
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
    if (slide.marks != 1)
        object[u"marks"] = slide.marks;
    for (const auto& [key, text] :
         {std::pair(u"skill"_s, slide.skill), {u"paper"_s, slide.onPaper}})
        if (!text.isEmpty())
            object[key] = text;
    if (slide.question.kind != nullptr)
        object[u"ask"] = QLatin1StringView(slide.question.kind->name);
    for (const questions::Kind* kind : questions::allKinds())
        kind->write(slide.question, object);
    QJsonArray varied;
    for (const auto& [name, from, to, step] : slide.varied)
        varied.append(
            QJsonObject{{u"name"_s, name}, {u"from"_s, from}, {u"to"_s, to}, {u"step"_s, step}});
    if (!varied.isEmpty())
        object[u"vary"] = varied;
    if (slide.mask != model::Mask())
        object[u"show"] = jsonOf(slide.mask);
    if (const FigureSetting* setting = slide.figure()) {
        // Every value, so that a later change of a default cannot change a lesson.
        QJsonObject values;
        for (const model::Parameter& parameter : setting->figure->parameters)
            values[parameter.id] = setting->values[parameter.id];
        object[u"figure"] = setting->figure->id;
        object[u"values"] = values;
    } else if (const scene::Document* document = slide.document()) {
        object[u"scene"] = scene::jsonOf(*document);
    }
    return object;
}

} // namespace

QString faultInName(const QString& name, const std::vector<Varied>& others) {
    if (name.size() > 30 || scene::namesIn(name) != QStringList{name})
        return tr("A name has up to 30 letters and digits, with a letter first");
    return std::ranges::count(others, name, &Varied::name) > 0
               ? tr("“%1” already differs from pupil to pupil").arg(name)
               : QString();
}

Lesson readLesson(const JsonNode& root, QStringList& warnings) {
    const int version = root.checkFormat("fanlight-lesson", lessonVersion);
    root.noteUnknownKeys(words("format version id title slides pupils pupilCopy class box"),
                         warnings);
    Lesson lesson{.title = root["title"].textOr({}, scene::maxTextLength),
                  .pupils = root["pupils"].wholeOr(usualPupils, 1, maxPupils),
                  .isPupilCopy = root["pupilCopy"].flagOr(false),
                  .id = root["id"].id()};
    for (const JsonNode& slide : root["slides"].items(lesson.isPupilCopy ? 1 : 0, maxSlides))
        lesson.slides.push_back(readSlide(slide, version, warnings));
    if (lesson.isPupilCopy)
        lesson.setFor = readRegister(root["class"], lesson.pupils, warnings);
    if (const JsonNode box = root["box"]; box.exists() && lesson.isPupilCopy)
        lesson.box = {box["site"].textOr({}, 500), QString::fromLatin1(box["id"].bytes(16).toHex()),
                      box["key"].bytes(32)};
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
    if (!lesson.setFor.pupils.empty())
        root[u"class"] = jsonOf(lesson.setFor);
    if (const auto& [site, id, key] = lesson.box; !id.isEmpty())
        root[u"box"] = QJsonObject{
            {u"site"_s, site}, {u"id"_s, id}, {u"key"_s, QString::fromLatin1(key.toHex())}};
    return root;
}

QByteArray writeLesson(const Lesson& lesson) {
    return QJsonDocument(jsonOf(lesson)).toJson();
}

} // namespace fanlight::classroom
