#include "app/ui/shell/work_file.h"

#include "app/files/input_error.h"

#include "app/files/storage.h"
#include "app/ui/shell/file_dialog.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
WorkFile::WorkFile(Shell& shell, Work work, QObject* parent)
    : QObject(parent), m_shell(shell), m_work(std::move(work)),
      m_recovery(shell.folder(), m_work.kind,
                 [this] { return isModified() ? m_work.bytes() : QByteArray(); }) {
    connect(&m_recovery, &Recovery::failed, &shell, &Shell::complain);
}

QString WorkFile::name() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return m_work.title().isEmpty() ? tr("Untitled") : m_work.title().simplified();
}

bool WorkFile::recover(const std::function<void(const QByteArray&, const QString&)>& load) {
    if (!QFile::exists(m_recovery.path()))
        return false;
    try {
        load(files::readFile(m_recovery.path()), m_recovery.path());
        m_shell.announce(tr("The work that you had not saved is back."));
        return true;
    } catch (const files::InputError& error) {
        m_shell.complain(tr("Unsaved work could not be recovered, and is kept as %1. %2")
                             .arg(m_recovery.setAside(), error.message()));
        return false;
    }
}

void WorkFile::replace(const QString& path, std::function<void()> load) {
    m_replacement = [this, path, load = std::move(load)] {
        m_path = path;
        load();
    };
    if (isModified())
        emit changed();
    else
        discard();
}

void WorkFile::touch() {
    m_recovery.touch();
    emit changed();
}

bool WorkFile::saveTo(const QString& path) {
    try {
        files::writeOwnFile(path, m_work.bytes());
    } catch (const files::InputError& error) {
        m_shell.complain(error.message());
        return false;
    }
    m_path = path;
    m_work.markSaved();
    m_shell.addRecent(path);
    m_shell.announce(tr("Saved %1").arg(name()));
    touch();
    flush();
    if (isAsking())
        discard();
    return true;
}

void WorkFile::save() {
    if (m_path.isEmpty())
        saveAs();
    else
        saveTo(m_path);
}

void WorkFile::saveAs() {
    const QString suggested =
        QDir(m_shell.recentFolder()).filePath(fileNameFor(m_work.title(), u"fanlight"_s));
    askWhereToSave(this, m_path.isEmpty() ? suggested : m_path,
                   [this](const QString& path) { saveTo(path); });
}

void WorkFile::discard() {
    if (const auto replacement = std::exchange(m_replacement, {}))
        replacement();
    touch();
}

void WorkFile::cancel() {
    m_replacement = {};
    emit changed();
}

} // namespace fanlight::ui
