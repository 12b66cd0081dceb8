#include "app/net/address.h"

#include "app/platform/listening.h"
#include "model/files/input_error.h"
#include <QSysInfo>

namespace fanlight::net {

namespace {

/// A number pad in many locales has only a comma.
QString withoutSpacesOrCommas(const QString& typed) {
    return typed.simplified().remove(u' ').replace(u',', u'.');
}

bool isIPv6(const QHostAddress& address) {
    return address.protocol() == QAbstractSocket::IPv6Protocol;
}

/// 0.0.0.0 and :: stand for all of a computer's addresses, and nobody else can dial them.
QList<QHostAddress> reachableAt(const QHostAddress& listening) {
    const bool onlyIPv6 = isIPv6(listening);
    const QList<QHostAddress> wildcards{QHostAddress::Any, QHostAddress::AnyIPv4,
                                        QHostAddress::AnyIPv6};
    if (!wildcards.contains(listening))
        return {listening};
    QList<QHostAddress> own = platform::ownAddresses();
    own.removeIf([&](const QHostAddress& each) {
        return isIPv6(each) != onlyIPv6 || each.isLoopback() || (onlyIPv6 && each.isLinkLocal());
    });
    if (own.isEmpty())
        own.append(onlyIPv6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost);
    return own;
}

} // namespace

QUrl parseAddress(const QString& typed) {
    QString text = withoutSpacesOrCommas(typed);
    if (isIPv6(QHostAddress(text)))
        text = u'[' + text + u']';
    QUrl url(text.contains(u"://") ? text : u"ws://"_s + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.scheme() != u"ws")
        return {};
    url.setPort(url.port(usualPort));
    return url;
}

QHostAddress addressToListenAt(const QString& setting) {
    const QString text = withoutSpacesOrCommas(setting);
    if (text.isEmpty())
        return QHostAddress::Any;
    QHostAddress address(text.startsWith(u'[') && text.endsWith(u']') ? text.mid(1).chopped(1)
                                                                      : text);
    if (address.isNull())
        throw files::InputError(
            files::tr("This computer cannot host: the setting network.listen must be an address "
                      "with no port, such as 192.168.1.20, not \"%1\".")
                .arg(setting));
    return address;
}

bool isOwnHost(const QString& host) {
    if (const QHostAddress address(host); !address.isNull())
        return address.isLoopback() ||
               std::ranges::any_of(platform::ownAddresses(), [&](QHostAddress own) {
                   own.setScopeId({});
                   return own == address;
               });
    const QString name = QSysInfo::machineHostName();
    return QStringList{u"localhost"_s, name, name + u".local"_s}.contains(host,
                                                                          Qt::CaseInsensitive);
}

bool isTrustedOrigin(const QString& origin, const QString& site) {
    const QString host = QUrl(origin).host();
    return origin.isEmpty() ||
           (!host.isEmpty() && (isOwnHost(host) || host == QUrl::fromUserInput(site).host()));
}

QStringList addressesWithPort(const QHostAddress& address, quint16 port) {
    QStringList shown;
    for (QHostAddress own : reachableAt(address)) {
        // A scope names one of this computer's interfaces, which means nothing on another.
        own.setScopeId({});
        shown.append((isIPv6(own) ? u"[%1]:%2"_s : u"%1:%2"_s).arg(own.toString()).arg(port));
    }
    return shown;
}

QStringList addressesToShow(const QHostAddress& address, quint16 port) {
    QStringList shown = addressesWithPort(address, port);
    if (port == usualPort)
        for (QString& each : shown)
            each = each.section(u':', 0, -2);
    return shown;
}

} // namespace fanlight::net
