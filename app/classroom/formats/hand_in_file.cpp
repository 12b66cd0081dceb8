#include "app/classroom/formats/hand_in_file.h"

#include "app/classroom/formats/lesson_file.h"
#include "model/links/link.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fanlight::classroom {

using namespace files;

namespace {

constexpr double anyNumber = 1e100;

Changes readChanges(const JsonNode& answer, QStringList& warnings) {
    constexpr int mostValues = 200;
    Changes changes;
    for (const JsonNode& pair : answer["values"].itemsIfAny(mostValues))
        changes.values.insert(pair.items(2, 2)[0].text(), pair.items(2, 2)[1].number(-1e12, 1e12));
    for (const JsonNode& move : answer["moves"].itemsIfAny(scene::maxParts)) {
        move.noteUnknownKeys(words("part x y angle"), warnings);
        const auto place = [&](const char* key) {
            return move[key].number(-scene::maxCoordinate, scene::maxCoordinate);
        };
        changes.moves.push_back(
            {move["part"].whole(0, scene::maxParts), {place("x"), place("y")}, place("angle")});
    }
    return changes;
}

} // namespace

Answer readAnswer(const JsonNode& node, QStringList& warnings) {
    node.noteUnknownKeys(
        words("slide ask option text number values moves id givens optionId unit drawing"),
        warnings);
    Answer answer{.slide = QString::fromLatin1(node["slide"].bytes(4).toHex()),
                  .kind = &questions::readKind(node["ask"]),
                  .text = node["text"].textOr({}, scene::maxTextLength),
                  .changes = readChanges(node, warnings),
                  .slideId = node["id"].id(),
                  .givens = node["givens"].id(),
                  .optionId = node["optionId"].id(),
                  .unit = node["unit"].textOr({}, scene::maxTextLength)};
    if (node["option"].exists())
        answer.option = node["option"].whole(1, maxOptions) - 1;
    if (node["drawing"].exists())
        answer.drawing = questions::readDrawing(node["drawing"], warnings);
    if (node["number"].exists())
        answer.number = node["number"].number(-anyNumber, anyNumber);
    return answer;
}

QJsonObject jsonOf(const Answer& answer) {
    QJsonObject object{{u"slide"_s, answer.slide},
                       {u"ask"_s, QLatin1StringView(answer.kind->name)}};
    if (answer.option)
        object[u"option"] = *answer.option + 1;
    for (const auto& [key, text] : {std::pair(u"text"_s, answer.text),
                                    {u"id"_s, answer.slideId},
                                    {u"givens"_s, answer.givens},
                                    {u"optionId"_s, answer.optionId},
                                    {u"unit"_s, answer.unit}})
        if (!text.isEmpty())
            object[key] = text;
    if (answer.number)
        object[u"number"] = *answer.number;
    if (!answer.drawing.isEmpty())
        object[u"drawing"] = questions::jsonOf(answer.drawing);
    QJsonArray values;
    for (const auto& [name, value] : answer.changes.values.asKeyValueRange())
        values.append(QJsonArray{name, value});
    if (!values.isEmpty())
        object[u"values"] = values;
    QJsonArray moves;
    for (const auto& [part, at, angle] : answer.changes.moves)
        moves.append(
            QJsonObject{{u"part"_s, part}, {u"x"_s, at.x}, {u"y"_s, at.y}, {u"angle"_s, angle}});
    if (!moves.isEmpty())
        object[u"moves"] = moves;
    return object;
}

Work readHandIn(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-hand-in", handInVersion);
    root.noteUnknownKeys(words("format version id title name pupil time answers earlier lessonId "
                               "lesson at homeworkId pupilId"),
                         warnings);
    Work work{QString::fromLatin1(root["id"].bytes(6).toHex()),
              root["title"].textOr({}, scene::maxTextLength),
              root["name"].textOr({}, longestPupilName).simplified(),
              root["pupil"].whole(1, maxPupils),
              QDateTime::fromString(root["time"].text().trimmed(), Qt::ISODateWithMs).toUTC()};
    if (work.name.isEmpty())
        root["name"].refuse(tr("must not be empty"));
    if (!work.time.isValid() || work.time.date().year() < 1 || work.time.date().year() > 9999)
        root["time"].refuse(tr("must be a date and a time"));
    for (const JsonNode& answer : root["answers"].items(1, maxSlides))
        work.answers.push_back(readAnswer(answer, warnings));
    work.lessonId = root["lessonId"].id();
    work.homeworkId = root["homeworkId"].id();
    work.pupilId = root["pupilId"].id();
    for (const JsonNode& answer : root["earlier"].itemsIfAny(maxSlides))
        work.earlier.push_back(readAnswer(answer, warnings));
    return work;
}

QJsonObject jsonOf(const Work& work) {
    QJsonArray answers;
    for (const Answer& answer : work.answers)
        answers.append(jsonOf(answer));
    QJsonObject root{{u"format"_s, u"fanlight-hand-in"_s},
                     {u"version"_s, handInVersion},
                     {u"id"_s, work.id},
                     {u"title"_s, work.title},
                     {u"name"_s, work.name},
                     {u"pupil"_s, work.pupil},
                     {u"time"_s, work.time.toString(Qt::ISODateWithMs)},
                     {u"lessonId"_s, work.lessonId},
                     {u"answers"_s, answers}};
    for (const auto& [key, id] :
         {std::pair(u"homeworkId"_s, work.homeworkId), {u"pupilId"_s, work.pupilId}})
        if (!id.isEmpty())
            root[key] = id;
    QJsonArray earlier;
    for (const Answer& answer : work.earlier)
        earlier.append(jsonOf(answer));
    if (!earlier.isEmpty())
        root[u"earlier"] = earlier;
    return root;
}

QByteArray writeHandIn(const Work& work) {
    return QJsonDocument(jsonOf(work)).toJson(QJsonDocument::Compact);
}

QString codeOf(const Work& work) {
    return u"fanlight:"_s + model::writeFragment({.file = writeHandIn(work)});
}

} // namespace fanlight::classroom
