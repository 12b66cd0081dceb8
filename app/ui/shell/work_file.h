#pragma once

#include "app/ui/shell/recovery.h"
#include "app/ui/shell/shell.h"

namespace fanlight::ui {

/// The file behind a piece of work: saving it, asking before it is replaced, and recovering it.
class WorkFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to whatever is being edited")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(bool asking READ isAsking NOTIFY changed)

public:
    /// What it needs to know of the work.
    struct Work {
        QString kind;
        std::function<QString()> title;
        std::function<bool()> isModified;
        std::function<QByteArray()> bytes;
        std::function<void()> markSaved;
    };

    WorkFile(Shell& shell, Work work, QObject* parent);

    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return m_work.isModified(); }
    /// Whether a replacement is waiting to hear what to do with unsaved changes.
    [[nodiscard]] bool isAsking() const { return bool(m_replacement); }

    /// Hands over work that an earlier run left unsaved, if there is any. `load` may throw
    /// InputError.
    bool recover(const std::function<void(const QByteArray& bytes, const QString& source)>& load);
    /// Calls `load` once nothing would be lost by it. `path` is where the new work is saved, if
    /// anywhere.
    void replace(const QString& path, std::function<void()> load);
    /// To be called when the work has changed.
    void touch();
    /// The owner calls this as it goes, while the work is still whole.
    void flush() { m_recovery.flush(); }
    bool saveTo(const QString& path);

    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    Shell& m_shell;
    Work m_work;
    Recovery m_recovery;
    QString m_path;
    std::function<void()> m_replacement;
};

} // namespace fanlight::ui
