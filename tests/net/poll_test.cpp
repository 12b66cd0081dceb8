#include "app/classroom/network/poll.h"
#include "app/duel/network/hub.h"
#include "app/net/address.h"
#include "tests/support/suite.h"
#include "tests/support/voters.h"

#include <QWebSocket>

namespace fanlight::tests::poll_test {

using classroom::Poll;

const QString host = "192.168.1.5:47721";

QJsonObject post(Poll& poll, const QString& path, const QJsonObject& fields, net::Time now = 0,
                 const QString& peer = "192.168.1.9") {
    return QJsonDocument::fromJson(poll.answer({"POST", path, peer, host, "http://" + host,
                                                QJsonDocument(fields).toJson()},
                                               now)
                                       .body)
        .object();
}

class PollTest : public QObject {
    Q_OBJECT

private slots:
    void aVoterHasOneVoteOnTheOpenQuestion() {
        Poll poll("ACE347", {});
        poll.ask("Which?", {"A", "B"});
        const QJsonValue token = post(poll, "/join", {{"code", " ace-347 "}})["token"];
        const auto vote = [&](int round, int option) {
            post(poll, "/vote", {{"token", token}, {"round", round}, {"option", option}});
            return poll.tally(0).votes;
        };
        QCOMPARE(vote(1, 0), QList({1, 0}));
        QCOMPARE(vote(1, 1), QList({0, 1}));
        QCOMPARE(vote(1, 2), QList({0, 1}));
        poll.close();
        QCOMPARE(vote(1, 0), QList({0, 1}));
        poll.ask("And now?", {"A", "B"});
        QCOMPARE(vote(1, 0), QList({0, 0}));
        QCOMPARE(poll.tally(10'000).present, 1);
        QCOMPARE(poll.tally(10'001).present, 0);
    }

    void theQuestionAndTheWorkNeedTheCode() {
        Poll poll("ACE347", {});
        poll.ask("Secret", {"A", "B"});
        poll.offerWork("#data=secret");
        for (const char* path : {"/state", "/vote", "/work"})
            QCOMPARE(post(poll, path, {{"token", "guess"}}),
                     QJsonObject({{"refused", "stranger"}}));
        for (int tries = 0; tries < 5; ++tries)
            QCOMPARE(post(poll, "/join", {{"code", "AAAAAA"}})["refused"], "wrong-code");
        QCOMPARE(post(poll, "/join", {{"code", "ACE347"}})["refused"], "too-many-tries");
        QCOMPARE(post(poll, "/join", {{"code", "ACE347"}}, 0, "192.168.1.10")["question"],
                 "Secret");
        QCOMPARE(post(poll, "/join", {{"code", "ACE347"}}, 61'000)["question"], "Secret");
    }

    void anotherSitesPageIsRefused() {
        Poll poll("ACE347", {{"/index.html", {}}});
        const QByteArray join = "{\"code\": \"ACE347\"}";
        for (const QString origin : {"", "null", "http://other.example", "http://192.168.1.5:80"})
            QCOMPARE(poll.answer({"POST", "/join", "a", host, origin, join}, 0).status, 403);
        QCOMPARE(
            poll.answer({"POST", "/join", "a", "other.example", "http://other.example", join}, 0)
                .status,
            403);
        QCOMPARE(poll.answer({"GET", "/", "a", "other.example"}, 0).status, 403);
        QCOMPARE(poll.answer({"GET", "/", "a", "localhost:47721"}, 0).status, 200);
    }

    void ratesAndVotersAreLimited() {
        Poll poll("ACE347", {});
        const QJsonValue token = post(poll, "/join", {{"code", "ACE347"}})["token"];
        for (int request = 0; request < 20; ++request)
            QVERIFY(!post(poll, "/state", {{"token", token}}).contains("refused"));
        QCOMPARE(post(poll, "/state", {{"token", token}})["refused"], "flood");
        QVERIFY(!post(poll, "/state", {{"token", token}}, 200).contains("refused"));
        for (int voter = 1; voter < classroom::maxVoters; ++voter)
            QVERIFY(post(poll, "/join", {{"code", "ACE347"}}, 200).contains("token"));
        QCOMPARE(post(poll, "/join", {{"code", "ACE347"}}, 200)["refused"], "full");
        QVERIFY(post(poll, "/join", {{"code", "ACE347"}}, 20'000).contains("token"));
        int served = 0;
        while (poll.answer({"GET", "/", "b", host}, 0).status != 429)
            ++served;
        QCOMPARE(served, 2000);
    }

    void theServerSendsOnlyItsOwnFilesAndRefusesLargeRequests() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("site"));
        files::writeFile(folder.filePath("site/index.html"), "page");
        files::writeFile(folder.filePath("marks.csv"), "private");
        QVERIFY(QFile::link(folder.filePath("marks.csv"), folder.filePath("site/link.csv")));
        Poll poll("ACE347", classroom::pagesIn(folder.filePath("site"), "/fanlight/"));
        auto server = platform::serveWeb(QHostAddress::LocalHost, 0, {}, [&](const auto& request) {
            return poll.answer(request, 0);
        });
        const QString address = QString("127.0.0.1:%1").arg(server.port);
        const auto reply = [&](const QByteArray& line, const QByteArray& body = {}) {
            QString answer;
            Phone phone(address);
            phone.send(line, body, [&](int status, const QByteArray& sent) {
                answer = QString("%1 %2").arg(status).arg(sent);
            });
            static_cast<void>(QTest::qWaitFor(
                [&] { return !answer.isEmpty() || phone.state() == Phone::UnconnectedState; },
                60'000));
            return answer;
        };
        QCOMPARE(reply("GET /fanlight/"), "200 page");
        for (const char* path : {"/fanlight/../marks.csv", "/fanlight/%2e%2e/marks.csv",
                                 "/fanlight/link.csv", "/marks.csv"})
            QVERIFY2(reply(QByteArray("GET ") + path).startsWith("404"), path);
        QVERIFY(reply("DELETE /fanlight/").startsWith("405"));
        QVERIFY(reply("POST /join", "{").startsWith("400"));
        QVERIFY(reply("POST /join", QByteArray(1025, ' ')).startsWith("413"));
        QVERIFY(!reply("GET /fanlight/?" + QByteArray(20'000, 'a')).startsWith("200"));
        QCOMPARE(reply("GET /fanlight/"), "200 page");
        server = {};
        QCOMPARE(reply("GET /fanlight/"), QString());
    }

    void aDuelsHostTakesPagesOnlyFromItselfAndTheSchoolsSite() {
        duel::Hub hub({.room = 7}, "ACE347", QHostAddress::LocalHost, 0, nullptr);
        hub.trustSite("school.example/fanlight");
        const auto greeting = [&](const QString& origin) {
            QString said;
            QWebSocket socket(origin);
            socket.setProxy(QNetworkProxy::NoProxy);
            connect(&socket, &QWebSocket::textMessageReceived, &socket,
                    [&](const QString& text) { said += text; });
            socket.open(QUrl(QString("ws://127.0.0.1:%1").arg(hub.port())));
            static_cast<void>(QTest::qWaitFor([&] { return !said.isEmpty(); }, 60'000));
            return said;
        };
        for (const char* origin :
             {"", "http://127.0.0.1:47721", "http://localhost:8000", "http://school.example"})
            QVERIFY2(greeting(origin).contains("hello"), origin);
        for (const char* origin :
             {"null", "http://other.example", "http://school.example.other.example"})
            QVERIFY2(greeting(origin).contains("wrong-origin"), origin);
    }
};

const Listed<PollTest> listed("net.poll");

} // namespace fanlight::tests::poll_test

#include "poll_test.moc"
