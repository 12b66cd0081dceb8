// A whole school on one server, which is killed half way through. It exits with 1 if anything is
// lost. The pupils and the players all run in this process, and their time is in the figures.
#include "app/classroom/network/teacher_link.h"
#include "app/duel/network/peer.h"
#include "optics/random.h"
#include "tests/support/serving.h"

#include <benchmark/benchmark.h>
#include <deque>
#include <sys/resource.h>

namespace {

using namespace fanlight;
using namespace fanlight::classroom;

constexpr int classes = 60;
constexpr int pupilsInAll = 2000;
constexpr int duels = 200;
constexpr int millisecondsPerAnswer = 5000;
constexpr int millisecondsPerOrder = 15'000;
constexpr int millisecondsPerHalf = 30'000;

bool lostAnything = false;

double readPeakMegabytes(qint64 process) {
    QFile status(QString("/proc/%1/status").arg(process));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

double findPercentile(std::vector<net::Time> times, double share) {
    std::ranges::sort(times);
    return times.empty() ? NAN : double(times[std::size_t(share * double(times.size() - 1))]);
}

struct Player {
    duel::RoomState state;
    duel::Peer peer{[this](const duel::RoomState& now) { state = now; }};
};

class School {
public:
    explicit School(const QUrl& site) : m_site(site) {
        for (int group = 0; group < classes; ++group)
            openClass(group);
        for (int seat = 0; seat < 2 * duels; ++seat) {
            m_duelCode = seat % 2 == 0 ? net::newRoomCode() : m_duelCode;
            const QString name = QString::number(seat);
            players.emplace_back().peer.join({name, m_duelCode, name.toUtf8()}, site,
                                             duel::Recording{.room = std::uint64_t(seat / 2 + 1)});
        }
    }

    [[nodiscard]] bool isAllThere() {
        return std::ssize(pupils) == pupilsInAll &&
               std::ranges::all_of(pupils,
                                   [](tests::Attendee& it) {
                                       return it.findAnswer() != nullptr &&
                                              it.state() == net::Connection::State::Up;
                                   }) &&
               std::ranges::all_of(players, [](const Player& it) {
                   return std::ranges::count(it.state.roster, true,
                                             &duel::RoomState::Seat::present) == 2 &&
                          it.state.phase != duel::RoomState::Phase::Redialling &&
                          it.state.phase != duel::RoomState::Phase::Stopped;
               });
    }

    void work(int milliseconds) {
        constexpr int step = 20;
        QTimer timer;
        timer.callOnTimeout([&, last = net::steadyNow()]() mutable {
            const net::Time now = net::steadyNow();
            // The pace is the clock's, so that a slow server gets no rest.
            const int passed = int(now - std::exchange(last, now));
            for (tests::Attendee& pupil : pupils)
                if (m_random.whole(1, millisecondsPerAnswer) <= passed)
                    answer(pupil, now);
            for (Player& player : players)
                if (m_random.whole(1, millisecondsPerOrder / 2) <= passed)
                    play(player);
        });
        timer.start(step);
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// Every teacher reads the class again from its start, as after a reload.
    void readAfresh() {
        shown.clear();
        for (TeacherLink& teacher : m_teachers)
            teacher.collect({});
    }

    std::deque<tests::Attendee> pupils;
    std::deque<Player> players;
    QHash<QString, qint64> shown; ///< The number of each pupil's latest answer, by their name.
    std::vector<net::Time> delays;

private:
    void openClass(int group) {
        const Board board{.slide = "0123abcd", .votes = {{"#0", "0123abcd"}}};
        TeacherLink& teacher =
            m_teachers.emplace_back(m_site, net::randomBytes(net::keyLength), true);
        teacher.opened = [this, group, isFirst = true](const QString& code,
                                                       const QJsonObject&) mutable {
            for (int pupil = group; isFirst && pupil < pupilsInAll; pupil += classes)
                pupils.emplace_back(m_site, code, QString::number(pupil));
            isFirst = false;
        };
        teacher.delivered = [this](const Delivery& delivery) {
            for (const Delivery::Item& item : delivery.items) {
                const Work work = readLiveReport(item.contents).value_or(LiveReport()).work;
                shown[work.name] = work.pupil;
                // An answer that a later one has replaced is shown when that is.
                auto& waiting = m_waiting[work.name];
                for (; !waiting.empty() && waiting.front().first <= work.pupil; waiting.pop_front())
                    delays.push_back(net::steadyNow() - waiting.front().second);
            }
        };
        teacher.showClass(writeLesson(makeLiveLesson({}, board)), jsonOf(board));
        teacher.collect({});
    }

    void answer(tests::Attendee& pupil, net::Time now) {
        pupil.report.work.pupil = int(pupil.sent + 1);
        m_waiting[pupil.report.work.name].emplace_back(pupil.sent + 1, now);
        pupil.vote(m_random.whole(0, 3));
    }

    void play(Player& player) {
        if (player.state.wantsOrder)
            player.peer.commit(player.state.recording.length(),
                               {9000, 2000, player.state.recording.length() % 3 == 2});
        else if (player.state.leads)
            player.peer.start(
                {.seed = std::uint64_t(m_random.whole(1, 9999)), .clock = 45, .id = ++m_matches});
    }

    QUrl m_site;
    QString m_duelCode;
    std::uint64_t m_matches = 0;
    optics::Random m_random{1};
    std::deque<TeacherLink> m_teachers;
    QHash<QString, std::deque<std::pair<qint64, net::Time>>> m_waiting;
};

void wholeSchool(benchmark::State& state) {
    tests::ServerProcess server;
    School school(server.site);
    const auto waitUntil = [](const std::function<bool()>& holds) {
        lostAnything |= !QTest::qWaitFor(holds, tests::patience);
    };
    const auto countTurns = [&] {
        int turns = 0;
        for (const Player& player : school.players)
            turns += player.state.recording.length();
        return turns / 2;
    };
    const auto hasAllBeenShown = [&] {
        return std::ranges::all_of(school.pupils, [&](const tests::Attendee& it) {
            return school.shown.value(it.report.work.name) == it.sent;
        });
    };
    waitUntil([&] { return school.isAllThere(); });
    while (state.KeepRunning()) {
        school.work(millisecondsPerHalf);
        const double firstPeak = readPeakMegabytes(server.processId());
        std::vector<net::Time> steady = school.delays;
        server.crash();
        const net::Time killed = net::steadyNow();
        school.work(1000);
        server.begin();
        waitUntil([&] { return school.isAllThere(); });
        state.counters["back_after_ms"] = double(net::steadyNow() - killed);
        // Nobody sends again what was acknowledged, so that can come only from the disk.
        school.readAfresh();
        waitUntil(hasAllBeenShown);
        school.delays = steady;
        school.work(millisecondsPerHalf);
        waitUntil(hasAllBeenShown);
        state.counters["peak_MB"] = std::max(firstPeak, readPeakMegabytes(server.processId()));
    }
    state.counters["answers"] = double(school.delays.size());
    state.counters["turns"] = countTurns();
    state.counters["median_ms"] = findPercentile(school.delays, 0.5);
    state.counters["p99_ms"] = findPercentile(school.delays, 0.99);
    if (lostAnything)
        state.SkipWithError("An answer was lost, or someone did not come back.");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    benchmark::RegisterBenchmark("a whole school", wholeSchool)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return lostAnything ? 1 : 0;
}
