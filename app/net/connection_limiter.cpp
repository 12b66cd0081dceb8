#include "app/net/connection_limiter.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace fanlight::net {

using namespace Qt::StringLiterals;

namespace {

constexpr Time timeToJoin = 5000;
constexpr Time timePerMessage = 100;
constexpr int maxBurst = 50;
constexpr int maxLinks = 64;
constexpr int maxLinksPerAddress = 16;
constexpr Time wrongCodeMemory = 60'000;
constexpr int maxWrongCodes = 60;
constexpr int maxWrongCodesPerAddress = 5;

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
    const QString alphabet = u"ACDEFHJKMNPRTWXY3479"_s;
    QString code;
    while (code.size() < 6)
        code += alphabet[QRandomGenerator::system()->bounded(alphabet.size())];
    return code;
}

void CodeLock::check(const QString& address, const QString& code, bool holdsSeat, Time now) {
    std::erase_if(m_wrongCodes,
                  [&](const auto& tried) { return now - tried.first > wrongCodeMemory; });
    const auto own = std::ranges::count(m_wrongCodes, address, &std::pair<Time, QString>::second);
    const bool lockedOut =
        own >= maxWrongCodesPerAddress || std::ssize(m_wrongCodes) >= maxWrongCodes;
    const bool right = code.simplified().remove(u' ').remove(u'-').toUpper() == m_code;
    if (lockedOut && !(holdsSeat && right))
        throw Refused{Refusal::TooManyTries};
    if (!right) {
        m_wrongCodes.emplace_back(now, address);
        throw Refused{Refusal::WrongCode};
    }
}

bool RateLimit::admits(Time now, Time cost, int burst) {
    const Time busy = std::max(busyUntil, now) + cost;
    if (busy - now > burst * cost)
        return false;
    busyUntil = busy;
    return true;
}

void ConnectionLimiter::open(int link, const QString& address, Time now) {
    const auto fromSameAddress = std::ranges::count_if(
        m_links, [&](const auto& each) { return each.second.address == address; });
    if (std::ssize(m_links) >= maxLinks || fromSameAddress >= maxLinksPerAddress)
        throw Refused{Refusal::Flood};
    m_links[link] = {address, now + timeToJoin, {now}};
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

void ConnectionLimiter::checkCode(int link, const QString& code, bool holdsSeat, Time now) {
    Link& state = m_links.at(link);
    m_lock.check(state.address, code, holdsSeat, now);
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
