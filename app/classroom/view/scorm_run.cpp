#include "app/classroom/view/scorm_run.h"

#include "app/classroom/feedback.h"
#include "app/classroom/pupil_copy.h"

namespace fanlight::classroom {

ScormRun::ScormRun(kit::Services& services, Assignment& assignment, QObject* parent)
    : QObject(parent), m_services(services), m_assignment(assignment) {
    m_reporting.setSingleShot(true);
    connect(&m_reporting, &QTimer::timeout, this, &ScormRun::flush);
    // Each report is a request to the school's server, so there is not one for each key.
    connect(&assignment, &Assignment::changed, this, [this] { reportSoon(3000); });
    connect(&assignment, &Assignment::placeChanged, this, [this] {
        reportSoon(100);
        emit changed();
    });
}

bool ScormRun::isActive() const {
    return m_session && m_assignment.work().id == m_session->resumedWork().id;
}

void ScormRun::start(const Lesson& lesson, const platform::Lms& lms) {
    m_lesson = lesson;
    m_session = std::make_unique<ScormSession>(lesson, lms);
    if (const std::optional<Work> local = m_assignment.findKept(m_session->resumedWork().id))
        m_session->addLocalWork(*local);
    m_assignment.take({pupilCopyOf(lesson), m_session->resumedWork(), m_session->resumedSlide()},
                      false);
    m_assignment.setLocked(m_session->isHandedIn());
    flush();
}

void ScormRun::reportSoon(int milliseconds) {
    if (isActive() && (!m_reporting.isActive() || m_reporting.remainingTime() > milliseconds))
        m_reporting.start(milliseconds);
}

bool ScormRun::flush() {
    m_reporting.stop();
    if (!isActive() || m_reported == std::pair(m_assignment.work(), m_assignment.current()))
        return true;
    noteOutcome(m_session->report(m_assignment.work(), m_assignment.current()));
    return m_complaint.isEmpty();
}

void ScormRun::handIn() {
    if (!isActive())
        return;
    m_complaint.clear();
    noteOutcome(m_session->handIn(m_assignment.work()));
    m_assignment.setLocked(m_session->isHandedIn());
}

void ScormRun::noteOutcome(bool isTaken) {
    kit::Notices& notices = *m_services.notices();
    if (isTaken) {
        m_reported = {m_assignment.work(), m_assignment.current()};
        notices.withdraw(std::exchange(m_complaint, {}));
    } else {
        m_reported.reset();
        if (m_complaint.isEmpty())
            notices.showError(
                m_complaint =
                    tr("Your school’s site has not taken your latest answers. They are kept "
                       "on this device, and Fanlight keeps trying. Check your connection."));
        reportSoon(10'000);
    }
    for (const int slide : m_session->slidesLeftOut())
        if (!m_leftOut.contains(slide) && isTaken && !isHandedIn())
            notices.showError((m_assignment.work().answers[slide].isGiven()
                                   ? tr("Your school’s site has no room to keep your answer to "
                                        "question %L1. It is kept on this "
                                        "device, so hand in from here.")
                                   : tr("Your answer to question %L1 was too long for your "
                                        "school’s site to keep. It is on the "
                                        "device where you wrote it."))
                                  .arg(slide + 1));
    m_leftOut = m_session->slidesLeftOut();
    emit changed();
}

QString ScormRun::status() const {
    if (!isHandedIn())
        return tr("Your school’s site keeps your answers as you go. Once you hand in, you cannot "
                  "change them.");
    return m_session->outOf() > 0 ? tr("It is handed in. Your score is %L1 out of %L2.")
                                        .arg(m_session->score())
                                        .arg(m_session->outOf())
                                  : tr("It is handed in.");
}

QString ScormRun::verdicts() const {
    return isHandedIn() ? describeVerdicts(m_lesson, m_assignment.work(), Reader::Pupil)
                        : QString();
}

} // namespace fanlight::classroom
