#include "tests/support/loopback.h"
#include "tests/support/suite.h"

namespace fanlight::tests::protocol_test {

using namespace duel;
using namespace net;
using Phase = RoomState::Phase;

const duel::Order gentle{9000, 2000};

/// Ann, Bob and Cy, planning their first turn.
class Trio : public Loopback {
public:
    Trio() {
        for (const char* name : {"Ann", "Bob", "Cy"})
            add(name);
        run(1000);
        room.start({.seed = 4, .clock = 25, .id = 1}, now);
        run(1000);
    }

    [[nodiscard]] const RoomState& of(int player) const { return players[player].guest.state(); }

    void playTurn(const duel::Order& bobs = gentle) {
        const int turn = of(0).recording.length();
        for (Player& player : players)
            player.guest.commit(turn, &player == &players[1] ? bobs : gentle);
        for (int wait = 0; wait < 45 && of(0).recording.length() == turn; ++wait)
            run(1000);
        run(1000);
    }

    /// Ann and Cy played the turn as they ordered, and Bob held his course.
    [[nodiscard]] bool wentOnWithoutBob() const {
        return of(0).recording.length() == 1 && of(0).recording == of(2).recording &&
               of(0).recording.turns[0].orders == duel::Orders{gentle, std::nullopt, gentle};
    }
};

auto replacing(const QByteArray& before, const QByteArray& after) {
    return [=](QByteArray bytes) { return bytes.replace(before, after); };
}

auto swapping(const QByteArray& type, const QByteArray& other) {
    return
        [=](const QByteArray& bytes) { return bytes.contains('"' + type + '"') ? other : bytes; };
}

bool stoppedFor(const Loopback::Player& player, Refusal reason) {
    return player.guest.state().phase == Phase::Stopped && player.guest.state().notice == reason;
}

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void thousandSchedulesOfDelaysAndDrops() {
        constexpr int schedules = sweepOf(1000);
        int breaks = 0;
        int ordersGiven = 0;
        for (int seed = 0; seed < schedules; ++seed) {
            Loopback net(seed, seed % 4 * 700);
            for (int seat = 0; seat < 2 + seed % 3; ++seat)
                net.add(QString(QChar('A' + seat)));
            net.run(8000);
            net.room.start({.seed = std::uint64_t(seed),
                            .pilots = std::vector<duel::Pilot>(seed % 10 == 0 ? 1 : 0,
                                                               {"Bot", duel::Bot::Rookie}),
                            .clock = 15,
                            .id = 1},
                           net.now);
            // Everyone's record, at every moment, must be the start of one history.
            duel::Recording history;
            std::map<std::pair<int, int>, QList<duel::Order>> given;
            const auto isDone = [&] {
                return !history.pilots.empty() &&
                       std::ranges::all_of(net.players,
                                           [&](const auto& player) {
                                               const RoomState& state = player.guest.state();
                                               return state.phase == Phase::Playing &&
                                                      state.recording == history &&
                                                      !state.wantsOrder;
                                           }) &&
                       duel::RecordedMatch(history).match.isOver();
            };
            for (int second = 0; second % 20 != 0 || !isDone(); ++second) {
                QVERIFY2(second < 1500, qPrintable(QString("seed %1 hangs").arg(seed)));
                net.run(1000);
                for (Loopback::Player& player : net.players) {
                    const RoomState state = player.guest.state();
                    QVERIFY2(
                        state.phase != Phase::Stopped,
                        qPrintable(QString("seed %1: %2").arg(seed).arg(wordsFor(state.notice))));
                    if (state.recording.length() >= history.length() &&
                        !state.recording.pilots.empty()) {
                        QVERIFY(std::equal(history.turns.begin(), history.turns.end(),
                                           state.recording.turns.begin()));
                        history = state.recording;
                    }
                    QVERIFY(std::equal(state.recording.turns.begin(), state.recording.turns.end(),
                                       history.turns.begin()));
                    if (state.wantsOrder && net.random.whole(0, 3) == 0) {
                        const duel::Order order{net.random.whole(-9000, 9000),
                                                net.random.whole(3000, 5000)};
                        given[{history.length(), state.seat.value()}].append(order);
                        given[{state.recording.length(), state.seat.value()}].append(order);
                        player.guest.commit(state.recording.length(), order);
                    }
                    if (state.phase != Phase::Playing || net.random.whole(0, 50) > 0)
                        continue;
                    ++breaks;
                    if (const int kind = net.random.whole(0, 4); kind == 4)
                        net.restart(player);
                    else
                        net.cut(player, kind % 2 == 0, kind / 2 == 0);
                }
            }
            for (int turn = 0; turn < history.length(); ++turn)
                for (int seat = 0; seat < std::ssize(net.players); ++seat)
                    if (const auto order = history.turns[turn].orders[seat]) {
                        QVERIFY((given[{turn, seat}].contains(*order)));
                        ++ordersGiven;
                    }
        }
        qInfo("%d breaks, %d orders carried out", breaks, ordersGiven);
        QVERIFY(breaks > 3 * schedules && ordersGiven > 5 * schedules);
    }

    void noOrderLeavesAComputerBeforeTheSeal() {
        Trio net;
        QByteArray sent;
        net.players[0].outgoing = [&](const QByteArray& bytes) {
            sent += bytes;
            return bytes;
        };
        net.players[0].guest.commit(0, gentle);
        net.run(10'000);
        QVERIFY(sent.contains("digest") && !sent.contains("order"));
        net.playTurn();
        QVERIFY(sent.contains("[9000,2000,false]"));
    }

    void strangersAreTurnedAwayAndTheMatchGoesOn() {
        Trio net;
        const auto& late = net.add("Eve");
        auto& newer = net.add("Fay");
        newer.outgoing = replacing("\"protocol\":3", "\"protocol\":4");
        auto& older = net.add("Gus");
        older.incoming = replacing("\"protocol\":3", "\"protocol\":2");
        auto& silent = net.add("Hal");
        silent.outgoing = [](const QByteArray&) { return QByteArray(); };
        net.run(7000);
        QVERIFY(stoppedFor(late, Refusal::Started));
        QVERIFY(stoppedFor(newer, Refusal::Version) && stoppedFor(older, Refusal::Version));
        QVERIFY(stoppedFor(silent, Refusal::Silent));
        net.playTurn();
        QCOMPARE(net.of(2).recording.turns.at(0).orders, duel::Orders(3, gentle));
    }

    void aWatcherSeesEachTurnAndHoldsUpNone() {
        Trio net;
        net.playTurn();
        net.add("", true);
        net.run(1000);
        QVERIFY(!net.of(3).seat && !net.of(3).wantsOrder && net.of(0).watchers == 1);
        net.playTurn();
        QVERIFY(net.of(3).recording.length() == 2 && net.of(3).recording == net.of(0).recording);
    }

    void onlyWhoeverLeadsStartsAndTheLeadPassesOn() {
        Loopback net;
        for (const char* name : {"Ann", "Bob", "Cy"})
            net.add(name);
        net.run(1000);
        Guest& bob = net.players[1].guest;
        bob.start({.seed = 4, .clock = 25, .id = 1});
        net.run(1000);
        QVERIFY(!net.room.hasBegun() && !bob.state().leads);
        net.room.refuse(net.players[0].link, Refusal::Closed);
        net.run(1000);
        bob.start({.seed = 4, .clock = 25, .id = 1});
        net.run(1000);
        QVERIFY(bob.state().leads && bob.state().recording.pilots.size() == 2);
    }

    void theClockWaitsWhileNobodyIsThere() {
        Trio net;
        for (const auto& player : net.players)
            net.room.closed(player.link);
        for (int minute = 1; minute < 10; ++minute)
            net.room.advance(net.now + Time{60'000} * minute);
        QCOMPARE(net.room.recording().length(), 0);
    }

    void aLobbyHoldsFourNames() {
        Loopback net;
        for (const char* name : {"Ann", "ANN ", "Bob", "Cy", "Dee", "Eve"})
            net.add(name);
        net.run(1000);
        QVERIFY(stoppedFor(net.players[1], Refusal::NameTaken) &&
                stoppedFor(net.players[5], Refusal::Full));
        QCOMPARE(net.players[0].guest.state().roster.size(), 4U);
    }

    void aFalseRevealOrAnIllegalOrderIsNoOrder() {
        Trio liar;
        liar.players[1].outgoing = replacing("[9000,", "[100,");
        liar.playTurn();
        QVERIFY(liar.wentOnWithoutBob() && liar.of(1).notice == Refusal::FalseReveal &&
                liar.of(1).wantsOrder);
        for (const duel::Order& illegal : {duel::Order{0, 7700}, {30'000, 3000}, {0, 3000, true}}) {
            Trio cheat;
            cheat.playTurn(illegal);
            QVERIFY(cheat.wentOnWithoutBob() && cheat.of(1).notice == Refusal::IllegalOrder &&
                    cheat.of(1).wantsOrder);
        }
        Trio shy;
        shy.players[1].outgoing = swapping("reveal", {});
        shy.playTurn();
        QVERIFY(shy.wentOnWithoutBob());
    }

    void badMessagesCostOnlyTheirSender() {
        const QList<std::pair<QByteArray, Refusal>> cases{
            {QByteArray(3000, ' '), Refusal::Oversized},
            {"{\"type\":", Refusal::Malformed},
            {QByteArray(2000, '['), Refusal::Malformed},
            {"{\"type\":\"seal\"}", Refusal::Malformed},
            {"{\"type\":\"commit\",\"turn\":-1}", Refusal::Malformed}};
        for (const auto& [bytes, reason] : cases) {
            Trio net;
            net.players[1].outgoing = swapping("commit", bytes);
            net.playTurn();
            QVERIFY(net.wentOnWithoutBob() && stoppedFor(net.players[1], reason));
        }
        Trio net;
        for (int count = 0; count < 100; ++count)
            net.room.received(net.players[1].link, message(Type::Ping), net.now);
        net.playTurn();
        QVERIFY(net.wentOnWithoutBob() && stoppedFor(net.players[1], Refusal::Flood));
    }

    void aHostCannotChangeAnOrderOrSealTwice() {
        Trio forged;
        forged.players[0].incoming = replacing("[9000,", "[100,");
        forged.playTurn();
        for (const auto& player : forged.players)
            QVERIFY(stoppedFor(player, Refusal::Diverged));

        Trio twice;
        QByteArray seal;
        twice.players[0].incoming = [&](const QByteArray& bytes) {
            seal = bytes.contains("\"seal\"") ? bytes : seal;
            return bytes.contains("\"reveals\"") ? seal : bytes;
        };
        twice.playTurn();
        QVERIFY(stoppedFor(twice.players[0], Refusal::HostMisbehaved));
    }

    void anyPlayerCanHostTheLogAgain() {
        Trio net;
        net.playTurn();
        net.room = Room(net.of(2).recording);
        for (auto& player : net.players)
            net.restart(player);
        net.run(2000);
        net.room.start({}, net.now);
        net.run(1000);
        net.playTurn();
        QVERIFY(net.of(1).seat == 1 && net.of(1).recording.length() == 2 &&
                net.of(1).recording == net.of(0).recording);
    }

    void everyRefusalHasAName() {
        QCOMPARE(files::words(refusalNames).size(), int(Refusal::WrongOrigin) + 1);
    }
};

const Listed<ProtocolTest> listed("net.protocol");

} // namespace fanlight::tests::protocol_test

#include "protocol_test.moc"
