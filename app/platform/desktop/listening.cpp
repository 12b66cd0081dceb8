#include "app/platform/listening.h"

#include <QNetworkInterface>

namespace fanlight::platform {

QList<Adapter> listAdapters() {
    QList<Adapter> all;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : each.addressEntries())
            if (each.flags().testFlag(QNetworkInterface::IsRunning))
                all.append({entry.ip(), each.humanReadableName(),
                            each.type() == QNetworkInterface::Virtual ||
                                each.flags().testFlag(QNetworkInterface::IsPointToPoint)});
    return all;
}

QString ownServer() {
    return {};
}

QString adviceOnReaching(const QUrl&) {
    return {};
}

} // namespace fanlight::platform
