#include "app/duel/network/peer.h"
#include "tests/support/serving.h"

#include <iostream>

using namespace fanlight;

namespace {

/// This program again, as one player. Ann makes the room, and Dee sleeps through a turn.
int play(const QString& name, const QString& address) {
    bool started = false;
    duel::Peer peer([&](const duel::RoomState& state) {
        if (state.phase == duel::RoomState::Phase::Lobby)
            std::cout << "in lobby" << std::endl;
        if (state.leads && state.recording.pilots.empty() && state.roster.size() == 4 &&
            !std::exchange(started, true))
            peer.start({.seed = 4, .clock = 3, .id = 1});
        if (state.recording.pilots.empty())
            return;
        const duel::RecordedMatch played(state.recording);
        if (played.match.isOver()) {
            const bool missed =
                std::ranges::any_of(state.recording.turns[1].orders, std::logical_not());
            std::cout << "end " << played.match.hash() << (missed ? " missed" : "") << std::endl;
        } else if (state.wantsOrder && (name != "Dee" || played.match.turn != 1)) {
            std::cout << "turn " << played.match.turn << std::endl;
            peer.commit(played.match.turn,
                        duel::decide(duel::Bot::Pilot, played.match, state.seat.value_or(0)));
        }
    });
    peer.join({name, "ACE347HK", name.toUtf8()}, net::parseAddress(address),
              name == "Ann" ? std::optional(duel::Recording{.room = 7}) : std::nullopt);
    return QCoreApplication::exec();
}

class Player : public QProcess {
public:
    ~Player() override { end(); }

    void begin(const QString& name, const QString& address) {
        start(QCoreApplication::applicationFilePath(), {"--as", name, address});
    }

    void end() {
        kill();
        waitForFinished();
    }

    /// The next line that starts with these words, or nothing.
    QByteArray await(const QByteArray& words) {
        while (canReadLine() || waitForReadyRead(120'000))
            if (QByteArray line = readLine().trimmed(); line.startsWith(words))
                return line;
        return {};
    }
};

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void fourFinishThoughOneIsLateAndTheMakerAndTheServerAreKilled() {
        tests::ServerProcess server;
        const QString address = server.site.toString();
        std::array<Player, 4> players;
        players[0].begin("Ann", address);
        QVERIFY(!players[0].await("in lobby").isEmpty());
        players[1].begin("Bob", address);
        players[2].begin("Cy", address);
        players[3].begin("Dee", address);
        QVERIFY(!players[0].await("turn 2").isEmpty());
        players[0].end();
        QVERIFY(!players[1].await("turn 3").isEmpty());
        server.crash();
        server.begin();
        players[0].begin("Ann", address);
        const QByteArray result = players[0].await("end");
        QVERIFY(result.endsWith("missed"));
        for (Player& player : std::span(players).subspan(1))
            QCOMPARE(player.await("end"), result);
    }

    void aServerThatHasGoneIsSaidToBeUnreachable() {
        tests::ServerProcess server;
        server.crash();
        duel::RoomState guest;
        duel::Peer late([&](const duel::RoomState& state) { guest = state; });
        late.join({"Bob", "ACE347HK", "b"}, server.site);
        QTRY_VERIFY_WITH_TIMEOUT(guest.notice == net::Refusal::Unreachable, 30'000);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--as")
        return play(words.value(2), words.value(3));
    ProcessesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "processes_test.moc"
