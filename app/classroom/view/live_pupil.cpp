#include "app/classroom/view/live_pupil.h"

#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/network/class_protocol.h"
#include "app/net/address.h"
#include "app/net/sealing.h"
#include "model/files/storage.h"
#include "model/text/text_length.h"

#include <QScopedValueRollback>

namespace fanlight::classroom {

namespace {

constexpr int liveVersion = 1;

/// A hand-in must have an answer, so a class with no slides yet gets this one.
Lesson makeEmptyLesson() {
    return {.slides = {{.hasPicture = false, .id = u"none"_s}}, .isPupilCopy = true};
}

} // namespace

LivePupil::LivePupil(kit::Services& services, net::Servers& servers, Assignment& assignment,
                     QObject* parent)
    : QObject(parent), m_services(services), m_servers(servers), m_assignment(assignment) {
    m_sending.setSingleShot(true);
    m_sending.setInterval(200);
    connect(&m_sending, &QTimer::timeout, this, &LivePupil::flush);
    connect(&assignment, &Assignment::changed, this, &LivePupil::followAssignment);
}

QString LivePupil::keptPath() const {
    return m_services.settings().folder() + u"/live.fanlight"_s;
}

std::optional<LiveReport> LivePupil::loadKept(const QString& code) const {
    try {
        const QByteArray bytes = files::readFile(keptPath());
        const auto root = files::JsonNode::parse(bytes, {});
        root.checkFormat("fanlight-live", liveVersion);
        return root["code"].text() == code ? readLiveReport(bytes) : std::nullopt;
    } catch (const files::InputError&) {
        return std::nullopt;
    }
}

void LivePupil::ask(const QString& code, const QUrl& site) {
    if (m_isIn && code == net::tidyCode(m_code))
        return;
    drop();
    const QUrl known = site.isEmpty() ? m_servers.chosen() : site;
    m_needsAddress = known.isEmpty();
    m_address = known.isEmpty() ? m_address : net::addressText(known);
    m_code = net::codeText(code);
    m_problem.clear();
    m_isAsking = true;
    if (const std::optional<LiveReport> kept = loadKept(code)) {
        m_name = kept->work.name;
        join();
    }
    emit changed();
}

void LivePupil::offerToRejoin() {
    const QString last = m_services.settings().text("network/class");
    const QString code = last.section(u' ', 0, 0);
    const std::optional<LiveReport> kept = last.isEmpty() ? std::nullopt : loadKept(code);
    if (m_link || m_isAsking || !kept ||
        kept->work.time.secsTo(QDateTime::currentDateTimeUtc()) > secondsToRejoin)
        return;
    // The computer may have passed to another pupil, so it does not go straight back.
    ask({}, QUrl(last.section(u' ', 1)));
    m_code = net::codeText(code);
    m_name = kept->work.name;
    emit changed();
}

void LivePupil::join() {
    drop();
    const QString code = net::tidyCode(m_code);
    const QUrl site = net::parseAddress(m_address);
    m_name = m_name.simplified();
    m_problem = site.isEmpty() ? tr("Type the address that your teacher’s screen shows.")
                : !net::isRoomCode(code)
                    ? tr("That is not a class’s code. It has eight letters and figures.")
                : m_name.isEmpty() || model::isLongerThan(m_name, longestPupilName)
                    ? tr("Type your name, in up to %L1 letters.").arg(longestPupilName)
                    : QString();
    if (m_problem.isEmpty()) {
        m_parcel = {.token = net::deriveSecret(m_servers.deviceSecret(), code)};
        m_lesson = makeEmptyLesson();
        m_report = loadKept(code).value_or(LiveReport{newWork(m_lesson, m_name, 1)});
        m_report.work.name = m_name;
        m_link = std::make_unique<PupilLink>(site);
        m_link->stateChanged = [this] { followLink(); };
        m_link->classChanged = [this](const PupilLink::News& news) { follow(news); };
        m_link->settled = [this](const Parcel&, std::optional<net::Refusal> refusal) {
            if (refusal)
                m_services.notices()->showError(
                    tr("Your teacher has not got your answer. %1").arg(net::wordsFor(*refusal)));
            emit changed();
        };
        m_link->joinClass(code, m_parcel.token);
    }
    emit changed();
}

void LivePupil::drop() {
    m_sending.stop();
    m_isIn = false;
    m_posted.reset();
    if (m_link) {
        m_link->stop();
        // This may have been called from within the link.
        m_link.release()->deleteLater();
    }
}

void LivePupil::leave() {
    flush();
    const bool wasIn = m_isIn;
    drop();
    m_isAsking = false;
    m_services.settings().store("network/class", {});
    if (wasIn) {
        m_assignment.close();
        emit m_services.pageWanted(u"home"_s);
    }
    emit changed();
}

void LivePupil::followLink() {
    const net::Refusal reason = m_link->reason();
    const bool hasFailed = m_link->state() == PupilLink::State::Stopped ||
                           (!m_isIn && m_link->state() == PupilLink::State::Redialling);
    if (hasFailed && m_isIn) {
        leave();
        m_services.notices()->showError(reason == net::Refusal::Closed ||
                                                reason == net::Refusal::WrongCode
                                            ? tr("The class has ended.")
                                            : net::wordsFor(reason));
    } else if (hasFailed) {
        m_problem =
            (net::wordsFor(reason) + u' ' +
             (reason == net::Refusal::Unreachable ? platform::adviceOnReaching(m_link->site())
                                                  : QString()))
                .trimmed();
        drop();
    }
    emit changed();
}

void LivePupil::follow(const PupilLink::News& news) {
    QStringList warnings;
    const Lesson before = m_lesson;
    if (!news.lesson.isEmpty())
        m_lesson = readLesson(files::JsonNode::parse(news.lesson, {}), warnings);
    m_board = readBoard(news.board);
    if (m_board.isHomework || m_board.removed.contains(net::slotFor(m_parcel.token))) {
        Lesson homework = m_lesson;
        if (!homework.box.id.isEmpty())
            homework.box.site = m_link->site().toString();
        leave();
        if (!m_board.isHomework)
            return m_services.notices()->showError(
                tr("Your teacher has taken you out of the class."));
        m_assignment.open(homework);
        emit m_services.pageWanted(u"lessons"_s);
        return;
    }
    m_parcel.box = news.box;
    m_key = news.key;
    m_isAsking = false;
    if (!std::exchange(m_isIn, true)) {
        m_services.settings().store(
            "network/class", QString(net::tidyCode(m_code) + u' ' + m_link->site().toString()));
        showLesson();
        emit m_services.pageWanted(u"lessons"_s);
    } else if (m_lesson != before) {
        showLesson();
    }
    followAssignment();
}

void LivePupil::showLesson() {
    const QScopedValueRollback turning(m_isTurning, true);
    m_report.work = fitToLesson(m_report.work, m_lesson);
    m_report.work.pupil = drawNumber(m_lesson, m_name);
    const auto at = std::ranges::find(m_lesson.slides, m_report.slide, &Slide::id);
    m_assignment.take(
        {m_lesson, m_report.work,
         at != m_lesson.slides.end() ? static_cast<int>(at - m_lesson.slides.begin()) : 0},
        true);
}

void LivePupil::followAssignment() {
    if (!m_isIn || m_isTurning)
        return;
    if (m_assignment.work().id != m_report.work.id) {
        // The pupil has opened something else in its place.
        drop();
        emit changed();
        return;
    }
    const QScopedValueRollback turning(m_isTurning, true);
    if (const auto held = std::ranges::find(m_lesson.slides, m_board.slide, &Slide::id);
        m_board.isHeld && held != m_lesson.slides.end() &&
        held - m_lesson.slides.begin() != m_assignment.current())
        m_assignment.turnTo(static_cast<int>(held - m_lesson.slides.begin()));
    const QString slide = m_assignment.current() < m_assignment.count()
                              ? m_lesson.slides[m_assignment.current()].id
                              : QString();
    m_assignment.setLocked(m_board.closed.contains(slide));
    m_report = {m_assignment.work(), slide, m_report.isStuck && slide == m_report.slide};
    if (m_posted != m_report && !m_sending.isActive())
        m_sending.start();
    emit changed();
}

void LivePupil::setStuck(bool isStuck) {
    m_report.isStuck = isStuck;
    followAssignment();
}

void LivePupil::flush() {
    m_sending.stop();
    if (!m_isIn || std::exchange(m_posted, m_report) == m_report)
        return;
    const QByteArray bytes = writeLiveReport(m_report);
    m_services.notices()->attempt([&] {
        ++m_parcel.number;
        m_parcel.sealed = net::seal(m_key, bytes).left(longestSealedWork + 1);
        m_link->post(m_parcel);
    });
    QJsonObject kept = QJsonDocument::fromJson(bytes).object();
    kept[u"format"] = u"fanlight-live"_s;
    kept[u"version"] = liveVersion;
    kept[u"code"] = net::tidyCode(m_code);
    try {
        files::writeFile(keptPath(), QJsonDocument(kept).toJson(QJsonDocument::Compact));
    } catch (const files::InputError&) {
        // The teacher has the answers, and only a reload would miss them.
    }
    emit changed();
}

bool LivePupil::isWaiting() const {
    return m_isIn && (m_lesson.id.isEmpty() ||
                      (m_board.isHeld &&
                       std::ranges::count(m_lesson.slides, m_board.slide, &Slide::id) == 0));
}

QString LivePupil::status() const {
    if (!m_isIn)
        return {};
    if (m_link->state() != PupilLink::State::Up)
        return tr("The connection has dropped. Your answers will be sent when it is back.");
    if (isClosed())
        return tr("Your teacher has closed this question.");
    if (findAnswer(m_report.work, m_report.slide) == nullptr)
        return {};
    return m_posted != m_report || m_link->hasParcels() ? tr("Sending…") : tr("Your answer is in.");
}

QJsonObject LivePupil::session() const {
    return m_isIn ? QJsonObject{{u"code"_s, net::tidyCode(m_code)},
                                {u"site"_s, m_link->site().toString()}}
                  : QJsonObject();
}

} // namespace fanlight::classroom
