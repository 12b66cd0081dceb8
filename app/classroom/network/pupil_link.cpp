#include "app/classroom/network/pupil_link.h"

#include "app/net/sealing.h"

#include <QJsonDocument>

namespace fanlight::classroom {

void PupilLink::joinClass(const QString& code, const QString& token) {
    m_joining = {{u"code"_s, code}, {u"token"_s, token}};
    send(u"join"_s, m_joining);
}

void PupilLink::post(const Parcel& parcel) {
    m_parcels[parcel.token] = parcel;
    sendNext();
}

void PupilLink::sendNext() {
    if (m_sent || m_parcels.empty() || state() != State::Up)
        return;
    const Parcel& next = m_sent.emplace(m_parcels.begin()->second);
    send(u"put"_s, {{u"box"_s, next.box},
                    {u"token"_s, next.token},
                    {u"number"_s, next.number},
                    {u"sealed"_s, QString::fromLatin1(next.sealed.toBase64())}});
}

void PupilLink::greet() {
    if (!m_joining.isEmpty())
        send(u"join"_s, m_joining);
    m_sent.reset();
    sendNext();
}

void PupilLink::take(const QString& type, const files::JsonNode& message) {
    if (type == u"class") {
        if (message["box"].exists())
            m_news = {message["box"].text(), message["key"].bytes(net::keyLength)};
        m_news.board =
            QJsonDocument::fromJson(message["board"].value().toString().toUtf8()).object();
        m_news.lesson = message["lesson"].value().toString().toUtf8();
        classChanged(m_news);
    } else if ((type == u"stored" || type == u"declined") && m_sent &&
               message["number"].value().toInteger() == m_sent->number) {
        const Parcel parcel = *m_sent;
        m_sent.reset();
        if (m_parcels[parcel.token].sealed == parcel.sealed)
            m_parcels.erase(parcel.token);
        sendNext();
        settled(parcel, type == u"stored" ? std::nullopt : std::optional(net::reasonIn(message)));
    }
}

} // namespace fanlight::classroom
