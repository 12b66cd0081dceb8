#include "app/puzzle/view/progress_store.h"

#include "model/files/storage.h"

#include <QDir>

namespace fanlight::puzzle {

namespace {

/// The pieces of `now`, with the better of the two results.
LevelProgress withBestOf(LevelProgress now, const LevelProgress& other) {
    if (other.stars() >= now.stars()) {
        now.solved = other.solved;
        now.starsLost = other.starsLost;
    }
    return now;
}

} // namespace

ProgressStore::ProgressStore(kit::Services& services)
    : m_services(services), m_path(services.settings().folder() + u"/progress.json"_s) {
    read();
}

LevelProgress ProgressStore::of(const QString& level) const {
    return m_progress.contains(level) ? m_progress.at(level) : LevelProgress{};
}

void ProgressStore::keep(const QString& level, LevelProgress now) {
    now = withBestOf(now, of(level));
    if (now == of(level))
        return;
    // Another window may have solved a level meanwhile.
    const bool writable = read();
    now = withBestOf(now, of(level));
    if (level.startsWith(dailyPrefix))
        std::erase_if(m_progress,
                      [](const auto& each) { return each.first.startsWith(dailyPrefix); });
    m_progress[level] = now;
    if (!writable) {
        m_failing = true;
        return;
    }
    m_services.notices()->attemptToKeep(m_failing, tr("Your progress is not being saved. %1"),
                                        [this] {
                                            QDir().mkpath(m_services.settings().folder());
                                            files::writeFile(m_path, writeProgress(m_progress));
                                        });
}

bool ProgressStore::read() {
    if (!QFile::exists(m_path))
        return true;
    try {
        QStringList warnings;
        for (const auto& [name, saved] : readProgress(files::readJson(m_path), warnings))
            m_progress[name] = m_progress.contains(name) ? withBestOf(of(name), saved) : saved;
        if (!warnings.isEmpty())
            m_services.notices()->showWarnings(warnings);
        return true;
    } catch (const files::InputError& error) {
        const QString aside = files::setAside(m_path);
        if (!m_failing)
            m_services.notices()->showError(
                tr("Your puzzle progress could not be read, and is kept as %1. %2")
                    .arg(aside, error.message()));
        return aside != m_path;
    }
}

} // namespace fanlight::puzzle
