#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/net/address.h"
#include "app/platform/keeping.h"
#include "app/platform/site_files.h"
#include "app/server/server.h"

#include <QFileInfo>
#include <iostream>

namespace fanlight::cli {

void serveCommand(QCommandLineParser& parser) {
    parser.addOptions(
        {{u"listen"_s,
          u"Listen at this address. 0.0.0.0 is all of them, and the default is this computer alone."_s,
          u"ADDRESS"_s, u"127.0.0.1"_s},
         {u"port"_s, u"Listen on this port. 0 takes a free one."_s, u"N"_s,
          QString::number(net::usualPort)},
         {u"data"_s,
          u"Keep rooms and sealed work here. The default is server/, beside the settings."_s,
          u"FOLDER"_s},
         {u"trust"_s, u"Let pages from this other site open rooms too."_s, u"SITE"_s}});
    parseArguments(parser, 1);
    bool isPort = false;
    const quint16 port = parser.value(u"port"_s).trimmed().toUShort(&isPort);
    if (!isPort)
        throw InputError(u"--port: must be a whole number from 0 to 65535"_s);
    // An empty address, as from a variable that is not set, must not open the server to everyone.
    if (parser.value(u"listen"_s).trimmed().isEmpty())
        throw InputError(u"--listen: must be an address, such as 0.0.0.0"_s);
    const net::ServerOptions options{
        .address = net::addressToListenAt(parser.value(u"listen"_s), u"--listen:"_s),
        .port = port,
        .dataFolder = parser.isSet(u"data"_s)
                          ? parser.value(u"data"_s)
                          : QFileInfo(platform::usualSettingsFile()).path() + u"/server"_s,
        .siteFolder = platform::installedSiteFolder(),
        .trustedSite = parser.value(u"trust"_s)};
    const net::Server server = server::start(options);
    const QStringList others =
        net::listSites(options.address, server.site.port(), platform::listAdapters());
    for (const QUrl& site : net::sitesToShare(server.site, others))
        std::cout << site.toString().toStdString() << '\n';
    std::cout.flush();
    if (options.siteFolder.isEmpty())
        printMessage(
            u"there is no browser build beside the program, so only the desktop program can use this server. scripts/web makes one."_s);
    QCoreApplication::exec();
}

} // namespace fanlight::cli
