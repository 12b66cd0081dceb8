#include "tests/support/loopback.h"
#include "tests/support/suite.h"

namespace fanlight::tests::names_test {

using Phase = duel::RoomState::Phase;

const QString composed = "Nguy\u1ec5n Th\u1ecb Di\u1ec7u";
const QString decomposed = composed.normalized(QString::NormalizationForm_D);
const QString rainbows = QString("\U0001F308").repeated(16);

void playOneTurn(Loopback& link) {
    link.run(1000);
    link.room.start({.seed = 4, .clock = 25, .id = 1}, link.now);
    link.run(1000);
    for (Loopback::Player& player : link.players)
        player.guest.commit(0, {0, 2000});
    link.run(3000);
}

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void sixteenCharactersFitHoweverTheyAreEncoded() {
        Loopback link;
        link.add(decomposed);
        link.add(rainbows);
        playOneTurn(link);
        const duel::RoomState& state = link.players[0].guest.state();
        QCOMPARE(state.recording.length(), 1);
        QCOMPARE(state.roster.at(0).name, composed);
        QCOMPARE(state.roster.at(1).name, rainbows);
        QCOMPARE(state.recording.pilots.at(1).name, rainbows.toStdString());
    }

    void namesThatLookAlikeAreOneName() {
        Loopback link;
        link.add("Zo\u00eb");
        link.add("Zoe\u0308");
        link.run(1000);
        QVERIFY(link.players[1].guest.state().notice == net::Refusal::NameTaken);
    }

    void aNameThatGrowsWhenComposedDoesNotStopTheOthers() {
        Loopback link;
        link.add("Ann");
        link.add("Bob").outgoing = [](QByteArray bytes) {
            return bytes.replace("Bob", ("Bq" + QString(250, QChar(0x344))).toUtf8());
        };
        link.run(1000);
        QVERIFY(link.players[0].guest.state().phase == Phase::Lobby);
        QCOMPARE(link.players[0].guest.state().roster.size(), 2U);
    }
};

const Listed<NamesTest> listed("net.names");

} // namespace fanlight::tests::names_test

#include "names_test.moc"
