#include "app/ui/matches/replay_shelf.h"

#include "app/files/replay_file.h"
#include "app/files/storage.h"
#include "app/ui/arena/commentary.h"
#include <QDateTime>
#include <QDir>

namespace fanlight::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr int shelfLength = 30;

} // namespace

duel::Recording loadReplay(const QString& path) {
    QStringList warnings;
    return files::readReplay(files::JsonNode::parse(files::readFile(path), path), warnings);
}

ReplayShelf::ReplayShelf(Shell& shell, QObject* parent) : QObject(parent), m_shell(shell) {}

QString ReplayShelf::folder() const {
    return m_shell.folder() + u"/replays"_s;
}

QFileInfoList ReplayShelf::newestFirst() const {
    // Only the names that `keep` gives, so that a file which someone put here is never cleared
    // away.
    return QDir(folder()).entryInfoList({u"[0-9a-f]"_s.repeated(16) + u".fanlight"_s}, QDir::Files,
                                        QDir::Time);
}

void ReplayShelf::keep(const duel::Recording& recording) {
    if (recording.id == 0 || (recording.turns.empty() && recording.room == 0) ||
        recording == m_kept)
        return;
    m_kept = recording;
    try {
        QDir().mkpath(folder());
        files::writeFile(u"%1/%2.fanlight"_s.arg(folder(), files::hexOf(recording.id)),
                         files::writeReplay(recording));
        m_failing = false;
    } catch (const files::InputError& error) {
        if (!std::exchange(m_failing, true))
            m_shell.complain(tr("This match is not being recorded. %1").arg(error.message()));
    }
    for (const QFileInfo& old : newestFirst().mid(shelfLength))
        QFile::remove(old.filePath());
}

std::optional<duel::Recording> ReplayShelf::interrupted() const {
    const QFileInfoList files = newestFirst();
    if (files.isEmpty())
        return std::nullopt;
    try {
        const duel::RecordedMatch played(loadReplay(files.first().filePath()));
        if (!played.match.isOver() && played.recording.room == 0)
            return played.recording;
    } catch (const files::InputError& error) {
        m_shell.complain(tr("Your last match could not be resumed. %1").arg(error.message()));
    }
    return std::nullopt;
}

void ReplayShelf::list() {
    QList<RowModel::Row> rows;
    for (const QFileInfo& file : newestFirst()) {
        const QString when = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
        try {
            const duel::Recording recording = loadReplay(file.filePath());
            rows.append({file.filePath(), namesIn(recording).join(u", "),
                         tr("Turn %1 · %2").arg(recording.length()).arg(when),
                         recording.room != 0 && !duel::RecordedMatch(recording).match.isOver()});
        } catch (const files::InputError&) {
            rows.append({file.filePath(), tr("A damaged recording"), when, false});
        }
    }
    m_rows.setRows(rows);
}

} // namespace fanlight::ui
