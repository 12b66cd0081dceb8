#include "app/classroom/view/shipped_lessons.h"

#include "app/classroom/formats/lesson_file.h"
#include "app/kit/language.h"
#include "model/files/storage.h"

namespace fanlight::classroom {

QStringList shippedLessonIds() {
    return kit::resourcesIn(u"lessons"_s);
}

Lesson shippedLesson(const QString& id) {
    QStringList warnings;
    return readLesson(
        files::JsonNode::parse(
            files::readFile(kit::localisedResource(u"lessons"_s, id + u".json"_s)), id),
        warnings);
}

} // namespace fanlight::classroom
