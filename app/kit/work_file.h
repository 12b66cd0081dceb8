#pragma once

#include "app/kit/row_model.h"
#include "app/kit/services.h"
#include "app/platform/recovery.h"
#include "model/files/json_node.h"

#include <QTimer>

namespace fanlight::kit {

struct LeftoverRow {
    QString name;
    QString time;
    FANLIGHT_ROLES(name, time)
};

/// The file behind a piece of work: saving it, asking before anything is lost, and recovering it.
class WorkFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to whatever is being edited")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(bool conflicting MEMBER m_conflicting NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* leftovers READ leftovers CONSTANT)

public:
    /// Callbacks into the document that is being edited.
    struct Work {
        QString kind;
        std::function<QString()> title;
        std::function<bool()> isModified;
        std::function<QByteArray()> bytes;
        std::function<void()> markSaved;
        /// Shows a safety copy as unsaved work. It may throw InputError.
        std::function<void(const QByteArray& bytes, const QString& source)> restore;
    };

    WorkFile(Services& services, Work work, QObject* parent);

    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return m_work.isModified(); }
    /// Safety copies from windows that closed or crashed with unsaved work, newest first.
    [[nodiscard]] RowModel* leftovers() { return &m_leftoverRows; }

    /// Brings back the newest work that an earlier run left unsaved. Returns whether there was any.
    bool recover();
    /// What a reload must bring back: the work, unless its safety copy will. `resume` throws
    /// InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);
    /// Calls `load`, after asking about any unsaved changes.
    void replace(const platform::FileOrigin& origin, std::function<void()> load);
    /// Whether the work is saved, or has a safety copy. If not, it asks what to do, and calls
    /// `retry` once that is settled.
    bool mayClose(const std::function<void()>& retry);
    /// To be called when the work has changed. Its safety copy follows within a second.
    void touch();
    /// Writes any safety copy that is due. The owner calls this from its destructor.
    void flush();
    /// Writes the safety copy now. Returns whether it is up to date.
    bool autosave();
    bool saveTo(const QString& path);

    /// Asks first if something else has changed the file.
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void overwrite() { saveTo(m_origin.path); }
    Q_INVOKABLE void discard();
    Q_INVOKABLE void cancel() { m_services.notices()->ask(nullptr); }
    Q_INVOKABLE void openLeftover(int index);
    Q_INVOKABLE void discardLeftover(int index);

signals:
    void changed();

private:
    bool restore(const platform::Recovery::Leftover& leftover);
    void listLeftovers();
    void confirmThen(std::function<void()> next);

    Services& m_services;
    Work m_work;
    platform::Recovery m_recovery;
    QTimer m_autosaveTimer;
    bool m_autosaveFailing = false;
    platform::FileOrigin m_origin;
    bool m_conflicting = false;
    std::function<void()> m_pendingAction; ///< What waits for the changes to be saved or discarded.
    bool m_discarded = false;              ///< The changes were discarded, to let the window close.
    std::vector<platform::Recovery::Leftover> m_leftovers;
    Rows<LeftoverRow> m_leftoverRows{this};
};

} // namespace fanlight::kit
