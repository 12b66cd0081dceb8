#pragma once

#include "app/net/messages.h"
#include <deque>
#include <map>

namespace fanlight::net {

/// Six letters and digits, none of which is easily taken for another.
[[nodiscard]] QString newRoomCode();

/// The limits on a room's connections. Its checks throw Refused.
class Door {
public:
    explicit Door(QString code) : m_code(std::move(code)) {}

    void open(int link, const QString& address, Time now);
    void close(int link) { m_links.erase(link); }
    [[nodiscard]] bool isOpen(int link) const { return m_links.contains(link); }

    void checkMessage(int link, qsizetype bytes, Time now);
    /// Someone who `holdsSeat` is let in even while others' wrong codes keep the door shut.
    void checkCode(int link, const QString& code, bool holdsSeat, Time now);
    [[nodiscard]] std::vector<int> silentLinks(Time now) const;

private:
    struct Link {
        QString address;
        Time deadline = 0;
        Time paidUntil =
            0; ///< Each message costs some time, and a link may run a little into debt.
        bool admitted = false;
    };

    QString m_code;
    std::map<int, Link> m_links;
    std::deque<std::pair<Time, QString>> m_wrongCodes;
};

} // namespace fanlight::net
