#include "app/duel/formats/replay_file.h"

#include "app/duel/formats/texts.h"

#include "model/text/text_length.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace fanlight::duel {

using namespace files;

namespace {

Pilot readPilot(const JsonNode& node, QStringList& warnings) {
    Pilot pilot{readName(node).toStdString()};
    if (node["bot"].exists())
        pilot.bot = static_cast<Bot>(node["bot"].choice(words("rookie pilot ace")));
    if (node["key"].exists())
        pilot.key = node["key"].bytes(keyBytes).toHex().toStdString();
    node.noteUnknownKeys(words("name fullName bot key"), warnings);
    return pilot;
}

} // namespace

QString tidiedName(const QString& typed) {
    // A few characters grow when they are composed, and the next reader must still accept the name.
    return model::firstCharacters(typed.simplified().normalized(QString::NormalizationForm_C),
                                  longestName);
}

QString readName(const files::JsonNode& holder) {
    // Earlier replays have a long name cut short, with the whole of it beside that.
    return tidiedName(
        holder["fullName"].textOr(holder["name"].textOr({}, longestName), longestName));
}

Recording readReplay(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-replay", replayVersion);
    root.noteUnknownKeys(
        words("format version seed clock id room pilots turns arena chargedStart wins"), warnings);
    Recording recording{.seed = root["seed"].seed(),
                        .clock = root["clock"].wholeOr(0, 0, longestClock),
                        .id = root["id"].exists() ? readHex(root["id"]) : 0,
                        .room = root["room"].exists() ? readHex(root["room"]) : 0,
                        .rules = {static_cast<Arena>(root["arena"].choiceOr(0, words(arenaNames))),
                                  root["chargedStart"].flagOr(false)}};
    for (const JsonNode& pilot : root["pilots"].items(minPilots, maxPilots))
        recording.pilots.push_back(readPilot(pilot, warnings));
    if (root["wins"].exists())
        for (const JsonNode& wins : root["wins"].items(recording.seats(), recording.seats()))
            recording.wins.push_back(wins.whole(0, winsForSeries - 1));
    for (const JsonNode& node : root["turns"].items(0, maxTurns)) {
        PlayedTurn turn{.hash = readHex(node["hash"])};
        for (const JsonNode& order : node["orders"].items(recording.seats(), recording.seats()))
            turn.orders.push_back(readOrder(order));
        node.noteUnknownKeys(words("orders hash"), warnings);
        recording.turns.push_back(std::move(turn));
    }
    return recording;
}

QJsonObject jsonOf(const Recording& recording) {
    QJsonArray pilots;
    for (const Pilot& pilot : recording.pilots) {
        QJsonObject object;
        object[u"name"] = tidiedName(QString::fromStdString(pilot.name));
        if (pilot.bot)
            object[u"bot"] =
                QString::fromLatin1(botNames[static_cast<std::size_t>(*pilot.bot)].data());
        if (!pilot.key.empty())
            object[u"key"] = QString::fromStdString(pilot.key);
        pilots.append(object);
    }
    QJsonArray turns;
    for (const PlayedTurn& turn : recording.turns) {
        QJsonArray orders;
        for (const std::optional<Order>& order : turn.orders)
            orders.append(jsonOf(order));
        turns.append(QJsonObject{{u"orders"_s, orders}, {u"hash"_s, hexOf(turn.hash)}});
    }
    QJsonObject root{{u"format"_s, u"fanlight-replay"_s},
                     {u"version"_s, replayVersion},
                     {u"seed"_s, QString::number(recording.seed)},
                     {u"clock"_s, recording.clock},
                     {u"id"_s, hexOf(recording.id)},
                     {u"room"_s, hexOf(recording.room)},
                     {u"pilots"_s, pilots},
                     {u"turns"_s, turns},
                     {u"arena"_s, words(arenaNames).at(static_cast<int>(recording.rules.arena))},
                     {u"chargedStart"_s, recording.rules.chargedStart}};
    QJsonArray wins;
    std::ranges::copy(recording.wins, std::back_inserter(wins));
    if (!wins.isEmpty())
        root[u"wins"] = wins;
    return root;
}

QByteArray writeReplay(const Recording& recording) {
    return QJsonDocument(jsonOf(recording)).toJson();
}

QString divergenceOf(const RecordedMatch& played, const Recording& from) {
    const int good = played.recording.length();
    if (good == from.length())
        return {};
    return (played.match.isOver() ? tr("turns[%1]: the match was already over")
                                  : tr("turns[%1]: these orders do not lead to the recorded hash"))
        .arg(good);
}

std::optional<Order> readOrder(const JsonNode& node) {
    constexpr int widest = 100'000;
    if (node.isNull())
        return std::nullopt;
    const std::vector<JsonNode> parts = node.items(3, 3);
    return Order{parts[0].whole(-widest, widest), parts[1].whole(0, widest),
                 parts[2].flagOr(false)};
}

QJsonValue jsonOf(const std::optional<Order>& order) {
    return order ? QJsonValue(QJsonArray{order->turn, order->speed, order->fire}) : QJsonValue();
}

QString hexOf(std::uint64_t value) {
    return QString::number(value, 16).rightJustified(16, u'0');
}

std::uint64_t readHex(const JsonNode& node) {
    return qFromBigEndian<quint64>(node.bytes(8).constData());
}

} // namespace fanlight::duel
