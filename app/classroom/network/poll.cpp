#include "app/classroom/network/poll.h"

#include "app/net/address.h"
#include "model/files/json_node.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::classroom {

using namespace net;
using files::JsonNode;
using platform::WebRequest, platform::WebResponse;

namespace {

// A whole class may share one address, so its limit is far above a voter's.
constexpr Time timePerAddressRequest = 2;
constexpr int addressBurst = 2000;
constexpr Time timePerVoterRequest = 200;
constexpr int voterBurst = 20;

WebResponse jsonReply(const QJsonObject& object, int status = 200) {
    return {status, "application/json", QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

WebResponse refusedWith(int status, const QString& reason) {
    return jsonReply({{u"refused"_s, reason}}, status);
}

/// Another site can point a name of its own at this computer, but it cannot own an address.
bool isDialledDirectly(const QString& hostHeader) {
    const QString host = QUrl(u"http://"_s + hostHeader).host();
    return !QHostAddress(host).isNull() || isOwnHost(host);
}

} // namespace

Poll::Poll(const QString& code, QHash<QString, WebResponse> pages)
    : m_lock(code), m_pages(std::move(pages)) {}

WebResponse Poll::answer(const WebRequest& request, Time now) {
    std::erase_if(m_rates, [now](const auto& each) { return each.second.busyUntil < now; });
    if (!m_rates[request.peer].admits(now, timePerAddressRequest, addressBurst))
        return refusedWith(429, u"flood"_s);
    if (!isDialledDirectly(request.host))
        return refusedWith(403, u"wrong-origin"_s);
    if (request.method == u"GET" || request.method == u"HEAD")
        return m_pages.value(request.path.endsWith(u'/') ? request.path + u"index.html"_s
                                                         : request.path,
                             refusedWith(404, u"unknown"_s));
    if (request.method != u"POST")
        return refusedWith(405, u"unknown"_s);
    if (request.origin.compare(u"http://"_s + request.host, Qt::CaseInsensitive) != 0)
        return refusedWith(403, u"wrong-origin"_s);
    try {
        return post(request, now);
    } catch (const files::InputError&) {
        return refusedWith(400, u"malformed"_s);
    } catch (const Refused& refused) {
        return refusedWith(refused.reason == Refusal::WrongCode ? 403 : 429,
                           files::words(refusalNames).at(static_cast<int>(refused.reason)));
    }
}

WebResponse Poll::post(const WebRequest& request, Time now) {
    if (!files::words("/join /state /vote /work").contains(request.path))
        return refusedWith(404, u"unknown"_s);
    const JsonNode body = JsonNode::parse(request.body, {});
    if (request.path == u"/join")
        return join(request.peer, body["code"].text(), now);
    const auto found = m_voters.find(body["token"].text());
    if (found == m_voters.end())
        return refusedWith(403, u"stranger"_s);
    Voter& voter = found->second;
    if (!voter.rate.admits(now, timePerVoterRequest, voterBurst))
        throw Refused{Refusal::Flood};
    voter.heard = now;
    if (request.path == u"/work")
        return jsonReply({{u"link"_s, m_work}});
    // A vote that was meant for the last question must not count for this one.
    if (request.path == u"/vote" && m_isOpen && body["round"].whole(0, INT_MAX) == m_round)
        voter.options.insert(m_round,
                             body["option"].whole(0, static_cast<int>(m_options.size()) - 1));
    return jsonReply(stateFor(voter));
}

WebResponse Poll::join(const QString& address, const QString& code, Time now) {
    m_lock.check(address, code, false, now);
    if (std::ssize(m_voters) >= maxVoters)
        std::erase_if(m_voters, [now, round = m_round](const auto& each) {
            return !each.second.options.contains(round) && now - each.second.heard > longestSilence;
        });
    if (std::ssize(m_voters) >= maxVoters)
        throw Refused{Refusal::Full};
    const QString token = hexOf(randomBytes(16));
    QJsonObject state = stateFor(m_voters[token] = {now});
    state[u"token"] = token;
    return jsonReply(state);
}

QJsonObject Poll::stateFor(const Voter& voter) const {
    return {{u"round"_s, m_round},
            {u"open"_s, m_isOpen},
            {u"question"_s, m_question},
            {u"options"_s, QJsonArray::fromStringList(m_options)},
            {u"chosen"_s, voter.options.value(m_round, -1)},
            {u"site"_s, m_pages.contains(u"/fanlight/index.html"_s)},
            {u"work"_s, !m_work.isEmpty()}};
}

int Poll::ask(const QString& question, const QStringList& options) {
    returnTo(++m_roundsAsked, question, options);
    reopen();
    return m_round;
}

void Poll::returnTo(int round, const QString& question, const QStringList& options) {
    m_round = round;
    m_isOpen = false;
    m_question = question;
    m_options = options;
}

Poll::Tally Poll::tally(Time now) const {
    Tally tally{QList<int>(m_options.size())};
    for (const auto& [token, voter] : m_voters) {
        if (voter.options.contains(m_round))
            ++tally.votes[voter.options[m_round]];
        tally.present += now - voter.heard <= longestSilence ? 1 : 0;
    }
    return tally;
}

QHash<QString, WebResponse> pagesIn(const QString& folder, const QString& prefix) {
    const QHash<QString, QByteArray> types{{u"html"_s, "text/html; charset=utf-8"},
                                           {u"js"_s, "text/javascript"},
                                           {u"css"_s, "text/css"},
                                           {u"json"_s, "application/json"},
                                           {u"svg"_s, "image/svg+xml"},
                                           {u"png"_s, "image/png"},
                                           {u"jpg"_s, "image/jpeg"}};
    QHash<QString, WebResponse> pages;
    for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         !folder.isEmpty() && files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        pages.insert(prefix + QDir(folder).relativeFilePath(file.filePath()),
                     {.type = types.value(file.suffix(), "application/octet-stream"),
                      .file = file.filePath()});
    }
    return pages;
}

} // namespace fanlight::classroom
