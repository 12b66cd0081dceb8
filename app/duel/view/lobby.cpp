#include "app/duel/view/lobby.h"

#include "app/kit/painting/colours.h"
#include "app/net/connection_limiter.h"
#include "app/platform/listening.h"
#include "model/text/text_length.h"
#include <QRandomGenerator>
#include <QTimer>

namespace fanlight::duel {

using namespace kit;

Lobby::Lobby(Services& services, net::Servers& servers, QObject* parent)
    : QObject(parent), m_services(services), m_servers(servers),
      m_name(services.settings().text("network/name")),
      m_address(servers.chosen().isEmpty() ? services.settings().text("network/address")
                                           : net::addressText(servers.chosen())) {}

void Lobby::enter(const net::Server& server, bool watches, const std::optional<Recording>& make) {
    const bool wasInvited = m_isInvited;
    leave();
    m_name = m_name.simplified();
    if (!watches && (m_name.isEmpty() || model::isLongerThan(m_name, longestName))) {
        m_isInvited = wasInvited;
        m_problem = tr("Type a name of up to %Ln letters first.", nullptr, longestName);
        emit changed();
        return;
    }
    m_server = server;
    m_resuming = make && !make->pilots.empty();
    platform::Settings& settings = m_services.settings();
    settings.store("network/name", m_name);
    settings.store("network/address", net::addressText(server.site));
    settings.store("network/code", net::tidyCode(m_code));
    settings.store("network/watching", watches ? QVariant(1) : QVariant());
    // The last reference may be dropped inside one of its own signals, so deletion is deferred.
    m_referee.reset(new RemoteReferee, [](RemoteReferee* old) { old->deleteLater(); });
    m_referee->setParent(this);
    connect(m_referee.get(), &Referee::restarted, this, &Lobby::matchBegan);
    connect(m_referee.get(), &Referee::changed, this, &Lobby::updateFromRoom);
    m_referee->peer().join({m_name, net::tidyCode(m_code), m_servers.deviceSecret(), watches},
                           server.site, make);
    emit changed();
}

void Lobby::host() {
    hostAgain({.room = QRandomGenerator::system()->generate64()});
}

void Lobby::hostAgain(const Recording& saved) {
    m_code = net::newRoomCode();
    try {
        // Nothing listens for someone who has not yet given a name.
        enter(m_name.trimmed().isEmpty() ? net::Server() : m_servers.reach(), false, saved);
    } catch (const files::InputError& error) {
        fail(error.message());
    }
    if (!isInRoom())
        m_code.clear();
    emit changed();
}

void Lobby::join(bool watches) {
    // The whole link may have been pasted in either field.
    for (const QString& typed : {m_address, m_code}) {
        if (typed.contains(u"room=")) {
            m_code = typed.section(u"room="_s, 1).section(u'&', 0, 0);
            m_address = net::addressText(net::parseAddress(typed));
        }
    }
    const QUrl site = net::parseAddress(m_address);
    if (site.isEmpty())
        return fail(tr("Type the address that the room's maker sees, such as 192.168.1.20."));
    if (!net::isRoomCode(net::tidyCode(m_code)))
        return fail(tr("That is not a room's code. It has eight letters and figures."));
    enter({site}, watches, {});
}

void Lobby::invite(const QUrl& site, const QString& code) {
    if (isInRoom() && net::tidyCode(m_code) == code)
        return;
    const bool wasThere = m_services.settings().text("network/code") == code && canRejoin();
    leave();
    m_address = site.isEmpty() ? m_address : net::addressText(site);
    m_code = net::codeText(code);
    m_isInvited = true;
    if (wasThere)
        rejoin();
    emit changed();
}

void Lobby::rejoin() {
    m_name = m_services.settings().text("network/name");
    m_address = m_services.settings().text("network/address");
    m_code = m_services.settings().text("network/code");
    join(!m_services.settings().text("network/watching").isEmpty());
}

QList<QUrl> Lobby::listSites() const {
    return isInRoom() ? net::sitesToShare(m_server.site, m_referee->state().sites) : QList<QUrl>();
}

QString Lobby::ownAddresses() const {
    QStringList lines;
    std::ranges::transform(listSites(), std::back_inserter(lines), net::addressText);
    return lines.join(u'\n');
}

QString Lobby::link() const {
    return net::linkToRoom(listSites().value(0), u"arena"_s, net::tidyCode(m_code));
}

void Lobby::copyLink() {
    platform::copyText(
        link(), m_services.reportCopy(tr("The link is copied. Friends can join or watch by it."),
                                      tr("Give them the address and the code instead.")));
}

void Lobby::leaveForGood() {
    m_services.settings().store("network/joined", {});
    if (isInRoom() && isServing()) {
        m_referee->peer().closeRoom();
        // The server stays for long enough to tell the others.
        QTimer::singleShot(1500, this, [running = m_server.running] {});
    }
    leave();
    m_code.clear();
    emit changed();
}

void Lobby::leave() {
    if (m_referee) {
        m_referee->disconnect(this);
        m_referee->hangUp();
    }
    m_referee.reset();
    m_server = {};
    m_isInvited = false;
    m_problem.clear();
    m_resuming = false;
    m_notices = 0;
    m_seats.set({});
    emit changed();
}

void Lobby::updateFromRoom() {
    const RoomState state = m_referee->state();
    QList<SeatRow> rows;
    for (const RoomState::Seat& seat : state.roster)
        rows.append({seat.name, seatColour(static_cast<int>(rows.size())), seat.present});
    m_seats.set(rows);
    using enum RoomState::Phase;
    const bool wasCutOff =
        state.notice == net::Refusal::HostLost || state.notice == net::Refusal::Unreachable;
    if (!isServing() &&
        (state.phase == RoomState::Phase::Lobby || (state.phase == Playing && state.wantsOrder)))
        m_services.settings().store("network/joined", 1);
    else if (state.phase == Stopped
                 ? !wasCutOff
                 : state.phase == Playing && RecordedMatch(state.recording).match.isOver())
        m_services.settings().store("network/joined", {});
    if (state.phase == Stopped) {
        const QString advice = state.notice == net::Refusal::Unreachable
                                   ? platform::adviceOnReaching(m_server.site)
                                   : QString();
        return fail((net::wordsFor(state.notice) + u' ' + advice).trimmed());
    }
    if (std::exchange(m_notices, state.notices) != state.notices)
        m_services.notices()->showMessage(net::wordsFor(state.notice));
    emit changed();
}

void Lobby::fail(const QString& problem) {
    leave();
    m_problem = problem;
    emit changed();
}

int Lobby::peopleHere() const {
    if (!isInRoom())
        return 0;
    return static_cast<int>(
        std::ranges::count_if(m_referee->state().roster, [](const RoomState::Seat& seat) {
            return seat.present && !seat.bot;
        }));
}

} // namespace fanlight::duel
