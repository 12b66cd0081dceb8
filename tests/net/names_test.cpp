#include "tests/support/loopback.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace names_test {

using namespace fanlight;
using tests::Loopback;
using Phase = net::Standing::Phase;

const QString composed = "Nguy\u1ec5n Th\u1ecb Di\u1ec7u";
const QString decomposed = composed.normalized(QString::NormalizationForm_D);
const QString rainbows = QString("\U0001F308").repeated(16);

/// A message as version 0.1.0 takes it: it knows no full name, and refuses a name past 16 units.
QByteArray asFirstReleased(const QByteArray& bytes) {
    QString text = QString::fromUtf8(bytes);
    for (const auto& name : QRegularExpression(R"re("name":"([^"]*)")re").globalMatch(text))
        if (name.captured(1).size() > 16)
            return "refused";
    return text.remove(QRegularExpression(R"("fullName":"[^"]*",)")).toUtf8();
}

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
        const net::Standing& standing = link.players[0].guest.standing();
        QCOMPARE(standing.recording.length(), 1);
        QCOMPARE(standing.roster.at(0).name, composed);
        QCOMPARE(standing.roster.at(1).name, rainbows);
        QCOMPARE(standing.recording.pilots.at(1).name, rainbows.toStdString());
    }

    void namesThatLookAlikeAreOneName() {
        Loopback link;
        link.add("Zo\u00eb");
        link.add("Zoe\u0308");
        link.run(1000);
        QVERIFY(link.players[1].guest.standing().notice == net::Refusal::NameTaken);
    }

    void theFirstReleasePlaysBesideALongName() {
        for (const bool hostIsOld : {false, true}) {
            Loopback link;
            link.add("Ann").incoming = asFirstReleased;
            if (Loopback::Player& other = link.add(rainbows); hostIsOld)
                other.outgoing = asFirstReleased;
            playOneTurn(link);
            for (const Loopback::Player& player : link.players)
                QCOMPARE(player.guest.standing().recording.length(), 1);
            QCOMPARE(link.players[0].guest.standing().roster.at(1).name, rainbows.left(14) + "…");
        }
    }

    void aNameThatGrowsWhenComposedDoesNotStopTheOthers() {
        Loopback link;
        link.add("Ann");
        link.add("Bob").outgoing = [](QByteArray bytes) {
            return bytes.replace("Bob", ("Bq" + QString(250, QChar(0x344))).toUtf8());
        };
        link.run(1000);
        QVERIFY(link.players[0].guest.standing().phase == Phase::Lobby);
        QCOMPARE(link.players[0].guest.standing().roster.size(), 2U);
    }
};

const fanlight::tests::Listed<NamesTest> listed("net.names");

} // namespace names_test

#include "names_test.moc"
