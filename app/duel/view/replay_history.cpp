#include "app/duel/view/replay_history.h"

#include "app/duel/formats/replay_file.h"
#include "app/duel/view/match_text.h"
#include "model/files/storage.h"
#include <QDateTime>
#include <QDir>

namespace fanlight::duel {

using namespace kit;

namespace {

constexpr int maxReplays = 30;

} // namespace

Recording loadReplay(const QString& path) {
    QStringList warnings;
    return readReplay(files::readJson(path), warnings);
}

ReplayHistory::ReplayHistory(Services& services, QObject* parent)
    : QObject(parent), m_services(services) {}

QString ReplayHistory::folder() const {
    return m_services.settings().folder() + u"/replays"_s;
}

QFileInfoList ReplayHistory::newestFirst() const {
    // Only the names that `keep` gives, so that a file which someone put here is never cleared
    // away.
    return QDir(folder()).entryInfoList({u"[0-9a-f]"_s.repeated(16) + u".fanlight"_s}, QDir::Files,
                                        QDir::Time);
}

void ReplayHistory::keep(const Recording& recording) {
    const bool holdsNothing = recording.turns.empty() && recording.room == 0 &&
                              std::ranges::none_of(recording.wins, std::identity{});
    if (recording.id == 0 || holdsNothing || recording == m_kept)
        return;
    m_kept = recording;
    m_services.notices()->attemptToKeep(m_failing, tr("This match is not being recorded. %1"), [&] {
        QDir().mkpath(folder());
        files::writeFile(u"%1/%2.fanlight"_s.arg(folder(), hexOf(recording.id)),
                         writeReplay(recording));
    });
    for (const QFileInfo& old : newestFirst().mid(maxReplays))
        QFile::remove(old.filePath());
}

std::optional<Recording> ReplayHistory::interrupted() const {
    const QFileInfoList files = newestFirst();
    if (files.isEmpty())
        return std::nullopt;
    try {
        const RecordedMatch played(loadReplay(files.first().filePath()));
        if (played.recording.room == 0 &&
            (!played.match.isOver() || isSeriesOpen(winsAfter(played.recording, played.match))))
            return played.recording;
    } catch (const files::InputError& error) {
        m_services.notices()->showError(
            tr("Your last match could not be resumed. %1").arg(error.message()));
    }
    return std::nullopt;
}

void ReplayHistory::list() {
    QList<ReplayRow> rows;
    for (const QFileInfo& file : newestFirst()) {
        const QString when = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
        try {
            const Recording recording = loadReplay(file.filePath());
            rows.append({file.filePath(),
                         model::textLocale().createSeparatedList(namesIn(recording)),
                         tr("Turn %L1 · %2").arg(recording.length()).arg(when),
                         recording.room != 0 && !RecordedMatch(recording).match.isOver()});
        } catch (const files::InputError&) {
            rows.append({file.filePath(), tr("A damaged recording"), when, false});
        }
    }
    m_rows.set(rows);
}

} // namespace fanlight::duel
