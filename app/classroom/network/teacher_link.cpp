#include "app/classroom/network/teacher_link.h"

#include "app/classroom/network/class_protocol.h"

#include <QJsonDocument>

namespace fanlight::classroom {

TeacherLink::TeacherLink(const QUrl& site, const QByteArray& seed, bool isLive)
    : Connection(site), m_key(seed), m_isLive(isLive) {}

QString TeacherLink::boxFor(const QString& label) const {
    return m_key.derive(u"box "_s + label).left(qsizetype{2} * boxIdBytes);
}

void TeacherLink::sendAsOwner(const QString& type, QJsonObject fields) {
    fields[u"token"] = m_key.derive(u"owner"_s);
    fields[u"live"] = m_isLive;
    send(type, fields);
}

void TeacherLink::openBox(const QString& box, const QByteArray& note) {
    m_requests[box] = {{u"box"_s, box}, {u"key"_s, net::hexOf(publicKey())}};
    // The lesson is in the mark book too, so one that is too large is only not backed up.
    if (note.size() <= longestSharedLesson)
        m_requests[box][u"lesson"] = QString::fromLatin1(net::seal(publicKey(), note).toBase64());
    sendAsOwner(u"open"_s, m_requests[box]);
}

void TeacherLink::showClass(const QByteArray& lesson, const QJsonObject& board) {
    const QString box = boxFor(u"live"_s);
    QJsonObject& whole = m_requests[box];
    whole[u"box"] = box;
    whole[u"key"] = net::hexOf(publicKey());
    if (!board.isEmpty())
        whole[u"board"] = QString::fromUtf8(QJsonDocument(board).toJson(QJsonDocument::Compact));
    QJsonObject news = whole;
    news.remove(u"lesson");
    if (const QString text = QString::fromUtf8(lesson);
        !text.isEmpty() && whole.value(u"lesson") != text) {
        whole[u"lesson"] = text;
        news = whole;
    }
    sendAsOwner(u"open"_s, news);
}

void TeacherLink::endClass() {
    m_isEnding = true;
    sendAsOwner(u"end"_s, {{u"box"_s, boxFor(u"live"_s)}});
}

void TeacherLink::collect(const Cursor& cursor) {
    m_cursor = cursor;
    fetch();
}

void TeacherLink::fetch() {
    if (m_cursor && !m_isEnding)
        sendAsOwner(u"fetch"_s, {{u"epoch"_s, m_cursor->epoch}, {u"after"_s, m_cursor->last}});
}

void TeacherLink::greet() {
    if (m_isEnding)
        return endClass();
    for (const auto& request : m_requests)
        sendAsOwner(u"open"_s, request.second);
    fetch();
}

std::optional<QByteArray> TeacherLink::unseal(const QJsonValue& text) const {
    return m_key.unseal(QByteArray::fromBase64(text.toString().toLatin1()));
}

void TeacherLink::take(const QString& type, const files::JsonNode& message) {
    if (m_isEnding)
        return;
    if (type == u"opened") {
        const QString box = message["box"].text();
        m_opened.insert(box);
        if (!m_isLive)
            m_requests.erase(box);
        opened(net::tidyCode(message["code"].text()),
               QJsonDocument::fromJson(message["board"].value().toString().toUtf8()).object());
    } else if (type == u"present") {
        attendanceChanged(message["slots"].unchecked().toStringList());
    } else if (type == u"items") {
        Delivery delivery{.cursor = {message["epoch"].text(), message["last"].value().toInteger()}};
        for (const files::JsonNode& item : message["items"].items(0, 1000)) {
            const QString box = item["box"].text();
            if (const std::optional<QByteArray> contents = unseal(item["sealed"].value()))
                delivery.items.push_back({box, item["slot"].text(), *contents});
            if (!delivery.notes.contains(box))
                delivery.notes[box] = unseal(message["notes"].value()[box]).value_or(QByteArray());
        }
        m_cursor = delivery.cursor;
        fetch();
        delivered(delivery);
    }
}

} // namespace fanlight::classroom
