#include "app/classroom/view/live_class.h"

#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/identity.h"
#include "app/classroom/network/class_protocol.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/net/address.h"
#include "app/platform/site_files.h"

namespace fanlight::classroom {

LiveClass::LiveClass(kit::Services& services, net::Servers& servers, Collector& collector,
                     Presenter& presenter)
    : m_services(services), m_servers(servers), m_collector(collector), m_presenter(presenter) {
    // Pupils come to be stuck by doing nothing.
    m_clock.setInterval(15'000);
    connect(&m_clock, &QTimer::timeout, this, &LiveClass::publish);
    connect(&presenter, &Presenter::slideChanged, this, &LiveClass::followPresenter);
    connect(&presenter, &Presenter::revealed, this, [this] { setClosed(true); });
    connect(&presenter, &Presenter::concealedChanged, this, &LiveClass::publish,
            Qt::QueuedConnection);
}

bool LiveClass::start() {
    if (isActive())
        return true;
    m_services.notices()->attempt([this] {
        const net::Server server = m_servers.reach();
        m_link = std::make_unique<TeacherLink>(server.site, m_collector.keyFor(server).seed, true);
        m_server = server;
        m_link->stateChanged = [this] { followLink(); };
        m_link->opened = [this](const QString& code, const QJsonObject& stored) {
            takeBoard(code, stored);
        };
        m_link->attendanceChanged = [this](const QStringList& present) {
            m_answers.setPresent(present);
            publish();
        };
        m_link->delivered = [this](const Delivery& delivery) {
            for (const Delivery::Item& item : delivery.items)
                if (const std::optional<LiveReport> report = readLiveReport(item.contents))
                    m_answers.take(item.slot, *report, m_board, net::steadyNow());
            publish();
        };
        m_link->showClass({}, {});
        m_clock.start();
        m_services.settings().store("network/teaching",
                                    QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
        followPresenter();
    });
    return isActive();
}

void LiveClass::takeBoard(const QString& code, const QJsonObject& stored) {
    if (!std::exchange(m_code, code).isEmpty()) {
        emit changed();
        return;
    }
    // After a reload, or from another computer, the class is as it was left.
    if (Board left = readBoard(stored); !stored.isEmpty() && !m_board.isHomework) {
        left.votes.insert(m_board.votes);
        left.closed += m_board.closed;
        m_board = left;
    }
    m_link->collect({});
    if (m_presenter.isActive())
        followPresenter();
    else if (m_board.isHomework && !m_copy.isEmpty())
        sendClass();
    publish();
}

void LiveClass::followLink() {
    if (m_link->state() == TeacherLink::State::Stopped) {
        m_services.notices()->showError(net::wordsFor(m_link->reason()));
        return end();
    }
    emit changed();
}

void LiveClass::end() {
    if (!isActive())
        return;
    // The line stays, with any server of our own, until the pupils have been told.
    TeacherLink* ending = m_link.release();
    ending->setParent(this);
    ending->stateChanged = [] {};
    ending->endClass();
    QTimer::singleShot(m_server.running ? 1500 : 60'000, ending,
                       [this, ending, running = m_server.running] {
                           if (running && !isActive())
                               m_collector.forgetOwnServer();
                           ending->deleteLater();
                       });
    m_services.settings().store("network/teaching", {});
    m_server = {};
    m_code.clear();
    m_board = {};
    m_answers = {};
    m_madeFrom.reset();
    m_lesson = {};
    m_copy.clear();
    m_clock.stop();
    publish();
}

QString LiveClass::place() const {
    return m_presenter.index() < std::ssize(m_presented.slides)
               ? m_presented.slides[m_presenter.index()].id
               : u"#%1"_s.arg(m_presenter.index());
}

void LiveClass::followPresenter() {
    if (isActive() && m_presenter.isActive()) {
        m_presented = m_presenter.lesson() != nullptr ? *m_presenter.lesson() : Lesson();
        m_board.isHomework = false;
        m_board.slide =
            m_board.votes.value(place(), m_presented.slides.empty() ? QString() : place());
        sendClass();
    } else if (isActive() && m_presented.slides.empty() && !m_board.isHomework) {
        // Another figure will have the same place in the next presentation.
        m_board = {.removed = m_board.removed};
        sendClass();
    }
    publish();
}

void LiveClass::sendClass() {
    constexpr int mostRemembered = 200;
    m_board.closed =
        m_board.closed.mid(std::max<qsizetype>(0, m_board.closed.size() - mostRemembered));
    if (const std::pair source(m_presented, m_board.votes);
        !m_board.isHomework && m_madeFrom != source) {
        m_madeFrom = source;
        Lesson copy = m_lesson = makeLiveLesson(m_presented, m_board);
        copy.isPupilCopy = true;
        for (Slide& slide : copy.slides)
            slide = pupilCopyOf(slide);
        m_copy = copy.slides.empty() ? QByteArray()
                                     : QJsonDocument(jsonOf(copy)).toJson(QJsonDocument::Compact);
    }
    if (m_copy.size() > longestSharedLesson) {
        m_copy.clear();
        m_services.notices()->showError(
            tr("This lesson is too large to send to a class. Take out its pictures."));
    }
    if (!m_code.isEmpty())
        m_link->showClass(m_copy, jsonOf(m_board));
}

void LiveClass::offerHomework(const Lesson& copy) {
    if (!start())
        return;
    m_board = {.isHomework = true};
    m_madeFrom.reset();
    m_lesson = {};
    m_copy = QJsonDocument(jsonOf(copy)).toJson(QJsonDocument::Compact);
    sendClass();
    publish();
}

const Slide* LiveClass::findQuestion() const {
    const auto slide = std::ranges::find(m_lesson.slides, m_board.slide, &Slide::id);
    return m_presenter.isActive() && slide != m_lesson.slides.end() && slide->asks() ? &*slide
                                                                                     : nullptr;
}

void LiveClass::setHeld(bool isHeld) {
    m_board.isHeld = isHeld;
    followPresenter();
}

void LiveClass::setClosed(bool isClosed) {
    if (!isAsked() || isClosed != isOpen())
        return;
    m_board.closed.removeAll(m_board.slide);
    if (isClosed)
        m_board.closed.append(m_board.slide);
    followPresenter();
}

void LiveClass::toggle() {
    const bool wasActive = isActive();
    if (!start())
        return;
    if (!isAsked())
        askAfresh();
    else if (wasActive)
        setClosed(isOpen());
}

void LiveClass::askAfresh() {
    if (!start() || !m_presenter.isActive())
        return;
    m_board.votes[place()] = newId();
    m_board.isHeld = true;
    followPresenter();
}

void LiveClass::remove(const QString& slot) {
    constexpr int mostRemoved = 100;
    m_board.removed = QStringList{slot} + m_board.removed.mid(0, mostRemoved);
    m_answers.remove(slot);
    followPresenter();
}

void LiveClass::readmit() {
    m_board.removed.clear();
    followPresenter();
    if (isActive())
        m_link->collect({});
}

void LiveClass::remind() {
    const QDateTime opened =
        QDateTime::fromString(m_services.settings().text("network/teaching"), Qt::ISODate);
    if (!isActive() && opened.isValid() &&
        opened.secsTo(QDateTime::currentDateTimeUtc()) < secondsToRejoin)
        m_services.notices()->showMessage(tr("Your class is still open. To go on with it, present "
                                             "the lesson and press Live class."));
}

QString LiveClass::action() const {
    const Slide* question = findQuestion();
    if (question == nullptr)
        return tr("Vote");
    if (question->kind().input == Input::Options)
        return isOpen() ? tr("Close the vote") : tr("Reopen the vote");
    return isOpen() ? tr("Show the answers") : tr("Take more answers");
}

QString LiveClass::turnout() const {
    const int answers = m_answers.countAnswers(m_board.slide);
    const Slide* question = findQuestion();
    if (question == nullptr)
        return tr("Here: %L1").arg(m_answers.countPupils({}));
    const bool isVote = question->kind().input == Input::Options;
    if (!isOpen())
        return (isVote ? tr("Closed. Votes: %L1") : tr("Closed. Answers: %L1")).arg(answers);
    return (isVote ? tr("Votes: %L1 of %L2") : tr("Answers: %L1 of %L2"))
        .arg(answers)
        .arg(m_answers.countPupils(m_board.slide));
}

QUrl LiveClass::sharedSite() const {
    const QList<QUrl> sites = isActive() ? m_link->sitesToShare() : QList{QUrl()};
    return sites[m_addressIndex % sites.size()];
}

QString LiveClass::address() const {
    return net::addressText(sharedSite());
}

QString LiveClass::link() const {
    return m_code.isEmpty() ? QString() : net::linkToRoom(sharedSite(), u"lessons"_s, m_code);
}

void LiveClass::showNextAddress() {
    ++m_addressIndex;
    emit changed();
}

void LiveClass::copyLink() {
    platform::copyText(link(), m_services.reportCopy(tr("The link is copied."),
                                                     tr("Give them the code instead.")));
}

QString LiveClass::problem() const {
    if (!isActive() || m_link->state() == TeacherLink::State::Dialling)
        return {};
    if (m_link->state() != TeacherLink::State::Up)
        return m_link->reason() == net::Refusal::Unreachable
                   ? tr("The server is not answering. Fanlight keeps trying.")
                   : net::wordsFor(m_link->reason());
    if (m_server.running && platform::installedSiteFolder().isEmpty())
        return tr("The browser build is not installed here, so only the desktop program can join.");
    return net::isLoopback(sharedSite()) ? tr("Only this computer can reach that address.")
                                         : QString();
}

void LiveClass::publish() {
    const Slide* question = findQuestion();
    const bool isLit = !m_presenter.isConcealed();
    QList<OptionRow> rows;
    // Answers that are not options would be copied, so they are shown only once no more are taken.
    if (question != nullptr && (question->kind().input == Input::Options || !isOpen()))
        rows = m_answers.tally(*question, isLit);
    for (const QString& text : question == nullptr ? m_presenter.slide().options : QStringList()) {
        const int option = static_cast<int>(rows.size());
        rows.append({letterOf(option), text, 0, 0, isLit && m_presenter.slide().right == option});
    }
    m_options.set(rows);
    const bool projects =
        question != nullptr && question->kind().input == Input::Drawing && !isOpen();
    if (const auto wanted = projects ? std::optional(std::pair(question->id, isLit)) : std::nullopt;
        std::exchange(m_projected, wanted) != wanted) {
        m_pad.setTask(projects ? workOutKey(*question, 1).task : nullptr);
        m_pad.show({}, true);
        m_pad.giveFeedback(isLit ? kit::RayPad::Feedback::Light : kit::RayPad::Feedback::None);
    }
    if (projects)
        m_pad.overlay(m_answers.layDrawings(*question, isLit));
    const QList<AttendeeRow> pupils = m_answers.listPupils(m_lesson, m_board, net::steadyNow());
    m_stuck = static_cast<int>(std::ranges::count(pupils, true, &AttendeeRow::stuck));
    m_pupils.set(pupils);
    emit changed();
}

} // namespace fanlight::classroom
