#pragma once

#include "app/platform/listening.h"

namespace fanlight::net {

inline constexpr quint16 usualPort = 47720;

/// A server's site, from its address as someone typed it or from a link to it. A bare domain is
/// https, and anything else that is bare is http on the usual port. Empty when it is not one.
[[nodiscard]] QUrl parseAddress(const QString& typed);
/// As short as can be typed into a browser, and into `parseAddress`.
[[nodiscard]] QString addressText(const QUrl& site);
/// Where a site's "duel" or "class" is dialled.
[[nodiscard]] QUrl socketUrl(const QUrl& site, const QString& service);

/// Empty text stands for every address. `source` names the setting or the option that gave it.
/// Throws files::InputError.
[[nodiscard]] QHostAddress addressToListenAt(const QString& text, const QString& source);

/// Whether a name or an address in a URL can mean only this computer.
[[nodiscard]] bool isOwnHost(const QString& host);
/// Whether nobody on another computer could use it.
[[nodiscard]] bool isLoopback(const QUrl& site);

/// The sites at which others can reach a server that listens there, with the likeliest first.
[[nodiscard]] QStringList listSites(const QHostAddress& listening, quint16 port,
                                    const QList<platform::Adapter>& adapters);
/// The site that was dialled, unless that is this computer's own name for a server with `others`.
[[nodiscard]] QList<QUrl> sitesToShare(const QUrl& dialled, const QStringList& others);

} // namespace fanlight::net
