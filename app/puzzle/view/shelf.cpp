#include "app/puzzle/view/shelf.h"

#include "app/platform/keeping.h"
#include "model/files/storage.h"

#include <QDateTime>
#include <QDir>

namespace fanlight::puzzle {

Shelf::Shelf(kit::Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_folder(services.settings().folder() + u"/levels/"_s) {
    QStringList warnings;
    for (const QString& name : QDir(m_folder).entryList({u"*.fanlight"_s}, QDir::Files)) {
        try {
            m_levels[name] = readLevel(files::readJson(m_folder + name), warnings);
        } catch (const files::InputError& error) {
            warnings.append(error.message());
        }
    }
    if (!warnings.isEmpty())
        services.notices()->showWarnings(warnings);
    list();
}

LevelFile Shelf::levelNamed(const QString& name) const {
    return m_levels.contains(name) ? m_levels.at(name) : LevelFile();
}

QString Shelf::keep(const LevelFile& level) {
    for (const auto& [name, kept] : m_levels)
        if (kept == level)
            return name;
    // Names sort by age. A changed level gets a new one, so that its picture is drawn again.
    QString name;
    for (qint64 stamp = QDateTime::currentMSecsSinceEpoch();
         name.isEmpty() || m_levels.contains(name); ++stamp)
        name = u"%1.fanlight"_s.arg(stamp);
    try {
        QDir().mkpath(m_folder);
        files::writeFile(m_folder + name, writeLevel(level));
    } catch (const files::InputError& error) {
        m_services.notices()->showError(platform::whyNotKept(error.message()));
        return {};
    }
    m_levels[name] = level;
    list();
    return name;
}

void Shelf::remove(const QString& name) {
    if (!m_levels.contains(name) || !QFile::remove(m_folder + name))
        return;
    m_removed.push_back(m_levels.extract(name).mapped());
    list();
}

void Shelf::restore() {
    if (canRestore() && !keep(m_removed.back()).isEmpty())
        m_removed.pop_back();
    emit changed();
}

void Shelf::list() {
    QList<ShelfRow> rows;
    for (const auto& [name, level] : m_levels)
        rows.prepend(
            {name, level.title.isEmpty() ? tr("Untitled") : level.title.simplified(), level.draft});
    m_rows.set(rows);
    emit changed();
}

} // namespace fanlight::puzzle
