#include "app/duel/view/lobby.h"

#include "app/kit/painting/colours.h"
#include "app/net/connection_limiter.h"
#include "app/platform/listening.h"
#include "model/text/text_length.h"
#include <QRandomGenerator>

namespace fanlight::duel {

using namespace kit;

const platform::DeclaredSettings lobbySettings("network", "address code joined listen name secret");

Lobby::Lobby(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_name(services.settings().text("network/name")),
      m_address(services.settings().text("network/address")),
      m_code(services.settings().text("network/code")) {}

std::optional<Identity> Lobby::createReferee() {
    leave();
    m_name = m_name.simplified();
    if (m_name.isEmpty() || model::isLongerThan(m_name, longestName)) {
        fail(tr("Type a name of up to %Ln letters first.", nullptr, longestName));
        return std::nullopt;
    }
    m_services.settings().store("network/name", m_name);
    if (m_services.settings().text("network/secret").isEmpty())
        m_services.settings().store("network/secret",
                                    net::hexOf(net::randomBytes(duel::digestBytes)));
    // The last reference may be dropped inside one of its own signals, so deletion is deferred.
    m_referee.reset(new RemoteReferee, [](RemoteReferee* old) { old->deleteLater(); });
    m_referee->setParent(this);
    connect(m_referee.get(), &Referee::restarted, this, &Lobby::matchBegan);
    connect(m_referee.get(), &Referee::changed, this, &Lobby::updateFromRoom);
    return Identity{m_name, m_code, m_services.settings().text("network/secret").toLatin1()};
}

void Lobby::host() {
    hostAgain({.room = QRandomGenerator::system()->generate64()});
}

void Lobby::hostAgain(const Recording& saved) {
    std::optional<Identity> identity = createReferee();
    if (!identity)
        return;
    identity->code = m_code = net::newRoomCode();
    m_resuming = !saved.pilots.empty();
    m_referee->peer().trustSite(m_services.settings().text("share/site").trimmed());
    try {
        const QHostAddress address =
            net::addressToListenAt(m_services.settings().text("network/listen"));
        m_ownAddresses =
            net::addressesToShow(address,
                                 m_referee->peer().host(*identity, saved, address, net::usualPort))
                .join(u'\n');
    } catch (const files::InputError& error) {
        return fail(error.message());
    }
    emit changed();
}

void Lobby::join() {
    const QUrl url = net::parseAddress(m_address);
    if (url.isEmpty())
        return fail(tr("Type the address that the host's screen shows, such as 192.168.1.20."));
    if (m_code.trimmed().isEmpty() || m_code.size() > 32)
        return fail(tr("Type the six-letter code that the host's screen shows."));
    if (const std::optional<Identity> identity = createReferee()) {
        m_services.settings().store("network/address", m_address);
        m_services.settings().store("network/code", m_code);
        m_referee->peer().join(*identity, url);
        emit changed();
    }
}

void Lobby::rejoin() {
    m_name = m_services.settings().text("network/name");
    m_address = m_services.settings().text("network/address");
    m_code = m_services.settings().text("network/code");
    join();
}

void Lobby::leaveForGood() {
    m_services.settings().store("network/joined", {});
    leave();
}

void Lobby::leave() {
    if (m_referee) {
        m_referee->disconnect(this);
        m_referee->hangUp();
    }
    m_referee.reset();
    m_ownAddresses.clear();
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
    if (state.phase == Playing && !isHosting() && state.wantsOrder)
        m_services.settings().store("network/joined", 1);
    else if (state.phase == Stopped
                 ? !wasCutOff
                 : state.phase == Playing && RecordedMatch(state.recording).match.isOver())
        m_services.settings().store("network/joined", {});
    if (state.phase == Stopped) {
        const QString advice = state.notice == net::Refusal::Unreachable
                                   ? platform::adviceOnReaching(net::parseAddress(m_address))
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
