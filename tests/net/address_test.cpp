#include "app/net/address.h"
#include "tests/support/suite.h"

namespace fanlight::tests::address_test {

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAsPeopleTypeThem() {
        for (const char* typed : {"127.0.0.1", " 127,0,0,1 ", "WS://127.0.0.1:47720",
                                  "http://127.0.0.1:47720/index.html#page=arena"})
            QCOMPARE(net::parseAddress(typed), QUrl("http://127.0.0.1:47720/"));
        for (const char* typed : {"::1", " [::1] ", "[::1]:47720", "0:0:0:0:0:0:0:1"})
            QCOMPARE(net::parseAddress(typed), QUrl("http://[::1]:47720/"));
        for (const char* typed : {"", "127.0.0.1:99999", "file:///a"})
            QVERIFY(net::parseAddress(typed).isEmpty());
        QCOMPARE(net::socketUrl(net::parseAddress("School.Example/light"), "duel"),
                 QUrl("wss://school.example/light/duel"));
    }

    void whatIsShownCanBeTypedBack() {
        for (const char* site : {"http://[::1]:5000/", "http://10.0.0.2:47720/", "http://10.0.0.2/",
                                 "https://school.example/light/", "http://school.example/",
                                 "https://school.example:8443/"})
            QCOMPARE(net::parseAddress(net::addressText(QUrl(site))), QUrl(site));
    }

    void theRoomsOwnNetworkComesFirst() {
        const QList<platform::Adapter> adapters{
            {QHostAddress("127.0.0.1"), "lo"},        {QHostAddress("172.17.0.1"), "docker0"},
            {QHostAddress("10.8.0.2"), "x", true},    {QHostAddress("169.254.3.3"), "eth0"},
            {QHostAddress("fe80::1%wlan0"), "wlan0"}, {QHostAddress("192.168.1.20"), "wlan0"},
            {QHostAddress("2001:db8::1"), "wlan0"}};
        const QStringList sites = net::listSites(QHostAddress::Any, 5000, adapters);
        QVERIFY(sites.size() == 4 && sites.first() == "http://192.168.1.20:5000/");
        QCOMPARE(net::listSites(QHostAddress::AnyIPv6, 5000, adapters),
                 QStringList("http://[2001:db8::1]:5000/"));
        QVERIFY(net::listSites(QHostAddress::LocalHost, 5000, adapters).isEmpty());
        QCOMPARE(net::sitesToShare(QUrl("http://127.0.0.1:5000/"), sites).first(), QUrl(sites[0]));
        // An address that the teacher has reached it by is known to work.
        const QUrl named("https://school.example/");
        QCOMPARE(net::sitesToShare(named, sites), QList{named});
    }

    void theSettingIsReadAsTypedOrRefusedByName() {
        QCOMPARE(net::addressToListenAt(" [::1] ", {}), QHostAddress("::1"));
        QCOMPARE(net::addressToListenAt("127,0,0,1", {}), QHostAddress("127.0.0.1"));
        for (const char* setting : {"wifi", "127.0.0.1:80", "[::1]:80"})
            QVERIFY2(refusalOf([&] {
                         return net::addressToListenAt(setting, "network.listen");
                     }).contains("network.listen"),
                     setting);
    }
};

const Listed<AddressTest> listed("net.address");

} // namespace fanlight::tests::address_test

#include "address_test.moc"
