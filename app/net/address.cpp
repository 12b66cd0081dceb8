#include "app/net/address.h"

#include "model/files/input_error.h"

#include <QRegularExpression>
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

/// A lower rank is likelier to be on the room's own network.
auto rankAdapter(const platform::Adapter& adapter) {
    static const QRegularExpression inner(
        u"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|tun|tap|wg|zt|tailscale|utun|bridge)"
        u"|virtual|vmware|vethernet|vpn"_s,
        QRegularExpression::CaseInsensitiveOption);
    return std::pair(adapter.isVirtual || adapter.name.contains(inner),
                     adapter.address.isLinkLocal());
}

bool isDomain(const QString& host) {
    return host.contains(u'.') && !host.endsWith(u".local") && QHostAddress(host).isNull();
}

} // namespace

QUrl parseAddress(const QString& typed) {
    QString text = withoutSpacesOrCommas(typed.section(u'#', 0, 0));
    if (isIPv6(QHostAddress(text)))
        text = u'[' + text + u']';
    const bool isBare = !text.contains(u"://");
    QUrl url(isBare ? u"http://"_s + text : text, QUrl::StrictMode);
    if (url.scheme().startsWith(u"ws"))
        url.setScheme(u"http"_s + url.scheme().mid(2));
    if (!url.isValid() || url.host().isEmpty() ||
        (url.scheme() != u"http" && url.scheme() != u"https"))
        return {};
    if (isBare && url.port() < 0 && isDomain(url.host()))
        url.setScheme(u"https"_s);
    else if (isBare)
        url.setPort(url.port(usualPort));
    const QString folder = url.path().remove(u"index.html"_s);
    url.setPath(folder.endsWith(u'/') ? folder : folder + u'/');
    return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveUserInfo);
}

QString addressText(const QUrl& site) {
    const QString whole = site.toString().chopped(site.isEmpty() ? 0 : 1);
    const QString bare = whole.section(u"://"_s, 1);
    return parseAddress(bare) == site ? bare : whole;
}

QUrl socketUrl(const QUrl& site, const QString& service) {
    QUrl url = site.resolved(QUrl(service));
    url.setScheme(site.scheme() == u"https" ? u"wss"_s : u"ws"_s);
    return url;
}

QHostAddress addressToListenAt(const QString& text, const QString& source) {
    const QString tidy = withoutSpacesOrCommas(text);
    if (tidy.isEmpty())
        return QHostAddress::Any;
    QHostAddress address(tidy.compare(u"localhost", Qt::CaseInsensitive) == 0 ? u"127.0.0.1"_s
                         : tidy.startsWith(u'[') && tidy.endsWith(u']') ? tidy.mid(1).chopped(1)
                                                                        : tidy);
    if (address.isNull())
        throw files::InputError(
            files::tr("%1 must be an address with no port, such as 192.168.1.20, not \"%2\".")
                .arg(source, text));
    return address;
}

bool isOwnHost(const QString& host) {
    if (const QHostAddress address(host); !address.isNull())
        return address.isLoopback() ||
               std::ranges::any_of(platform::listAdapters(), [&](platform::Adapter own) {
                   own.address.setScopeId({});
                   return own.address == address;
               });
    const QString name = QSysInfo::machineHostName();
    return QStringList{u"localhost"_s, name, name + u".local"_s}.contains(host,
                                                                          Qt::CaseInsensitive);
}

bool isLoopback(const QUrl& site) {
    return site.host() == u"localhost" || QHostAddress(site.host()).isLoopback();
}

QStringList listSites(const QHostAddress& listening, quint16 port,
                      const QList<platform::Adapter>& adapters) {
    // 0.0.0.0 and :: stand for all of a computer's addresses, and nobody else can dial them.
    const QList<QHostAddress> wildcards{QHostAddress::Any, QHostAddress::AnyIPv4,
                                        QHostAddress::AnyIPv6};
    QList<platform::Adapter> own =
        wildcards.contains(listening) ? adapters : QList<platform::Adapter>{{listening}};
    const bool onlyIPv6 = isIPv6(listening);
    own.removeIf([&](const platform::Adapter& it) {
        return isIPv6(it.address) != onlyIPv6 || it.address.isLoopback() ||
               (onlyIPv6 && it.address.isLinkLocal());
    });
    std::ranges::stable_sort(own, {}, rankAdapter);
    QStringList sites;
    for (platform::Adapter& each : own) {
        // A scope names one of this computer's adapters, which means nothing on another.
        each.address.setScopeId({});
        sites.append((onlyIPv6 ? u"http://[%1]:%2/"_s : u"http://%1:%2/"_s)
                         .arg(each.address.toString(), QString::number(port)));
    }
    return sites;
}

QList<QUrl> sitesToShare(const QUrl& dialled, const QStringList& others) {
    QList<QUrl> sites;
    for (const QString& other : others.mid(0, isLoopback(dialled) ? 8 : 0))
        if (const QUrl site = parseAddress(other); !site.isEmpty())
            sites.append(site);
    return sites.isEmpty() ? QList{dialled} : sites;
}

} // namespace fanlight::net
