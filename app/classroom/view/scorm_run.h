#pragma once

#include "app/classroom/formats/scorm_session.h"
#include "app/classroom/view/assignment.h"

namespace fanlight::classroom {

/// Keeps an LMS in step with the pupil's work, where the program was opened as a SCORM package.
class ScormRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    /// Whether the work on show is the package's.
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool handedIn READ isHandedIn NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// Once it is handed in.
    Q_PROPERTY(QString verdicts READ verdicts NOTIFY changed)

public:
    ScormRun(kit::Services& services, Assignment& assignment, QObject* parent);

    [[nodiscard]] bool isActive() const;
    [[nodiscard]] bool isHandedIn() const { return isActive() && m_session->isHandedIn(); }
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString verdicts() const;

    /// The lesson is the teacher's.
    void start(const Lesson& lesson, const platform::Lms& lms);
    /// Sends whatever is waiting. Returns whether the LMS has it all.
    bool flush();
    Q_INVOKABLE void handIn();

signals:
    void changed();

private:
    void reportSoon(int milliseconds);
    void noteOutcome(bool isTaken);

    kit::Services& m_services;
    Assignment& m_assignment;
    Lesson m_lesson;
    std::unique_ptr<ScormSession> m_session;
    std::optional<std::pair<Work, int>> m_reported;
    QList<int> m_leftOut;
    QString m_complaint;
    QTimer m_reporting;
};

} // namespace fanlight::classroom
