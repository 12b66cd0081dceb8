#pragma once

#include <QHostAddress>
#include <QUrl>

namespace fanlight::net {

inline constexpr quint16 usualPort = 47720;

/// From an address as someone typed it, with or without a port. Empty when it is not one.
[[nodiscard]] QUrl parseAddress(const QString& typed);

/// From the setting `network.listen`, which is empty for every address. Throws files::InputError.
[[nodiscard]] QHostAddress addressToListenAt(const QString& setting);

/// Whether a name or an address in a URL can mean only this computer.
[[nodiscard]] bool isOwnHost(const QString& host);

/// Whether a page from that origin may join a room: it came from this computer or from the
/// school's `site`. The desktop program sends no origin.
[[nodiscard]] bool isTrustedOrigin(const QString& origin, const QString& site);

/// What to tell others to type, for a host that listens at `address` and `port`.
[[nodiscard]] QStringList addressesToShow(const QHostAddress& address, quint16 port);
/// The same, always with the port.
[[nodiscard]] QStringList addressesWithPort(const QHostAddress& address, quint16 port);

} // namespace fanlight::net
