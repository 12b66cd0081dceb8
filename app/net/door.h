#pragma once

#include "app/net/messages.h"
#include <deque>
#include <map>

namespace fanlight::net {

/// Six letters and digits, none of which is easily taken for another.
[[nodiscard]] QString newRoomCode();

/// Rate limits, timeouts and the code check for a room's connections, which `link` numbers
/// identify. Its checks throw Refused.
class Door {
public:
    explicit Door(QString code) : m_code(std::move(code)) {}

    void open(int link, const QString& address, Time now);
    void close(int link) { m_links.erase(link); }
    [[nodiscard]] bool isOpen(int link) const { return m_links.contains(link); }

    void checkMessage(int link, qsizetype bytes, Time now);
    /// Someone who `holdsSeat` is admitted even while wrong codes have locked others out.
    void checkCode(int link, const QString& code, bool holdsSeat, Time now);
    [[nodiscard]] std::vector<int> silentLinks(Time now) const;

private:
    struct Link {
        QString address;
        Time deadline = 0;
        Time busyUntil = 0; ///< A leaky bucket: each message moves this later.
        bool admitted = false;
    };

    QString m_code;
    std::map<int, Link> m_links;
    std::deque<std::pair<Time, QString>> m_wrongCodes;
};

} // namespace fanlight::net
