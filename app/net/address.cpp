#include "app/net/address.h"

#include <QNetworkInterface>

namespace fanlight::net {

using namespace Qt::StringLiterals;

QUrl urlOf(const QString& typed) {
    // A number pad in many locales has only a comma.
    const QString text = typed.simplified().remove(u' ').replace(u',', u'.');
    QUrl url(text.contains(u"://") ? text : u"ws://"_s + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.scheme() != u"ws")
        return {};
    url.setPort(url.port(usualPort));
    return url;
}

QStringList addressesToShow(const QHostAddress& address, quint16 port) {
    QStringList shown;
    if (address != QHostAddress(QHostAddress::Any))
        shown.append(address.toString());
    else
        for (const QHostAddress& own : QNetworkInterface::allAddresses())
            if (own.protocol() == QAbstractSocket::IPv4Protocol && !own.isLoopback())
                shown.append(own.toString());
    if (shown.isEmpty())
        shown.append(QHostAddress(QHostAddress::LocalHost).toString());
    if (port != usualPort)
        for (QString& each : shown)
            each += u":%1"_s.arg(port);
    return shown;
}

} // namespace fanlight::net
