#include "app/classroom/formats/lesson_file.h"

#include "app/classroom/formats/texts.h"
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

Slide readSlide(const JsonNode& node, QStringList& warnings) {
    if (node["figure"].exists() == node["scene"].exists())
        node.refuse(tr("needs either a figure or a scene"));
    node.noteUnknownKeys(words("figure values scene note answer"), warnings);
    Slide slide{scene::Document{}, node["note"].textOr({}, scene::maxTextLength),
                node["answer"].textOr({}, scene::maxTextLength)};
    if (node["scene"].exists())
        slide.subject = scene::readScene(node["scene"], warnings);
    else
        slide.subject = readSetting(node, warnings);
    return slide;
}

QJsonObject jsonOf(const Slide& slide) {
    QJsonObject object{{u"note"_s, slide.note}, {u"answer"_s, slide.answer}};
    if (const auto* setting = std::get_if<FigureSetting>(&slide.subject)) {
        // Every value, so that a later change of a default cannot change a lesson.
        QJsonObject values;
        for (const chapters::Parameter& parameter : setting->figure->parameters)
            values[parameter.id] = setting->values[parameter.id];
        object[u"figure"] = setting->figure->id;
        object[u"values"] = values;
    } else {
        object[u"scene"] = scene::jsonOf(std::get<scene::Document>(slide.subject));
    }
    return object;
}

} // namespace

QString Slide::title() const {
    const auto* setting = std::get_if<FigureSetting>(&subject);
    return setting != nullptr ? setting->figure->title
                              : std::get<scene::Document>(subject).title.simplified();
}

Lesson readLesson(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-lesson", lessonVersion);
    root.noteUnknownKeys(words("format version title slides"), warnings);
    Lesson lesson{root["title"].textOr({}, scene::maxTextLength)};
    for (const JsonNode& slide : root["slides"].items(0, maxSlides))
        lesson.slides.push_back(readSlide(slide, warnings));
    return lesson;
}

QByteArray writeLesson(const Lesson& lesson) {
    QJsonArray slides;
    for (const Slide& slide : lesson.slides)
        slides.append(jsonOf(slide));
    return QJsonDocument(QJsonObject{{u"format"_s, u"fanlight-lesson"_s},
                                     {u"version"_s, lessonVersion},
                                     {u"title"_s, lesson.title},
                                     {u"slides"_s, slides}})
        .toJson();
}

} // namespace fanlight::classroom
