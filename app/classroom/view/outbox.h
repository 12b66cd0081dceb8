#pragma once

#include "app/classroom/network/pupil_link.h"
#include "app/classroom/view/assignment.h"

namespace fanlight::classroom {

/// Homework that a pupil has handed in to a server. It waits on this device until that has stored
/// it.
class Outbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    // These are of the work that is open.
    Q_PROPERTY(bool offered READ isOffered NOTIFY changed)
    /// Whether it has been sent, or is waiting to go, just as it now stands.
    Q_PROPERTY(bool sent READ isSent NOTIFY changed)
    Q_PROPERTY(bool stored READ isStored NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    /// It goes on sending whatever was left waiting.
    Outbox(kit::Services& services, Assignment& assignment, QObject* parent);

    [[nodiscard]] bool isOffered() const;
    [[nodiscard]] bool isSent() const;
    [[nodiscard]] bool isStored() const;
    [[nodiscard]] QString status() const;

    Q_INVOKABLE void handIn();

signals:
    void changed();

private:
    struct Entry {
        QString site;
        Parcel parcel; ///< Its number is the work's time. Once it is stored, it has no contents.
        std::optional<net::Refusal> refusal;
        bool isKept = true;
    };

    [[nodiscard]] const Entry* findOpen() const;
    [[nodiscard]] QString pathOf(const QString& workId) const;
    void load(const QString& path);
    void keep(const QString& workId);
    void send(const Entry& entry);
    void settle(const Parcel& parcel, std::optional<net::Refusal> refusal);

    kit::Services& m_services;
    Assignment& m_assignment;
    std::map<QString, Entry> m_entries;                    ///< By the work's id.
    std::map<QString, std::unique_ptr<PupilLink>> m_links; ///< By site.
};

} // namespace fanlight::classroom
