#include "app/net/address.h"
#include "tests/support/suite.h"

#include <QNetworkInterface>

namespace fanlight::tests::address_test {

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAsPeopleTypeThem() {
        for (const char* typed : {"127.0.0.1", " 127,0,0,1 ", "WS://127.0.0.1:47720"})
            QCOMPARE(net::parseAddress(typed), QUrl("ws://127.0.0.1:47720"));
        for (const char* typed : {"::1", " [::1] ", "[::1]:47720", "0:0:0:0:0:0:0:1"})
            QCOMPARE(net::parseAddress(typed), QUrl("ws://[::1]:47720"));
        for (const char* typed : {"", "127.0.0.1:99999", "file:///a"})
            QVERIFY(net::parseAddress(typed).isEmpty());
    }

    void anIPv6AddressIsShownInBrackets() {
        QCOMPARE(net::addressesToShow(QHostAddress("::1"), 5000), QStringList("[::1]:5000"));
        QCOMPARE(net::addressesToShow(QHostAddress("::1"), net::usualPort), QStringList("[::1]"));
    }

    void onlyAddressesThatCanBeDialledAreShown() {
        const QList<QHostAddress> own = QNetworkInterface::allAddresses()
                                        << QHostAddress::LocalHost << QHostAddress::LocalHostIPv6;
        for (const QString setting : {"", "0.0.0.0", "::"}) {
            const QStringList shown = net::addressesToShow(net::addressToListenAt(setting), 5000);
            QVERIFY(!shown.isEmpty());
            for (const QString& each : shown) {
                const QUrl url = net::parseAddress(each);
                QCOMPARE(url.port(), 5000);
                QVERIFY2(own.contains(QHostAddress(url.host())), qPrintable(each));
                QCOMPARE(each.startsWith('['), setting == "::");
            }
        }
    }

    void theSettingIsReadAsTypedOrRefusedByName() {
        QCOMPARE(net::addressToListenAt(" [::1] "), QHostAddress("::1"));
        QCOMPARE(net::addressToListenAt("127,0,0,1"), QHostAddress("127.0.0.1"));
        for (const char* setting : {"wifi", "127.0.0.1:80", "[::1]:80"})
            QVERIFY2(refusalOf([&] {
                         return net::addressToListenAt(setting);
                     }).contains("network.listen"),
                     setting);
    }
};

const Listed<AddressTest> listed("net.address");

} // namespace fanlight::tests::address_test

#include "address_test.moc"
