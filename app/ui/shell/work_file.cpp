#include "app/ui/shell/work_file.h"

#include "app/files/input_error.h"
#include "app/files/storage.h"
#include "app/ui/shell/file_dialog.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
namespace {

QString nameOf(const FileOrigin& origin, const QString& title) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).fileName();
    return title.trimmed().isEmpty() ? WorkFile::tr("Untitled") : title.simplified();
}

bool hasChanged(const FileOrigin& origin) {
    QFile file(origin.path);
    return file.open(QIODevice::ReadOnly) &&
           FileOrigin::of(origin.path, file.read(files::maxFileBytes)).digest != origin.digest;
}

} // namespace

WorkFile::WorkFile(Shell& shell, Work work, QObject* parent)
    : QObject(parent), m_shell(shell), m_work(std::move(work)),
      m_recovery(shell.folder(), m_work.kind) {
    m_copyDue.setSingleShot(true);
    m_copyDue.setInterval(1000);
    connect(&m_copyDue, &QTimer::timeout, this, &WorkFile::keepCopy);
    // A question that has gone, answered or not, leaves nothing waiting.
    connect(&shell, &Shell::askingChanged, this, [this] {
        if (m_shell.asking() == this)
            return;
        m_next = {};
        m_conflicting = false;
        emit changed();
    });
}

QString WorkFile::name() const {
    return nameOf(m_origin, m_work.title());
}

bool WorkFile::recover() {
    listLeftovers();
    return !m_leftovers.empty() && restore(Recovery::Leftover(m_leftovers.front()));
}

bool WorkFile::restore(const Recovery::Leftover& leftover) {
    bool restored = true;
    try {
        m_work.restore(files::readFile(leftover.path), leftover.path);
        m_origin = leftover.origin;
        m_recovery.adopt(leftover);
        m_shell.announce(tr("The work that you had not saved is back."));
    } catch (const files::InputError& error) {
        m_shell.complain(tr("Unsaved work could not be recovered, and is kept as %1. %2")
                             .arg(files::setAside(leftover.path), error.message()));
        restored = false;
    }
    listLeftovers();
    return restored;
}

void WorkFile::listLeftovers() {
    m_leftovers = m_recovery.leftovers();
    QList<RowModel::Row> rows;
    for (const Recovery::Leftover& leftover : m_leftovers)
        rows.append({nameOf(leftover.origin, leftover.title),
                     QLocale().toString(leftover.time, QLocale::ShortFormat)});
    m_leftoverRows.setRows(rows);
}

void WorkFile::openLeftover(int index) {
    askBefore([this, leftover = m_leftovers.at(index)] {
        // Another window may have taken it meanwhile.
        if (QFile::exists(leftover.path))
            restore(leftover);
        else
            listLeftovers();
    });
}

void WorkFile::discardLeftover(int index) {
    QFile::remove(m_leftovers.at(index).path);
    listLeftovers();
}

void WorkFile::replace(const FileOrigin& origin, std::function<void()> load) {
    askBefore([this, origin, load = std::move(load)] {
        m_origin = origin;
        load();
    });
}

void WorkFile::askBefore(std::function<void()> next) {
    m_next = std::move(next);
    if (isModified())
        m_shell.ask(this);
    else
        discard();
}

bool WorkFile::mayClose(const std::function<void()>& retry) {
    if (keepCopy())
        return true;
    askBefore([this, retry] {
        m_abandoned = true;
        retry();
    });
    return false;
}

void WorkFile::touch() {
    m_abandoned = false;
    if (!m_copyDue.isActive())
        m_copyDue.start();
    emit changed();
}

void WorkFile::flush() {
    if (m_copyDue.isActive())
        keepCopy();
}

bool WorkFile::keepCopy() {
    m_copyDue.stop();
    try {
        m_recovery.keep(isModified() && !m_abandoned ? m_work.bytes() : QByteArray(), m_origin);
        m_copyFailing = false;
    } catch (const files::InputError& error) {
        if (!std::exchange(m_copyFailing, true))
            m_shell.complain(
                tr("No safety copy of your work could be kept. %1").arg(error.message()));
    }
    return !m_copyFailing;
}

bool WorkFile::saveTo(const QString& path) {
    const QByteArray bytes = m_work.bytes();
    try {
        files::writeOwnFile(path, bytes);
    } catch (const files::InputError& error) {
        m_shell.complain(error.message());
        return false;
    }
    m_origin = FileOrigin::of(path, bytes);
    m_work.markSaved();
    m_shell.addRecent(path);
    m_shell.announce(tr("Saved %1").arg(name()));
    keepCopy();
    discard();
    return true;
}

void WorkFile::save() {
    if (m_origin.path.isEmpty())
        return saveAs();
    if (!hasChanged(m_origin))
        return overwrite();
    m_conflicting = true;
    emit changed();
    m_shell.ask(this);
}

void WorkFile::saveAs() {
    const bool hasFolder = !m_origin.path.isEmpty() && QFileInfo(m_origin.path).dir().exists();
    askWhereToSave(
        this,
        hasFolder
            ? m_origin.path
            : QDir(m_shell.recentFolder()).filePath(fileNameFor(m_work.title(), u"fanlight"_s)),
        [this](const QString& path) { saveTo(path); });
}

void WorkFile::discard() {
    const auto next = std::exchange(m_next, {});
    cancel();
    touch();
    if (next)
        next();
    emit changed();
}

} // namespace fanlight::ui
