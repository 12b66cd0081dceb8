#pragma once

#include <QHostAddress>
#include <QUrl>

namespace fanlight::net {

inline constexpr quint16 usualPort = 47720;

/// From an address as someone typed it, with or without a port. Empty when it is not one.
[[nodiscard]] QUrl urlOf(const QString& typed);

/// From the setting `network.listen`, which is empty for every address. Throws files::InputError.
[[nodiscard]] QHostAddress addressToListenAt(const QString& setting);

/// What to tell others to type, for a host that listens at `address` and `port`.
[[nodiscard]] QStringList addressesToShow(const QHostAddress& address, quint16 port);

} // namespace fanlight::net
