#include "app/classroom/network/class_protocol.h"
#include "app/net/sealing.h"
#include "app/server/class_boxes.h"
#include "app/server/duel_rooms.h"
#include "tests/support/suite.h"

namespace fanlight::tests::services_test {

using namespace server;

constexpr qint64 day = qint64{24} * 3600;

QString token(int who) {
    return QString("%1").arg(who, 64, 16, QChar('0'));
}

QString box(int which) {
    return token(which).right(32);
}

/// Speaks to a service as its sockets would, and keeps what each link was told.
template <class Kind>
class Wire {
public:
    template <class... More>
    explicit Wire(const QString& path, More... more) : service(path, more...) {}

    int dial(const Client& client = {"10.0.0.1"}) {
        service.opened(++m_lastLink, client, now);
        return m_lastLink;
    }

    void finishBatch() {
        for (const Outgoing& each : service.finishBatch(now, date))
            if (const QJsonObject json = QJsonDocument::fromJson(each.bytes).object();
                json["type"] != "ping")
                heard[each.link].append(json);
    }

    /// The first answer, which is empty if there is none.
    QJsonObject say(int link, const QString& type, const QJsonObject& fields) {
        heard[link].clear();
        service.received(link, net::makeMessage(type, fields), now += 200);
        finishBatch();
        return heard[link].value(0);
    }

    QJsonObject open(int teacher, int which, bool isLive = false, const QString& board = {}) {
        return say(dial(), "open",
                   {{"box", box(which)},
                    {"token", token(teacher)},
                    {"key", token(0)},
                    {"live", isLive},
                    {"board", board}});
    }

    /// "stored", or why not.
    QString put(int pupil, int which, const QByteArray& sealed) {
        const QJsonObject answer = say(
            dial(), "put",
            {{"box", box(which)}, {"token", token(pupil)}, {"sealed", QString(sealed.toBase64())}});
        return answer["reason"].toString(answer["type"].toString());
    }

    QByteArrayList fetch(int teacher) {
        QByteArrayList all;
        const int link = dial();
        QJsonObject asked{{"token", token(teacher)}};
        for (QJsonObject got; !(got = say(link, "fetch", asked)).isEmpty();) {
            for (const QJsonValue item : got["items"].toArray())
                all.append(QByteArray::fromBase64(item["sealed"].toString().toLatin1()));
            asked["epoch"] = got["epoch"];
            asked["after"] = got["last"];
        }
        return all;
    }

    Kind service;
    Time now = 1;
    qint64 date = QDateTime::currentSecsSinceEpoch();
    std::map<int, QList<QJsonObject>> heard;

private:
    int m_lastLink = 0;
};

using Boxes = Wire<ClassBoxes>;

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheKeysOwnerOpensWhatIsSealed() {
        const net::PrivateKey teacher(net::randomBytes(net::keyLength));
        QByteArray sealed = net::seal(teacher.publicKey(), "Ann Brown");
        QVERIFY(!sealed.contains("Ann") && sealed != net::seal(teacher.publicKey(), "Ann Brown"));
        QCOMPARE(teacher.unseal(sealed), QByteArray("Ann Brown"));
        QVERIFY(!net::PrivateKey(net::randomBytes(net::keyLength)).unseal(sealed));
        sealed.back() = char(sealed.back() ^ 1);
        QVERIFY(!teacher.unseal(sealed) && !teacher.unseal({}));
    }

    void aPupilReachesOnlyTheirOwnWorkAndATeacherOnlyTheirOwnClass() {
        Boxes wire(":memory:");
        wire.open(1, 1);
        wire.open(2, 2);
        for (const auto& [pupil, which, text] :
             {std::tuple(11, 1, "ann"), {12, 1, "bob"}, {11, 1, "ann again"}, {11, 2, "other"}})
            QCOMPARE(wire.put(pupil, which, text), "stored");
        // Everyone with the lesson knows its box, and none of them has its token.
        QCOMPARE(wire.fetch(11), QByteArrayList());
        QCOMPARE(wire.open(11, 1)["reason"], "malformed");
        wire.say(wire.dial(), "end", {{"box", box(1)}, {"token", token(2)}});
        QCOMPARE(wire.fetch(1), QByteArrayList({"bob", "ann again"}));
        QCOMPARE(wire.fetch(2), QByteArrayList{"other"});
        QCOMPARE(wire.put(11, 3, "lost"), "gone");
    }

    void aBoardGoesToItsOwnClassAndAnswersToNoPupil() {
        Boxes wire(":memory:");
        const std::array codes{wire.open(1, 1, true)["code"], wire.open(2, 2, true)["code"]};
        const std::array pupils{wire.dial(), wire.dial()};
        for (const int each : {0, 1})
            QCOMPARE(wire.say(pupils[each], "join",
                              {{"code", codes[each]}, {"token", token(11 + each)}})["box"],
                     box(1 + each));
        wire.heard.clear();
        wire.open(1, 1, true, "next");
        wire.put(13, 1, "answer");
        QCOMPARE(wire.heard[pupils[0]], QList({QJsonObject{{"type", "class"}, {"board", "next"}}}));
        QVERIFY(wire.heard[pupils[1]].isEmpty());
    }

    void wrongCodesLockNobodyOut() {
        Boxes wire(":memory:");
        const QString code = wire.open(1, 1, true)["code"].toString();
        for (int guess = 0; guess < 200; ++guess)
            QCOMPARE(wire.say(wire.dial(), "join",
                              {{"code", net::newRoomCode()}, {"token", token(9)}})["reason"],
                     "wrong-code");
        QCOMPARE(wire.say(wire.dial(), "join",
                          {{"code", net::codeText(code).toLower()}, {"token", token(9)}})["type"],
                 "class");
    }

    void everythingExpires() {
        Boxes wire(":memory:");
        const QJsonValue code = wire.open(1, 1, true)["code"];
        wire.open(1, 2);
        wire.put(11, 2, "work");
        const auto wait = [&](qint64 seconds) {
            wire.date += seconds;
            wire.now += 6000;
            wire.finishBatch();
        };
        wait(day / 2 + 5);
        QCOMPARE(wire.say(wire.dial(), "join", {{"code", code}, {"token", token(9)}})["reason"],
                 "wrong-code");
        wait(119 * day);
        QCOMPARE(wire.fetch(1).size(), 1);
        wait(day);
        QVERIFY(wire.fetch(1).isEmpty() && wire.put(11, 2, "late") == "gone");
    }

    void theStatedLimitsHold() {
        Boxes wire(":memory:");
        wire.open(1, 1);
        QCOMPARE(wire.put(11, 1, QByteArray(classroom::longestSealedWork + 1, 'x')), "oversized");
        for (int pupil = 0; pupil < 200; ++pupil)
            QCOMPARE(wire.put(100 + pupil, 1, "work"), "stored");
        QCOMPARE(wire.put(11, 1, "work"), "full");
        QCOMPARE(wire.put(100, 1, "more work"), "stored");
        int opened = 1;
        while (opened < 1000 && wire.open(1, opened + 1)["type"] == "opened")
            ++opened;
        QVERIFY2(opened >= 400 && opened < 500, qPrintable(QString::number(opened)));
        QCOMPARE(wire.say(wire.dial({"10.0.0.2", false}), "open",
                          {{"box", box(5000)}, {"token", token(1)}, {"key", token(0)}})["reason"],
                 "wrong-origin");
    }

    void aFullDiskAcknowledgesNothingThatItLacks() {
        const QTemporaryDir folder;
        int stored = 0;
        {
            Boxes wire(folder.filePath("classes.sqlite"), 400'000);
            wire.open(1, 1);
            while (stored < 50 && wire.put(100 + stored, 1, QByteArray(50'000, 'x')) == "stored")
                ++stored;
            QVERIFY(stored > 2 && stored < 8);
            QCOMPARE(wire.put(11, 1, QByteArray(50'000, 'x')), "not-stored");
        }
        QCOMPARE(Boxes(folder.filePath("classes.sqlite")).fetch(1).size(), stored);
    }

    void aDuelsRoomOutlastsItsMakerAndTheServer() {
        const QTemporaryDir folder;
        const QJsonObject entry{{"code", "ACE3 47HK"}};
        {
            Wire<DuelRooms> wire(folder.filePath("duels.sqlite"));
            QCOMPARE(wire.say(wire.dial(), "enter", entry)["reason"], "wrong-code");
            const int maker = wire.dial();
            wire.say(maker, "enter",
                     {{"code", "ACE347HK"}, {"make", QJsonObject{{"room", duel::hexOf(7)}}}});
            wire.service.closed(maker);
            wire.finishBatch();
        }
        Wire<DuelRooms> wire(folder.filePath("duels.sqlite"));
        const int friendLink = wire.dial();
        QCOMPARE(wire.say(friendLink, "enter", entry)["room"], duel::hexOf(7));
        wire.service.closed(friendLink);
        wire.date += day + 5;
        wire.now += 120'000;
        wire.finishBatch();
        QCOMPARE(wire.say(wire.dial(), "enter", entry)["reason"], "wrong-code");
    }

    void theFirstVersionOfEachDatabaseOpens() {
        const QTemporaryDir folder;
        for (const QString name : {"classes", "duels"})
            const Database made(folder.filePath(name),
                                files::readFile(inTests("samples/kept/" + name + "-v1.sql")),
                                1 << 20);
        QCOMPARE(Boxes(folder.filePath("classes")).fetch(1), QByteArrayList{"ann"});
        Wire<DuelRooms> duels(folder.filePath("duels"));
        QCOMPARE(duels.say(duels.dial(), "enter", {{"code", "ACE347HK"}})["room"], duel::hexOf(7));
    }
};

const Listed<ServicesTest> listed("net.services");

} // namespace fanlight::tests::services_test

#include "services_test.moc"
