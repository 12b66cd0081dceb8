#pragma once

#include "app/classroom/formats/live_report.h"
#include "app/classroom/live_lesson.h"
#include "app/classroom/network/pupil_link.h"
#include "app/classroom/view/assignment.h"
#include "app/net/servers.h"

namespace fanlight::classroom {

/// A pupil's place in a live class: joining it, following the teacher, and sending each answer.
class LivePupil : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    /// Whether the sheet that asks for the code and the name is open.
    Q_PROPERTY(bool asking MEMBER m_isAsking NOTIFY changed)
    Q_PROPERTY(QString code MEMBER m_code NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(bool needsAddress MEMBER m_needsAddress NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool joining READ isJoining NOTIFY changed)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool held READ isHeld NOTIFY changed)
    /// Whether the teacher is showing something that pupils do not have.
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    /// Whether the slide takes no more answers.
    Q_PROPERTY(bool closed READ isClosed NOTIFY changed)
    Q_PROPERTY(bool stuck READ isStuck WRITE setStuck NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    LivePupil(kit::Services& services, net::Servers& servers, Assignment& assignment,
              QObject* parent);

    [[nodiscard]] bool isJoining() const { return m_link && !m_isIn; }
    [[nodiscard]] bool isActive() const { return m_isIn; }
    [[nodiscard]] bool isHeld() const { return m_isIn && m_board.isHeld; }
    [[nodiscard]] bool isWaiting() const;
    [[nodiscard]] bool isClosed() const {
        return m_isIn && m_board.closed.contains(m_report.slide);
    }
    [[nodiscard]] bool isStuck() const { return m_report.isStuck; }
    void setStuck(bool isStuck);
    [[nodiscard]] QString status() const;

    /// Opens the sheet. With the code of a class that this device was in, it goes straight back.
    Q_INVOKABLE void ask(const QString& code = {}, const QUrl& site = {});
    /// Opens the sheet, filled in, if the program was closed in a class a short while ago.
    void offerToRejoin();
    Q_INVOKABLE void join();
    Q_INVOKABLE void leave();
    /// Keeps and sends what has changed, now.
    void flush();
    /// What a reload must bring back.
    [[nodiscard]] QJsonObject session() const;

signals:
    void changed();

private:
    [[nodiscard]] QString keptPath() const;
    /// What this device last answered, if that was in the class with that code.
    [[nodiscard]] std::optional<LiveReport> loadKept(const QString& code) const;
    void follow(const PupilLink::News& news);
    void showLesson();
    void followAssignment();
    void followLink();
    void drop();

    kit::Services& m_services;
    net::Servers& m_servers;
    Assignment& m_assignment;
    bool m_isAsking = false;
    QString m_code;
    QString m_name;
    QString m_address;
    bool m_needsAddress = false;
    QString m_problem;
    std::unique_ptr<PupilLink> m_link;
    bool m_isIn = false;
    bool m_isTurning = false; ///< The assignment is being changed from here, and not by the pupil.
    Parcel m_parcel;
    QByteArray m_key;
    Board m_board;
    Lesson m_lesson;
    LiveReport m_report;
    std::optional<LiveReport> m_posted;
    QTimer m_sending;
};

} // namespace fanlight::classroom
