#pragma once

#include "app/platform/settings.h"

#include <QHostAddress>
#include <QUrl>

#include <functional>
#include <memory>

namespace fanlight::net {

struct ServerOptions {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 0;
    bool takesAnyPort = false; ///< If that one is in use.
    QString dataFolder;
    QString siteFolder;
    QString trustedSite; ///< Pages from there may open rooms, as the server's own may.
};

/// A server to dial.
struct Server {
    QUrl site;
    /// It is null unless this program is the server, which then stops when the last copy goes.
    std::shared_ptr<void> running;
};

/// Which server this program uses for duels and classes.
class Servers {
public:
    using Starter = std::function<Server(const ServerOptions&)>;

    Servers(platform::Settings& settings, Starter start)
        : m_settings(settings), m_start(std::move(start)) {}

    /// The one that was typed, or else the one that the page came from. It may be empty.
    [[nodiscard]] QUrl chosen() const;
    /// That one or, on a desktop, this program's own. Throws files::InputError if there is none.
    [[nodiscard]] Server reach();
    /// A random key that this device keeps, by which a server knows it again.
    [[nodiscard]] QByteArray deviceSecret();

private:
    platform::Settings& m_settings;
    Starter m_start;
    QUrl m_ownSite;
    std::weak_ptr<void> m_own;
};

/// The link that opens a room on one of the program's pages.
[[nodiscard]] QString linkToRoom(const QUrl& site, const QString& page, const QString& code);

} // namespace fanlight::net
