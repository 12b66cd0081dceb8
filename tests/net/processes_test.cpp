#include "app/duel/network/peer.h"
#include "tests/support/checks.h"
#include <QProcess>
#include <QWebSocket>
#include <iostream>

using namespace fanlight;

namespace {

const QHostAddress loopback(QHostAddress::LocalHost);

/// This program again, as one player. The first to be named hosts; the last sleeps through a turn.
int play(const QString& name, const QString& address) {
    bool started = false;
    duel::Peer peer([&](const duel::RoomState& state) {
        if (address.isEmpty() && state.roster.size() == 4 && !std::exchange(started, true))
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
                        duel::decide(duel::Bot::Pilot, played.match, state.seat));
        }
    });
    const duel::Identity identity{name, "ACE347", name.toUtf8()};
    if (address.isEmpty())
        std::cout << "port " << peer.host(identity, {.room = 7}, loopback, 0) << std::endl;
    else
        peer.join(identity, net::parseAddress(address));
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
    void fourFinishThoughOneIsKilledAndOneIsLate() {
        std::array<Player, 4> players;
        players[0].begin("Ann", {});
        const QString address = "127.0.0.1:" + players[0].await("port").mid(5);
        players[1].begin("Bob", address);
        players[2].begin("Cy", address);
        players[3].begin("Dee", address);
        QVERIFY(!players[1].await("turn 2").isEmpty());
        players[1].end();
        players[1].begin("Bob", address);
        QVERIFY(!players[1].await("turn").isEmpty());
        const QByteArray result = players[0].await("end");
        QVERIFY(result.endsWith("missed"));
        for (Player& player : std::span(players).subspan(1))
            QCOMPARE(player.await("end"), result);
    }

    void realSocketsAreToldWhyTheyAreClosed() {
        duel::RoomState host;
        duel::Peer peer([&](const duel::RoomState& state) { host = state; });
        const QUrl url =
            net::parseAddress("127.0.0.1:" + QString::number(peer.host({"Ann", "ACE347", "a"},
                                                                       {.room = 7}, loopback, 0)));
        const QList<std::tuple<QString, int, QString>> cases{
            {"nonsense", 1, "malformed"},
            {QString(5000, ' '), 1, "oversized"},
            {duel::message(duel::Type::Ping), 500, "flood"},
            {{}, 0, "silent"},
            {QString(200'000, ' '), 1, "hello"}};
        for (const auto& [text, count, reason] : cases) {
            QString heard;
            QWebSocket socket;
            connect(&socket, &QWebSocket::textMessageReceived, this,
                    [&](const QString& message) { heard = message; });
            socket.open(url);
            QTRY_VERIFY_WITH_TIMEOUT(heard.contains("hello"), 30'000);
            for (int sent = 0; sent < count; ++sent)
                socket.sendTextMessage(text);
            QTRY_COMPARE_WITH_TIMEOUT(socket.state(), QAbstractSocket::UnconnectedState, 30'000);
            QVERIFY2(heard.contains(reason), qPrintable(heard));
        }
        QVERIFY(host.phase == duel::RoomState::Phase::Lobby && host.roster.size() == 1);

        duel::RoomState guest;
        duel::Peer late([&](const duel::RoomState& state) { guest = state; });
        peer.leave();
        late.join({"Bob", "ACE347", "b"}, url);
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
