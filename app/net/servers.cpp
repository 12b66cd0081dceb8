#include "app/net/servers.h"

#include "app/net/address.h"
#include "app/net/connection_limiter.h"
#include "app/net/sealing.h"
#include "app/platform/site_files.h"

namespace fanlight::net {

const platform::DeclaredSettings
    networkSettings("network",
                    "address class code joined listen name secret server teaching watching");

QUrl Servers::chosen() const {
    const QString typed = m_settings.text("network/server").trimmed();
    return parseAddress(typed.isEmpty() ? platform::ownServer() : typed);
}

Server Servers::reach() {
    if (!chosen().isEmpty())
        return {chosen()};
    if (!m_settings.text("network/server").trimmed().isEmpty())
        throw files::InputError(files::tr(
            "The server’s address under Share is not an address. Put it right, or empty it."));
    if (std::shared_ptr<void> running = m_own.lock())
        return {m_ownSite, running};
    Server own =
        m_start({addressToListenAt(m_settings.text("network/listen"),
                                   files::tr("The setting network.listen")),
                 usualPort, true, m_settings.folder() + u"/server"_s,
                 platform::installedSiteFolder(), m_settings.text("share/site").trimmed()});
    m_ownSite = own.site;
    m_own = own.running;
    return own;
}

QByteArray Servers::deviceSecret() {
    if (m_settings.text("network/secret").isEmpty()) {
        m_settings.store("network/secret", hexOf(randomBytes(keyLength)));
        m_settings.flush();
    }
    return m_settings.text("network/secret").toLatin1();
}

QString linkToRoom(const QUrl& site, const QString& page, const QString& code) {
    return site.toString(QUrl::FullyEncoded) + u"#page=%1&room=%2&v=1"_s.arg(page, code);
}

} // namespace fanlight::net
