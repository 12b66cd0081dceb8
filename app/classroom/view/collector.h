#pragma once

#include "app/classroom/network/teacher_link.h"
#include "app/classroom/view/mark_keeper.h"
#include "app/net/servers.h"

namespace fanlight::classroom {

/// Opens boxes on servers for homework, and brings what pupils put in them into the mark book.
class Collector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    /// It names any server that is not answering.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    Collector(kit::Services& services, MarkKeeper& keeper, QObject* parent);

    [[nodiscard]] QString problem() const;
    /// The teacher's key for that server, which is made if there is none. Throws InputError.
    [[nodiscard]] ServerKey keyFor(const net::Server& server);

    /// Collects from every server that the mark book has a key for, from now on.
    void start();
    /// The server keeps a sealed copy of the homework, for a mark book that lacks it. Throws
    /// InputError.
    DropBox openBox(const net::Server& server, const Homework& homework, const Lesson& lesson,
                    const SchoolClass& group);
    [[nodiscard]] bool isOpen(const DropBox& box) const;
    /// To be called when the program stops being a server.
    void forgetOwnServer();

signals:
    void changed();

private:
    TeacherLink& linkFor(const ServerKey& key, const QUrl& site);
    void file(const QString& keyId, const TeacherLink& link, const Delivery& delivery);

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    QString m_bookPath;
    QString m_ownKeyId;
    std::map<QString, std::unique_ptr<TeacherLink>> m_links; ///< By the key's id.
    /// Whether a link has brought work that had nowhere to go, and must bring it again next time.
    std::map<QString, bool> m_holding;
};

} // namespace fanlight::classroom
