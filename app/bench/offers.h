#pragma once

#include "app/kit/row_model.h"

namespace fanlight::bench {

struct OfferGroup {
    QString title;
    QStringList ids;
    QStringList names;
    QString key; ///< The name that its fold is remembered by.
    bool startsOpen = true;
    FANLIGHT_ROLES(title, ids, names, key, startsOpen)
};

/// What a palette holds: its groups or, during a search, one group of what has been found.
class Offers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Bench")
    Q_PROPERTY(QString query MEMBER m_query NOTIFY queryChanged)
    Q_PROPERTY(fanlight::kit::RowModel* groups READ groups CONSTANT)

public:
    explicit Offers(QObject* parent);

    void set(const QList<OfferGroup>& groups);
    [[nodiscard]] kit::RowModel* groups() { return &m_rows; }

signals:
    void queryChanged();

private:
    void publish();

    QString m_query;
    QList<OfferGroup> m_groups;
    kit::Rows<OfferGroup> m_rows{this};
};

/// A school's kit, and then every part by its category.
[[nodiscard]] QList<OfferGroup> listLabOffers();

/// Each offer once, with all the words that it is known by.
struct NamedOffer {
    QString id;
    QString name;
    QString words;
};
[[nodiscard]] QList<NamedOffer> nameOffers(const QList<OfferGroup>& groups);

} // namespace fanlight::bench
