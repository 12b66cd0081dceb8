#pragma once

#include "app/net/connection.h"
#include "app/net/sealing.h"

#include <QSet>

namespace fanlight::classroom {

/// How far a teacher has read in one server's work.
struct Cursor {
    QString epoch;
    qint64 last = 0;
};

struct Delivery {
    struct Item {
        QString box;
        QString slot;
        QByteArray contents;
    };
    std::vector<Item> items;             ///< What cannot be unsealed is left out.
    std::map<QString, QByteArray> notes; ///< What the teacher left with each of those boxes.
    Cursor cursor;
};

/// A teacher's line to a server, either for their live class or for all their homework.
class TeacherLink : public net::Connection {
public:
    TeacherLink(const QUrl& site, const QByteArray& seed, bool isLive);

    [[nodiscard]] const QByteArray& publicKey() const { return m_key.publicKey(); }
    /// The same label always gives the same box.
    [[nodiscard]] QString boxFor(const QString& label) const;
    /// Whether the server has that box.
    [[nodiscard]] bool isOpen(const QString& box) const { return m_opened.contains(box); }

    /// Opens a box for homework. Only the teacher can read the note.
    void openBox(const QString& box, const QByteArray& note);
    /// Opens the live class, or finds it open. An empty lesson or board leaves what is there.
    void showClass(const QByteArray& lesson, const QJsonObject& board);
    /// The server forgets the live class, and then stops this line.
    void endClass();
    /// From now on, all work after that is delivered.
    void collect(const Cursor& cursor);

    /// With the live class's code, and its board as the server has it.
    std::function<void(const QString& code, const QJsonObject& board)> opened = [](const auto&,
                                                                                   const auto&) {};
    std::function<void(const Delivery&)> delivered = [](const auto&) {};
    std::function<void(const QStringList& present)> attendanceChanged = [](const auto&) {};

protected:
    void greet() override;
    void take(const QString& type, const files::JsonNode& message) override;

private:
    void sendAsOwner(const QString& type, QJsonObject fields);
    void fetch();
    [[nodiscard]] std::optional<QByteArray> unseal(const QJsonValue& text) const;

    net::PrivateKey m_key;
    bool m_isLive;
    bool m_isEnding = false;
    /// By box. A live class's stays, since it is said again on each new line.
    std::map<QString, QJsonObject> m_requests;
    QSet<QString> m_opened;
    std::optional<Cursor> m_cursor;
};

} // namespace fanlight::classroom
