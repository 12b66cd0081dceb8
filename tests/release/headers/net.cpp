#include "app/net/address.h"
#include "app/net/door.h"
#include "app/net/guest.h"
#include "app/net/hub.h"
#include "app/net/lockstep.h"
#include "app/net/messages.h"
#include "app/net/peer.h"
#include "app/net/refusal.h"
#include "app/net/room.h"
#include "tests/release/headers/usage.h"

namespace released_net {

using namespace released;
using namespace fanlight;
using namespace fanlight::net;

void useAddress() {
    gives<quint16>(net::usualPort);
    gives<QUrl>(net::urlOf(some<QString>()));
    gives<QStringList>(net::addressesToShow(some<QHostAddress>(), some<quint16>()));
}

void useDoor() {
    gives<QString>(net::newRoomCode());
    gives<Door>(Door(some<QString>()));
    some<Door&>().open(some<int>(), some<QString>(), some<Time>());
    some<Door&>().close(some<int>());
    gives<bool>(some<const Door&>().isOpen(some<int>()));
    some<Door&>().checkMessage(some<int>(), some<qsizetype>(), some<Time>());
    some<Door&>().checkCode(some<int>(), some<QString>(), some<bool>(), some<Time>());
    gives<std::vector<int>>(some<const Door&>().silentLinks(some<Time>()));
}

void useGuest() {
    Aggregate<Identity, QString, QString, QByteArray>::names(
        [](auto& it) { return std::tie(it.name, it.code, it.secret); });
    hasValues({Standing::Phase::Dialling, Standing::Phase::Lobby, Standing::Phase::Playing,
               Standing::Phase::Redialling, Standing::Phase::Stopped});
    gives<bool>(some<Standing::Seat>() == some<const Standing::Seat&>());
    Aggregate<Standing::Seat, QString, bool, bool, bool>::names(
        [](auto& it) { return std::tie(it.name, it.present, it.ready, it.bot); });
    gives<bool>(some<Standing>() == some<const Standing&>());
    Aggregate<Standing, Standing::Phase, std::vector<Standing::Seat>, duel::Recording, int, bool,
              Time, Refusal, int>::names([](auto& it) {
        return std::tie(it.phase, it.roster, it.recording, it.seat, it.wantsOrder, it.deadline,
                        it.notice, it.notices);
    });
    hasValues({Guest::Action::Kind::Dial, Guest::Action::Kind::Send, Guest::Action::Kind::HangUp});
    Aggregate<Guest::Action, Guest::Action::Kind, QByteArray>::names(
        [](auto& it) { return std::tie(it.kind, it.bytes); });
    gives<Guest>(Guest(some<Identity>(), some<Time>()));
    some<Guest&>().received(some<QByteArray>(), some<Time>());
    some<Guest&>().dropped(some<Time>());
    some<Guest&>().advance(some<Time>());
    some<Guest&>().commit(some<int>(), some<duel::Order>());
    gives<Standing>(some<const Guest&>().standing());
    gives<std::vector<Guest::Action>>(some<Guest&>().takeActions());
}

void useHub() {
    gives<Time>(net::steadyNow());
    gives<Hub>(Hub(some<duel::Recording>(), some<QString>(), some<QHostAddress>(), some<quint16>(),
                   some<QObject*>()));
    gives<quint16>(some<const Hub&>().port());
    some<Hub&>().act(some<std::function<void(Room&)>>());
    static_assert(std::is_base_of_v<QObject, Hub>);
}

void useLockstep() {
    gives<int>(net::digestBytes);
    gives<int>(net::nonceBytes);
    gives<QJsonObject>(net::handshake());
    gives<bool>(net::sharesOurRules(some<files::JsonNode>()));
    gives<QByteArray>(net::randomBytes(some<int>()));
    gives<std::string>(net::keyOf(some<QByteArray>()));
    Aggregate<Reveal, duel::Order, QByteArray>::names(
        [](auto& it) { return std::tie(it.order, it.nonce); });
    gives<QJsonValue>(net::jsonOf(some<std::optional<Reveal>>()));
    gives<std::optional<Reveal>>(net::readReveal(some<files::JsonNode>()));
    gives<QByteArray>(net::digestOf(some<duel::RecordedMatch>(), some<int>(), some<Reveal>()));
    gives<std::optional<Refusal>>(
        net::faultIn(some<duel::RecordedMatch>(), some<int>(), some<QByteArray>(), some<Reveal>()));
    net::settle(some<duel::RecordedMatch&>(), some<QByteArrayList>(),
                some<std::span<const std::optional<Reveal>>>());
}

void useMessages() {
    gives<std::int64_t>(some<Time>());
    gives<int>(net::protocolVersion);
    gives<int>(net::mostBytesFromGuest);
    gives<int>(net::mostBytesFromHost);
    gives<Time>(net::pingInterval);
    gives<Time>(net::longestSilence);
    hasValues({Type::Hello, Type::Join, Type::Refuse, Type::Ping, Type::Roster, Type::Log,
               Type::Plan, Type::Commit, Type::Seal, Type::Reveal, Type::Reveals});
    gives<QByteArray>(net::message(some<Type>(), some<QJsonObject>()));
    gives<QByteArray>(net::message(some<Type>()));
    gives<QByteArray>(net::refusal(some<Refusal>()));
    gives<Type>(net::typeOf(some<files::JsonNode>()));
    gives<Refusal>(net::reasonIn(some<files::JsonNode>()));
    gives<QString>(net::hexOf(some<QByteArray>()));
}

void usePeer() {
    gives<std::function<void(const Standing&)>>(some<Peer::Listener>());
    gives<Peer>(Peer(some<Peer::Listener>()));
    gives<quint16>(some<Peer&>().host(some<Identity>(), some<duel::Recording>(),
                                      some<QHostAddress>(), some<quint16>()));
    some<Peer&>().join(some<Identity>(), some<QUrl>());
    some<Peer&>().start(some<duel::Recording>());
    some<Peer&>().commit(some<int>(), some<duel::Order>());
    some<Peer&>().leave();
    static_assert(std::is_base_of_v<QObject, Peer>);
}

void useRefusal() {
    hasValues({Refusal::Version,      Refusal::WrongCode,  Refusal::TooManyTries,
               Refusal::Full,         Refusal::Started,    Refusal::NameTaken,
               Refusal::Replaced,     Refusal::Malformed,  Refusal::Oversized,
               Refusal::Flood,        Refusal::Silent,     Refusal::FalseReveal,
               Refusal::IllegalOrder, Refusal::Diverged,   Refusal::Closed,
               Refusal::Unreachable,  Refusal::HostLost,   Refusal::HostMisbehaved,
               Refusal::OlderLog,     Refusal::MissedClock});
    gives<const char*>(net::refusalNames);
    gives<Refusal>(some<Refused&>().reason);
    gives<QString>(net::wordsFor(some<Refusal>()));
}

void useRoom() {
    Aggregate<Room::Outgoing, int, QByteArray, bool>::names(
        [](auto& it) { return std::tie(it.link, it.bytes, it.closes); });
    gives<Room>(Room(some<duel::Recording>(), some<QString>()));
    some<Room&>().opened(some<int>(), some<QString>(), some<Time>());
    some<Room&>().received(some<int>(), some<QByteArray>(), some<Time>());
    some<Room&>().closed(some<int>());
    some<Room&>().advance(some<Time>());
    some<Room&>().start(some<duel::Recording>(), some<Time>());
    some<Room&>().shut(some<Refusal>());
    gives<std::vector<Room::Outgoing>>(some<Room&>().takeOutbox());
}

} // namespace released_net
