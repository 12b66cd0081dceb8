#include "app/duel/network/messages.h"

#include <QJsonDocument>

namespace fanlight::duel {

namespace {

constexpr const char* typeNames =
    "hello join refuse ping roster log plan commit seal reveal reveals start";

} // namespace

QByteArray message(Type type, QJsonObject fields) {
    fields[u"type"] = files::words(typeNames).at(static_cast<int>(type));
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

QByteArray startMessage(Recording terms) {
    // The terms travel as a replay, which must have a pilot in each seat.
    while (terms.seats() < std::max<int>(minPilots, std::ssize(terms.wins)))
        terms.pilots.push_back({"-"});
    terms.wins.resize(terms.wins.empty() ? 0 : terms.seats());
    return message(Type::Start, {{u"terms"_s, jsonOf(terms)}});
}

Type typeOf(const JsonNode& message) {
    return static_cast<Type>(message["type"].choice(files::words(typeNames)));
}

Recording termsIn(const JsonNode& start) {
    QStringList warnings;
    Recording terms = readReplay(start["terms"], warnings);
    std::erase_if(terms.pilots, [](const Pilot& it) { return !it.bot; });
    for (Pilot& bot : terms.pilots)
        bot.key.clear();
    return terms;
}

} // namespace fanlight::duel
