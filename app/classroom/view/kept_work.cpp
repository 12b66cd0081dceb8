#include "app/classroom/view/kept_work.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/matching.h"
#include "model/files/storage.h"

#include <QJsonDocument>

namespace fanlight::classroom {

KeptWork readKeptWork(const files::JsonNode& root) {
    QStringList warnings;
    KeptWork kept{readLesson(root["lesson"], warnings), readHandIn(root, warnings)};
    if (kept.work.answers.size() != kept.lesson.slides.size())
        root["answers"].refuse(tr("must have one for each slide"));
    // Work of version 1 has no ids, but its answers are in the order of its own slides.
    for (std::size_t index = 0; Answer & answer : kept.work.answers)
        if (const Slide& slide = kept.lesson.slides[index++]; answer.slideId.isEmpty())
            stamp(answer, slide);
    if (kept.work.lessonId.isEmpty())
        kept.work.lessonId = kept.lesson.id;
    kept.at = root["at"].wholeOr(0, 0, static_cast<int>(kept.lesson.slides.size()));
    return kept;
}

QJsonObject jsonOf(const KeptWork& kept) {
    QJsonObject root = jsonOf(kept.work);
    root[u"lesson"] = jsonOf(kept.lesson);
    root[u"at"] = kept.at;
    return root;
}

QString WorkShelf::pathOf(const QString& name) const {
    return QDir(m_folder).filePath(QFileInfo(name).fileName() + u".fanlight"_s);
}

std::vector<WorkShelf::Entry> WorkShelf::entries(const Lesson* lesson) const {
    std::vector<Entry> found;
    const auto matcher = lesson != nullptr ? std::optional(AnswerMatcher(*lesson)) : std::nullopt;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({u"*.fanlight"_s}, QDir::Files, QDir::Time)) {
        try {
            QStringList warnings;
            const Work work =
                readHandIn(files::JsonNode::parse(files::readFile(file.filePath()), {}), warnings);
            if (!matcher || matcher->recognises(work))
                found.push_back({file.completeBaseName(), work.title.simplified(), work.name});
        } catch (const files::InputError&) {
            // It is not offered, and is left where it is.
        }
    }
    return found;
}

KeptWork WorkShelf::load(const QString& name) const {
    return readKeptWork(files::readJson(pathOf(name)));
}

void WorkShelf::keep(const KeptWork& kept) const {
    QDir().mkpath(m_folder);
    files::writeFile(pathOf(kept.work.id),
                     QJsonDocument(jsonOf(kept)).toJson(QJsonDocument::Compact));
    removeFormerFiles(kept);
}

void WorkShelf::remove(const KeptWork& kept) const {
    QFile::remove(pathOf(kept.work.id));
    removeFormerFiles(kept);
}

void WorkShelf::removeFormerFiles(const KeptWork& kept) const {
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({u"*-%1.fanlight"_s.arg(kept.work.id)}, QDir::Files))
        QFile::remove(file.filePath());
}

} // namespace fanlight::classroom
