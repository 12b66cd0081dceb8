#include "app/classroom/network/teacher_link.h"
#include "app/net/address.h"
#include "tests/support/run.h"
#include "tests/support/serving.h"
#include "tests/support/suite.h"

#include <QNetworkProxy>
#include <QWebSocket>
#include <deque>

namespace fanlight::tests::server_test {

using namespace classroom;

QByteArray request(const QUrl& site, const QByteArray& line) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(site.host(), site.port());
    socket.write(line + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n");
    socket.waitForDisconnected(patience);
    return socket.readAll();
}

/// All that the server says to a socket that sends it that, until it has said `last` or hung up.
QString converse(const QUrl& url, const QString& origin, const QByteArray& message, int times,
                 const QString& last) {
    QString heard;
    QWebSocket socket(origin);
    socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [&](const QString& text) {
        for (int sent = 0; sent < (heard.isEmpty() ? times : 0); ++sent)
            socket.sendTextMessage(message);
        heard += text;
    });
    socket.open(url);
    const bool ended = QTest::qWaitFor(
        [&] { return heard.contains(last) || socket.state() == QAbstractSocket::UnconnectedState; },
        patience);
    return ended ? heard : QString();
}

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void itListensOnLoopbackAndServesOnlyTheSite() {
        const ServerProcess server;
        QCOMPARE(server.site.host(), "127.0.0.1");
        QVERIFY(request(server.site, "GET /health").startsWith("HTTP/1.1 200"));
        for (const char* line : {"GET /../fanlight", "GET /%2e%2e/CMakeCache.txt",
                                 "GET /classes.sqlite", "POST /health"})
            QVERIFY2(request(server.site, line).mid(9, 1) == "4", line);
        const QTemporaryDir data;
        const Run second =
            run({"serve", "--data", data.path(), "--port", QString::number(server.site.port())});
        QVERIFY2(second.status == 2 && second.errors.contains("Another program"),
                 qPrintable(second.errors));
        for (const char* option : {"--port=65536", "--listen=wifi", "--listen=", "--data=/proc/no"})
            QCOMPARE(run({"serve", "--data", data.path(), "--port", "0", option}).status, 2);
    }

    void aSocketIsToldWhyItIsClosed() {
        const ServerProcess server;
        const QString key(64, '0');
        const QByteArray fetch = net::makeMessage("fetch", {{"token", key}});
        const QList<std::tuple<QString, QByteArray, int, QString>> cases{
            {"class", "nonsense", 1, "malformed"},
            {"duel", "nonsense", 1, "malformed"},
            {"class", QByteArray(net::longestMessage + 1, ' '), 1, "oversized"},
            {"class", fetch, 500, "flood"},
            {"duel", {}, 0, "silent"}};
        for (const auto& [service, message, times, reason] : cases) {
            const QString heard =
                converse(net::socketUrl(server.site, service), {}, message, times, "never");
            QVERIFY2(heard.contains(reason), qPrintable(heard));
        }
        const QByteArray open =
            net::makeMessage("open", {{"box", key.left(32)}, {"token", key}, {"key", key}});
        const QUrl url = net::socketUrl(server.site, "class");
        QVERIFY(converse(url, "https://other.example", open, 1, "opened").contains("wrong-origin"));
        QVERIFY(converse(url, server.site.toString(), open, 1, "opened").contains("opened"));
    }

    void nothingAcknowledgedIsGoneAfterACrash() {
        ServerProcess server;
        const QByteArray seed = net::randomBytes(net::keyLength);
        const Board board{.slide = "0123abcd", .votes = {{"#0", "0123abcd"}}};
        QString code;
        TeacherLink teacher(server.site, seed, true);
        teacher.opened = [&](const QString& given, const QJsonObject&) { code = given; };
        teacher.showClass(writeLesson(makeLiveLesson({}, board)), jsonOf(board));
        QTRY_VERIFY_WITH_TIMEOUT(!code.isEmpty(), patience);
        std::deque<Attendee> pupils;
        for (int pupil = 0; pupil < 60; ++pupil)
            pupils.emplace_back(server.site, code, QString("Zebedee %1").arg(pupil));
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(pupils, &Attendee::findAnswer), patience);
        for (Attendee& pupil : pupils)
            pupil.vote(1);
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(pupils, 1, &Attendee::stored) == 60, patience);
        server.crash();
        QVERIFY(server.readDisk().size() > 10'000 && !server.readDisk().contains("Zebedee"));
        QVERIFY(!server.readAllStandardError().contains("Zebedee"));
        // Half of them change their minds while it is down, and the others never say it again.
        for (int pupil = 0; pupil < 30; ++pupil)
            pupils[pupil].vote(2);
        server.begin();

        QMap<QString, int> votes;
        teacher.delivered = [&](const Delivery& delivery) {
            for (const Delivery::Item& item : delivery.items)
                votes[item.slot] =
                    readLiveReport(item.contents).value().work.answers[0].option.value();
        };
        QStringList present;
        teacher.attendanceChanged = [&](const QStringList& now) { present = now; };
        teacher.collect({});
        QTRY_VERIFY_WITH_TIMEOUT(votes.values().count(2) == 30 && present.size() == 60, patience);
        QCOMPARE(votes.values().count(1), 30);
    }

    void theUnitFileIsSound() {
        const QTemporaryDir folder;
        const QString unit = folder.filePath("fanlight.service");
        files::writeFile(unit, files::readFile(inSource("packaging/fanlight.service"))
                                   .replace("/usr/bin/fanlight", programPath().toUtf8()));
        QProcess check;
        check.start("systemd-analyze", {"verify", "--man=no", unit});
        QVERIFY(check.waitForFinished(patience));
        const QByteArray complaints = check.readAllStandardError();
        QVERIFY2(check.exitCode() == 0 && !complaints.contains("fanlight"), complaints);
    }
};

const Listed<ServerTest> listed("net.server");

} // namespace fanlight::tests::server_test

#include "server_test.moc"
