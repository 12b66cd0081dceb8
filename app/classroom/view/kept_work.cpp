#include "app/classroom/view/kept_work.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/texts.h"
#include "app/files/storage.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace fanlight::classroom {

KeptWork readKeptWork(const files::JsonNode& root) {
    QStringList warnings;
    KeptWork kept{readLesson(root["lesson"], warnings), readHandIn(root, warnings)};
    if (kept.work.answers.size() != kept.lesson.slides.size())
        root["answers"].refuse(tr("must have one for each slide"));
    kept.at = root["at"].wholeOr(0, 0, static_cast<int>(kept.lesson.slides.size()));
    return kept;
}

QJsonObject jsonOf(const KeptWork& kept) {
    QJsonObject root = jsonOf(kept.work);
    root[u"lesson"] = jsonOf(kept.lesson);
    root[u"at"] = kept.at;
    return root;
}

QString WorkShelf::nameOf(const KeptWork& kept) {
    return fingerprintOf(kept.lesson) + u'-' + kept.work.id;
}

QString WorkShelf::pathOf(const QString& name) const {
    return QDir(m_folder).filePath(QFileInfo(name).fileName() + u".fanlight"_s);
}

std::vector<WorkShelf::Entry> WorkShelf::entries(const Lesson* lesson) const {
    std::vector<Entry> found;
    const QString pattern =
        (lesson != nullptr ? fingerprintOf(*lesson) : QString()) + u"*.fanlight"_s;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        try {
            QStringList warnings;
            const Work work =
                readHandIn(files::JsonNode::parse(files::readFile(file.filePath()), {}), warnings);
            found.push_back({file.completeBaseName(), work.title.simplified(), work.name});
        } catch (const files::InputError&) {
            // It is not offered, and is left where it is.
        }
    }
    return found;
}

KeptWork WorkShelf::load(const QString& name) const {
    return readKeptWork(files::JsonNode::parse(files::readFile(pathOf(name)), pathOf(name)));
}

void WorkShelf::keep(const KeptWork& kept) const {
    QDir().mkpath(m_folder);
    files::writeFile(pathOf(nameOf(kept)),
                     QJsonDocument(jsonOf(kept)).toJson(QJsonDocument::Compact));
}

} // namespace fanlight::classroom
