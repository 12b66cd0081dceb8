#include "app/platform/web_server.h"

#include "app/platform/texts.h"
#include "model/files/input_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QNetworkProxy>
#include <QTcpServer>

#include <fcntl.h>
#include <microhttpd.h>
#include <qrcodegen.hpp>
#include <unistd.h>

namespace fanlight::platform {

namespace {

struct Daemon {
    WebLimits limits;
    std::function<WebResponse(const WebRequest&)> answer;
    // It is last, so that it stops before the rest goes.
    std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> handle{nullptr, MHD_stop_daemon};
};

QString headerOf(MHD_Connection* connection, const char* name) {
    return QString::fromLatin1(MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name));
}

MHD_Result reply(MHD_Connection* connection, WebResponse response) {
    MHD_Response* sent = nullptr;
    if (response.file.isEmpty())
        sent = MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                               MHD_RESPMEM_MUST_COPY);
    else if (const int file =
                 open(QFile::encodeName(response.file).constData(), O_RDONLY | O_CLOEXEC);
             file >= 0)
        sent = MHD_create_response_from_fd64(QFileInfo(response.file).size(), file);
    if (sent == nullptr)
        return MHD_NO;
    MHD_add_response_header(sent, "Content-Type", response.type.constData());
    MHD_add_response_header(sent, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(sent, "Cache-Control",
                            response.file.isEmpty() ? "no-store" : "max-age=600");
    const MHD_Result result = MHD_queue_response(connection, response.status, sent);
    MHD_destroy_response(sent);
    return result;
}

/// It is called with the headers, then with each piece of the body, and then once more.
MHD_Result handle(void* owner, MHD_Connection* connection, const char* path, const char* method,
                  const char*, const char* piece, size_t* pieceSize, void** state) {
    const Daemon& daemon = *static_cast<Daemon*>(owner);
    auto* body = static_cast<QByteArray*>(*state);
    if (body == nullptr) {
        *state = new QByteArray;
        if (headerOf(connection, "Content-Length").toLongLong() > daemon.limits.bodyBytes)
            return reply(connection, {MHD_HTTP_CONTENT_TOO_LARGE});
        return MHD_YES;
    }
    if (*pieceSize > 0) {
        body->append(piece, static_cast<qsizetype>(std::exchange(*pieceSize, 0)));
        return body->size() > daemon.limits.bodyBytes ? MHD_NO : MHD_YES;
    }
    const QHostAddress peer(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    return reply(connection, daemon.answer({QString::fromLatin1(method), QString::fromUtf8(path),
                                            peer.toString(), headerOf(connection, "Host"),
                                            headerOf(connection, "Origin"), *body}));
}

void forget(void*, MHD_Connection*, void** state, MHD_RequestTerminationCode) {
    delete static_cast<QByteArray*>(std::exchange(*state, nullptr));
}

} // namespace

WebServer serveWeb(const QHostAddress& address, quint16 port, const WebLimits& limits,
                   const std::function<WebResponse(const WebRequest&)>& answer) {
    // Qt opens the socket, since it knows how to listen on both kinds of address at once.
    QTcpServer listener;
    listener.setProxy(QNetworkProxy::NoProxy);
    listener.setListenBacklogSize(limits.connections);
    if (!listener.listen(address, port) && !listener.listen(address))
        throw files::InputError(
            tr("This computer cannot serve the room: %1").arg(listener.errorString()));
    auto daemon = std::make_shared<Daemon>(Daemon{limits, answer});
    daemon->handle.reset(MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr, handle, daemon.get(),
        MHD_OPTION_LISTEN_SOCKET,
        fcntl(static_cast<int>(listener.socketDescriptor()), F_DUPFD_CLOEXEC, 0),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, static_cast<size_t>(limits.headerBytes),
        MHD_OPTION_CONNECTION_LIMIT, limits.connections, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
        limits.connectionsPerAddress, MHD_OPTION_CONNECTION_TIMEOUT, limits.idleSeconds,
        MHD_OPTION_NOTIFY_COMPLETED, forget, nullptr, MHD_OPTION_END));
    if (!daemon->handle)
        throw files::InputError(
            tr("This computer cannot serve the room: %1").arg(qt_error_string()));
    return {daemon, listener.serverPort()};
}

QString installedSiteFolder() {
    const QDir program(QCoreApplication::applicationDirPath());
    for (const QString& folder : {u"web"_s, u"../share/fanlight/web"_s})
        if (program.exists(folder + u"/index.html"_s))
            return QDir::cleanPath(program.filePath(folder));
    return {};
}

QImage qrCodeOf(const QString& text) {
    constexpr int margin = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    QImage image(code.getSize() + 2 * margin, code.getSize() + 2 * margin, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y,
                                code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
    return image;
}

} // namespace fanlight::platform
