#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace fanlight::ui {

/// Keeps a copy of unsaved work, for after a crash or a quit. Each running program locks a file
/// of its own, and takes over one that was left behind if there is any.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `contents` returns nothing when there is no unsaved work.
    Recovery(const QString& folder, const QString& kind, std::function<QByteArray()> contents);

    /// Where the copy is kept. If the file exists at first, it was left behind.
    [[nodiscard]] QString path() const { return m_path; }
    /// Renames a copy that cannot be read, so that it is not written over. Returns its new path.
    QString setAside();
    /// Brings the copy up to date within a second.
    void touch();
    /// Does so now, if it is due.
    void flush();

signals:
    void failed(const QString& message);

private:
    void write();

    std::function<QByteArray()> m_contents;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_delay;
    bool m_failing = false;
};

} // namespace fanlight::ui
