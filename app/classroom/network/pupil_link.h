#pragma once

#include "app/net/connection.h"

namespace fanlight::classroom {

/// Sealed work on its way to one place in one box. Only its token can replace it there.
struct Parcel {
    QString box;
    QString token;
    qint64 number = 0; ///< It comes back on the receipt.
    QByteArray sealed;
};

/// A pupil's line to a server. It sends each parcel until the server has stored it.
class PupilLink : public net::Connection {
public:
    using Connection::Connection;

    /// What the live class shows. A lesson comes only when it is new.
    struct News {
        QString box;
        QByteArray key;
        QJsonObject board;
        QByteArray lesson;
    };

    void joinClass(const QString& code, const QString& token);
    /// It takes the place of any earlier one with its token that has not gone yet.
    void post(const Parcel& parcel);
    [[nodiscard]] bool hasParcels() const { return !m_parcels.empty(); }

    std::function<void(const News&)> classChanged = [](const auto&) {};
    /// With a reason if the server will never take it.
    std::function<void(const Parcel&, std::optional<net::Refusal>)> settled = [](const auto&,
                                                                                 auto) {};

protected:
    void greet() override;
    void take(const QString& type, const files::JsonNode& message) override;

private:
    void sendNext();

    QJsonObject m_joining;
    News m_news;
    std::map<QString, Parcel> m_parcels; ///< By their tokens.
    std::optional<Parcel> m_sent;        ///< One is on the line at a time.
};

} // namespace fanlight::classroom
