#include "app/duel/network/messages.h"

#include <QJsonDocument>

namespace fanlight::duel {

namespace {

constexpr const char* typeNames =
    "hello join refuse ping roster log plan commit seal reveal reveals";

} // namespace

QByteArray message(Type type, QJsonObject fields) {
    fields[u"type"] = files::words(typeNames).at(static_cast<int>(type));
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

QByteArray refusal(Refusal reason) {
    return message(Type::Refuse,
                   {{u"reason"_s, files::words(net::refusalNames).at(static_cast<int>(reason))}});
}

Type typeOf(const JsonNode& message) {
    return static_cast<Type>(message["type"].choice(files::words(typeNames)));
}

Refusal reasonIn(const JsonNode& refusal) {
    return static_cast<Refusal>(refusal["reason"].choice(files::words(net::refusalNames)));
}

} // namespace fanlight::duel
