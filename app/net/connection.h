#pragma once

#include "app/net/connection_limiter.h"

#include <QJsonObject>
#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace fanlight::net {

inline constexpr int serverProtocol = 1;
inline constexpr int longestMessage = 2 * 1024 * 1024;

[[nodiscard]] QByteArray makeMessage(const QString& type, QJsonObject fields = {});

/// A WebSocket to one of a server's services. Its functions are never called from within `dial`.
class Socket : public QObject {
public:
    struct Listener {
        /// The server has greeted us, and has named the sites that others can reach it at.
        std::function<void(const QStringList& sites)> opened;
        std::function<void(const QByteArray&)> received;
        std::function<void()> dropped;
    };

    Socket(Listener listener, QObject* parent) : QObject(parent), m_listener(std::move(listener)) {}

    /// It hangs up first.
    void dial(const QUrl& url);
    void hangUp();
    void send(const QByteArray& message);

private:
    Listener m_listener;
    QWebSocket* m_socket = nullptr;
};

/// A line to a server's classes, which dials again whenever it drops or falls silent.
class Connection : public QObject {
public:
    enum class State : std::uint8_t { Dialling, Up, Redialling, Stopped };

    explicit Connection(const QUrl& site);

    [[nodiscard]] const QUrl& site() const { return m_site; }
    [[nodiscard]] State state() const { return m_state; }
    /// Why it has stopped, or is dialling again.
    [[nodiscard]] Refusal reason() const { return m_reason; }
    [[nodiscard]] QList<QUrl> sitesToShare() const;
    /// Nothing is heard after this.
    void stop(Refusal reason = Refusal::Closed);

    std::function<void()> stateChanged = [] {};

protected:
    /// It is dropped unless the line is up.
    void send(const QString& type, const QJsonObject& fields);
    /// Says again whatever the server must know on a new line.
    virtual void greet() = 0;
    /// It may throw files::InputError.
    virtual void take(const QString& type, const files::JsonNode& message) = 0;

private:
    void receive(const QByteArray& bytes);
    void redial(Refusal reason);

    QUrl m_site;
    QStringList m_sites;
    State m_state = State::Dialling;
    Refusal m_reason = Refusal::Unreachable;
    int m_failures = 0;
    Socket m_socket;
    QTimer m_dialling;
    QTimer m_silence;
};

} // namespace fanlight::net
