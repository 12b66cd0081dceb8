#include "app/net/connection_limiter.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace fanlight::net {

namespace {

constexpr Time timeToJoin = 5000;
constexpr Time timePerMessage = 100;
constexpr int maxBurst = 50;
constexpr int maxLinks = 64;
constexpr int codeLength = 8;
constexpr QStringView codeAlphabet = u"ACDEFHJKMNPRTWXY3479";

} // namespace

Time steadyNow() {
    return QDeadlineTimer::current().deadline();
}

QByteArray randomBytes(int count) {
    QByteArray bytes(count, 0);
    std::ranges::generate(bytes,
                          [] { return static_cast<char>(QRandomGenerator::system()->generate()); });
    return bytes;
}

QString newRoomCode() {
    QString code;
    while (code.size() < codeLength)
        code += codeAlphabet[QRandomGenerator::system()->bounded(codeAlphabet.size())];
    return code;
}

QString tidyCode(const QString& typed) {
    return typed.left(100).simplified().remove(u' ').remove(u'-').toUpper();
}

bool isRoomCode(const QString& code) {
    return code.size() == codeLength &&
           std::ranges::all_of(code, [](QChar letter) { return codeAlphabet.contains(letter); });
}

bool RateLimit::admits(Time now, Time cost, int burst) {
    const Time busy = std::max(busyUntil, now) + cost;
    if (busy - now > burst * cost)
        return false;
    busyUntil = busy;
    return true;
}

void ConnectionLimiter::open(int link, Time now) {
    if (std::ssize(m_links) >= maxLinks)
        throw Refused{Refusal::Full};
    m_links[link] = {now + timeToJoin, {now}};
}

void ConnectionLimiter::checkMessage(int link, qsizetype bytes, Time now) {
    Link& state = m_links.at(link);
    if (bytes > mostBytesFromGuest)
        throw Refused{Refusal::Oversized};
    if (!state.rate.admits(now, timePerMessage, maxBurst))
        throw Refused{Refusal::Flood};
    if (state.admitted)
        state.deadline = now + longestSilence;
}

void ConnectionLimiter::admit(int link, Time now) {
    Link& state = m_links.at(link);
    state.admitted = true;
    state.deadline = now + longestSilence;
}

std::vector<int> ConnectionLimiter::silentLinks(Time now) const {
    std::vector<int> silent;
    for (const auto& [link, state] : m_links)
        if (now > state.deadline)
            silent.push_back(link);
    return silent;
}

} // namespace fanlight::net
