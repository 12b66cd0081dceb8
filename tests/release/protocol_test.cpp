#include "app/net/guest.h"
#include "app/net/room.h"
#include "tests/release/recorded.h"
#include "tests/support/suite.h"

// The recording is two turns between Ann, Zoë and a bot, with a third guest who has the wrong code.
// Each test plays one side of it from the recording, and the other with today's code.
namespace released_protocol_test {

using namespace released;
using namespace fanlight;

QByteArray bytesOf(const QJsonValue& message) {
    return QJsonDocument(message.toObject()).toJson(QJsonDocument::Compact);
}

/// Today's guest picks nonces of its own, so they and their digests stand in for the recorded ones.
class Understudy {
public:
    explicit Understudy(const net::Identity& identity) : guest(identity, 0) {}

    void hear(const QJsonValue& message, net::Time now) {
        guest.received(withOwnSecrets(message), now);
    }

    /// Its next message of the same type as the recorded one.
    QJsonObject say(const QJsonValue& before) {
        for (const net::Guest::Action& action : guest.takeActions())
            m_unsent.append(objectIn(action.bytes));
        const auto next = std::ranges::find_if(
            m_unsent, [&](const QJsonObject& each) { return each["type"] == before["type"]; });
        QJsonObject said =
            next != m_unsent.end() ? m_unsent.takeAt(next - m_unsent.begin()) : QJsonObject();
        standIn(before["digest"], said.value("digest"));
        standIn(before["reveal"]["nonce"], said.value("reveal")["nonce"]);
        return said;
    }

    [[nodiscard]] QByteArray withOwnSecrets(const QJsonValue& message) const {
        QByteArray bytes = bytesOf(message);
        for (const auto& [before, own] : m_secrets)
            bytes.replace(before, own);
        return bytes;
    }

    net::Guest guest;

private:
    void standIn(const QJsonValue& before, const QJsonValue& own) {
        if (before.isString() && own.toString().size() == before.toString().size())
            m_secrets[before.toString().toLatin1()] = own.toString().toLatin1();
    }

    QList<QJsonObject> m_unsent;
    std::map<QByteArray, QByteArray> m_secrets;
};

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void todaysHostServesTheReleasedGuests() {
        net::Room room({.room = 7}, "ACE347");
        std::map<int, QByteArrayList> sent;
        for (const QJsonObject& step : recorded("protocol")) {
            const int link = step["link"].toInt();
            const net::Time now = step["at"].toInt();
            if (step["event"] == "open") {
                room.opened(link, "127.0.0.1", now);
            } else if (step["event"] == "guest") {
                room.received(link, bytesOf(step["message"]), now);
            } else if (step["event"] == "start") {
                room.start(
                    {.seed = 4, .pilots = {{"Bot", duel::Bot::Rookie}}, .clock = 25, .id = 1}, now);
            } else if (step["event"] == "tick") {
                room.advance(now);
            } else {
                QVERIFY(!sent[link].isEmpty());
                QKEEPS(objectIn(sent[link].takeFirst()), step["message"]);
            }
            for (const net::Room::Outgoing& outgoing : room.takeOutbox())
                sent[outgoing.link].append(outgoing.bytes);
        }
        // A released guest stops at any message that it does not expect.
        for (const auto& [link, rest] : sent)
            QCOMPARE(rest, QByteArrayList());
    }

    void todaysGuestsPlayUnderTheReleasedHost() {
        std::array guests{Understudy({"Ann", "ACE347", "Ann"}),
                          Understudy({"Zoë", "ace 347", "Zoë"}),
                          Understudy({"Cy", "WRONG9", "Cy"})};
        const std::array<duel::Order, 2> orders{{{900, 2000}, {-1500, 3000}}};
        for (const QJsonObject& step : recorded("protocol")) {
            const int link = step["link"].toInt();
            Understudy& player = guests.at(link);
            const QJsonValue message = step["message"];
            player.guest.advance(step["at"].toInt());
            if (step["event"] == "host") {
                player.hear(message, step["at"].toInt());
            } else if (step["event"] == "guest") {
                if (message["type"] == "commit")
                    player.guest.commit(message["turn"].toInt(), orders.at(link));
                const QJsonObject said = player.say(message);
                QKEEPS(said, objectIn(player.withOwnSecrets(message)));
            }
        }
        // A guest would have stopped if its hash had differed from the host's.
        for (const int link : {0, 1}) {
            const net::Standing& standing = guests.at(link).guest.standing();
            QVERIFY(standing.phase == net::Standing::Phase::Playing && standing.notices == 0);
            QCOMPARE(standing.recording.length(), 2);
            QVERIFY(standing.recording.turns[1].orders[link] == orders.at(link));
        }
        QVERIFY(guests[2].guest.standing().notice == net::Refusal::WrongCode);
    }

    void everyRefusalKeepsItsName() {
        const QStringList names =
            QString("version wrong-code too-many-tries full started name-taken replaced malformed "
                    "oversized flood silent false-reveal illegal-order diverged closed unreachable "
                    "host-lost host-misbehaved older-log missed-clock")
                .split(' ');
        for (int i = 0; i < names.size(); ++i)
            QCOMPARE(objectIn(net::refusal(static_cast<net::Refusal>(i)))["reason"].toString(),
                     names[i]);
    }
};

const fanlight::tests::Listed<ProtocolTest> listed("release.protocol");

} // namespace released_protocol_test

#include "protocol_test.moc"
