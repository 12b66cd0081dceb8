#pragma once

#include "app/net/refusal.h"

#include <deque>
#include <map>

namespace fanlight::net {

/// Milliseconds on any steady clock. The state machines are told the time, and never read it.
using Time = std::int64_t;
[[nodiscard]] Time steadyNow();

inline constexpr int mostBytesFromGuest = 2048;
inline constexpr Time longestSilence = 10'000;

[[nodiscard]] QByteArray randomBytes(int count);
[[nodiscard]] inline QString hexOf(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toHex());
}

/// Six letters and digits, none of which is easily taken for another.
[[nodiscard]] QString newRoomCode();

/// A room's code, and a minute's memory of who got it wrong.
class CodeLock {
public:
    explicit CodeLock(QString code) : m_code(std::move(code)) {}

    /// Someone who `holdsSeat` is admitted even while wrong codes have locked others out. Throws
    /// Refused.
    void check(const QString& address, const QString& code, bool holdsSeat, Time now);

private:
    QString m_code;
    std::deque<std::pair<Time, QString>> m_wrongCodes;
};

/// A leaky bucket: each message moves `busyUntil` later.
struct RateLimit {
    Time busyUntil = 0;

    /// Counts a message that takes up `cost`, and says whether it is within a burst of that many.
    [[nodiscard]] bool admits(Time now, Time cost, int burst);
};

/// Rate limits, timeouts and the code check for a room's connections, which `link` numbers
/// identify. Its checks throw Refused.
class ConnectionLimiter {
public:
    explicit ConnectionLimiter(QString code) : m_lock(std::move(code)) {}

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
        RateLimit rate;
        bool admitted = false;
    };

    CodeLock m_lock;
    std::map<int, Link> m_links;
};

} // namespace fanlight::net
