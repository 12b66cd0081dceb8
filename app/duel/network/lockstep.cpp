#include "app/duel/network/lockstep.h"

#include <QCryptographicHash>

namespace fanlight::duel {

namespace {

std::uint64_t rulesHash() {
    static const std::uint64_t hash = [] {
        RecordedMatch played({1, {{.bot = Bot::Rookie}, {.bot = Bot::Pilot}, {.bot = Bot::Ace}}});
        while (played.match.turn < 5)
            played.play(botOrders(played.match, played.recording.pilots));
        return played.match.hash();
    }();
    return hash;
}

} // namespace

QJsonObject handshake() {
    return {{u"protocol"_s, protocolVersion}, {u"rules"_s, hexOf(rulesHash())}};
}

bool sharesOurRules(const JsonNode& message) {
    return message["protocol"].whole(1, 1'000'000) == protocolVersion &&
           readHex(message["rules"]) == rulesHash();
}

std::string keyOf(const QByteArray& token) {
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex().toStdString();
}

QJsonValue jsonOf(const std::optional<Reveal>& reveal) {
    if (!reveal)
        return {};
    return QJsonObject{{u"order"_s, jsonOf(reveal->order)}, {u"nonce"_s, hexOf(reveal->nonce)}};
}

std::optional<Reveal> readReveal(const JsonNode& node) {
    const std::optional<Order> order = node.isNull() ? std::nullopt : readOrder(node["order"]);
    return order ? std::optional(Reveal{*order, node["nonce"].bytes(nonceBytes)}) : std::nullopt;
}

QByteArray digestOf(const RecordedMatch& played, int seat, const Reveal& reveal) {
    const QStringList fields{hexOf(played.recording.id),
                             QString::number(played.match.turn),
                             QString::number(seat),
                             hexOf(played.match.hash()),
                             QString::number(reveal.order.turn),
                             QString::number(reveal.order.speed),
                             QString::number(reveal.order.fire ? 1 : 0),
                             hexOf(reveal.nonce)};
    return QCryptographicHash::hash(fields.join(u' ').toLatin1(), QCryptographicHash::Sha256);
}

std::optional<Refusal> faultIn(const RecordedMatch& played, int seat, const QByteArray& digest,
                               const Reveal& reveal) {
    const Ship& ship = played.match.ships[seat];
    if (digestOf(played, seat, reveal) != digest)
        return Refusal::FalseReveal;
    if (!ship.alive() || played.recording.pilots[seat].bot ||
        legalised(ship, reveal.order) != reveal.order)
        return Refusal::IllegalOrder;
    return std::nullopt;
}

void settle(RecordedMatch& played, const QByteArrayList& digests,
            std::span<const std::optional<Reveal>> reveals) {
    Orders orders = botOrders(played.match, played.recording.pilots);
    for (int seat = 0; seat < played.match.seats(); ++seat)
        if (const std::optional<Reveal>& reveal = reveals[seat];
            reveal && !faultIn(played, seat, digests[seat], *reveal))
            orders[seat] = reveal->order;
    played.play(orders);
}

} // namespace fanlight::duel
