#pragma once

#include "app/net/connection.h"

namespace fanlight::server {

FANLIGHT_DECLARE_TR(fanlight::server);

using net::Refusal, net::Refused, net::Time;

struct Client {
    QString address;
    bool mayOpenRooms = true;
};

struct Outgoing {
    int link = 0;
    QByteArray bytes;
    bool closes = false;
};

/// What answers one kind of WebSocket, with no sockets and no clock of its own.
class Service {
public:
    Service() = default;
    virtual ~Service() = default;
    Q_DISABLE_COPY_MOVE(Service)

    virtual void opened(int link, const Client& client, Time now) = 0;
    virtual void received(int link, const QByteArray& bytes, Time now) = 0;
    virtual void closed(int link) = 0;
    /// Ends a batch of those, and gives what is to be sent. Whatever that acknowledges is on the
    /// disk by now. `date` is in seconds since 1970.
    [[nodiscard]] virtual std::vector<Outgoing> finishBatch(Time now, qint64 date) = 0;
};

/// Stops one address from opening rooms without end. A whole school may share it.
class OpeningLimit {
public:
    /// Throws Refused.
    void check(const Client& client, Time now) {
        constexpr Time cost = 2000;
        constexpr int burst = 400;
        std::erase_if(m_rates, [now](const auto& it) { return it.second.busyUntil < now; });
        if (!client.mayOpenRooms)
            throw Refused{Refusal::WrongOrigin};
        if (!m_rates[client.address].admits(now, cost, burst))
            throw Refused{Refusal::Busy};
    }

private:
    std::map<QString, net::RateLimit> m_rates;
};

} // namespace fanlight::server
