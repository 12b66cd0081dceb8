#pragma once

#include "app/net/refusal.h"

#include <map>
#include <vector>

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

/// Eight letters and digits, none of which is easily taken for another. There are too many to
/// guess, so a wrong one need lock nobody out.
[[nodiscard]] QString newRoomCode();
/// In capitals, without its spaces and dashes.
[[nodiscard]] QString tidyCode(const QString& typed);
[[nodiscard]] bool isRoomCode(const QString& code);
/// In two halves, for reading aloud.
[[nodiscard]] inline QString codeText(const QString& code) {
    return (code.left(4) + u' ' + code.mid(4)).trimmed();
}

/// A leaky bucket: each message moves `busyUntil` later.
struct RateLimit {
    Time busyUntil = 0;

    /// Counts a message that takes up `cost`, and says whether it is within a burst of that many.
    [[nodiscard]] bool admits(Time now, Time cost, int burst);
};

/// Rate limits and timeouts for a room's connections, which `link` numbers
/// identify. Its checks throw Refused.
class ConnectionLimiter {
public:
    void open(int link, Time now);
    void close(int link) { m_links.erase(link); }
    [[nodiscard]] bool isOpen(int link) const { return m_links.contains(link); }

    void checkMessage(int link, qsizetype bytes, Time now);
    void admit(int link, Time now);
    [[nodiscard]] std::vector<int> silentLinks(Time now) const;

private:
    struct Link {
        Time deadline = 0;
        RateLimit rate;
        bool admitted = false;
    };

    std::map<int, Link> m_links;
};

} // namespace fanlight::net
