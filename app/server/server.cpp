#include "app/server/server.h"

#include "app/server/class_boxes.h"
#include "app/server/duel_rooms.h"
#include "app/server/listener.h"

#include <QDir>

namespace fanlight::server {

net::Server start(const net::ServerOptions& options) {
    const QDir data(options.dataFolder);
    if (!data.exists() && data.mkpath(u"."_s))
        QFile::setPermissions(data.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    std::map<QString, std::unique_ptr<Service>> services;
    try {
        services[u"/duel"_s] = std::make_unique<DuelRooms>(data.filePath(u"duels.sqlite"_s));
        services[u"/class"_s] = std::make_unique<ClassBoxes>(data.filePath(u"classes.sqlite"_s));
    } catch (const DatabaseError& error) {
        throw files::InputError(
            tr("The server cannot keep its data. %1").arg(QString::fromUtf8(error.what())));
    }
    const auto listener = std::make_shared<Listener>(options, std::move(services));
    const QHostAddress& address = options.address;
    const bool isEverywhere = address == QHostAddress(QHostAddress::Any) ||
                              address == QHostAddress(QHostAddress::AnyIPv4);
    QUrl site(u"http://127.0.0.1/"_s);
    if (!isEverywhere)
        site.setHost(address == QHostAddress(QHostAddress::AnyIPv6) ? u"::1"_s
                                                                    : address.toString());
    site.setPort(listener->port());
    return {site, listener};
}

} // namespace fanlight::server
