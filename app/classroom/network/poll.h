#pragma once

#include "app/net/connection_limiter.h"
#include "app/platform/web_server.h"

#include <QHash>
#include <QMap>

// The class vote in docs/code/protocol.md.
namespace fanlight::classroom {

inline constexpr quint16 usualWebPort = 47721;
inline constexpr int maxVoters = 500;

/// Answers the room's requests, with no sockets and no clock of its own.
class Poll {
public:
    /// `pages` are all that it will serve, by their paths.
    Poll(const QString& code, QHash<QString, platform::WebResponse> pages);

    [[nodiscard]] platform::WebResponse answer(const platform::WebRequest& request, net::Time now);

    /// Starts a round with no votes, and returns it. With no options, nothing is being asked.
    int ask(const QString& question, const QStringList& options);
    /// Goes back to an earlier round, closed and with its votes. It must have the same options.
    void returnTo(int round, const QString& question, const QStringList& options);
    void reopen() { m_isOpen = !m_options.isEmpty(); }
    /// The votes stay, and no more are taken.
    void close() { m_isOpen = false; }
    /// The link to the pupils' copy of a lesson, from its "#" on. Empty takes it away.
    void offerWork(const QString& fragment) { m_work = fragment; }

    struct Tally {
        QList<int> votes; ///< By option.
        int present = 0;  ///< Those who have been heard from in the last ten seconds.
        friend bool operator==(const Tally&, const Tally&) = default;
    };
    [[nodiscard]] Tally tally(net::Time now) const;

private:
    struct Voter {
        net::Time heard = 0;
        net::RateLimit rate;
        QMap<int, int> options; ///< By round.
    };

    [[nodiscard]] platform::WebResponse post(const platform::WebRequest& request, net::Time now);
    [[nodiscard]] platform::WebResponse join(const QString& address, const QString& code,
                                             net::Time now);
    [[nodiscard]] QJsonObject stateFor(const Voter& voter) const;

    net::CodeLock m_lock;
    QHash<QString, platform::WebResponse> m_pages;
    std::map<QString, net::RateLimit> m_rates; ///< By address, for as long as it is busy.
    std::map<QString, Voter> m_voters;         ///< By a random token, which is all that names them.
    int m_round = 0;
    int m_roundsAsked = 0;
    bool m_isOpen = false;
    QString m_question;
    QStringList m_options;
    QString m_work;
};

/// The files in a folder, as pages under `prefix`.
[[nodiscard]] QHash<QString, platform::WebResponse> pagesIn(const QString& folder,
                                                            const QString& prefix);

} // namespace fanlight::classroom
