#pragma once

#include <QHostAddress>
#include <QUrl>

namespace fanlight::platform {

/// One address of one of this computer's network adapters that is switched on.
struct Adapter {
    QHostAddress address;
    QString name;
    bool isVirtual = false; ///< By the system's own account, which misses bridges.
};
[[nodiscard]] QList<Adapter> listAdapters();

/// The address of the Fanlight server that this page came from. It is empty on the desktop, and on
/// a site of plain files.
[[nodiscard]] QString ownServer();

/// What a browser may have had against a host that did not answer. It is empty on the desktop.
[[nodiscard]] QString adviceOnReaching(const QUrl& host);

} // namespace fanlight::platform
