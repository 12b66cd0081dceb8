#include "app/bench/offers.h"

#include "model/scene/element.h"
#include "model/text/search.h"

namespace fanlight::bench {

Offers::Offers(QObject* parent) : QObject(parent) {
    connect(this, &Offers::queryChanged, this, &Offers::publish);
}

void Offers::set(const QList<OfferGroup>& groups) {
    m_groups = groups;
    publish();
}

void Offers::publish() {
    const model::SearchWords words(m_query);
    if (words.isEmpty())
        return m_rows.set(m_groups);
    OfferGroup found;
    for (const NamedOffer& offer : nameOffers(m_groups)) {
        if (words.areIn(offer.words)) {
            found.ids.append(offer.id);
            found.names.append(offer.name);
        }
    }
    found.title = found.ids.isEmpty() ? tr("No part has that name") : tr("Found");
    m_rows.set({found});
}

QList<OfferGroup> listLabOffers() {
    OfferGroup kit{.title = Offers::tr("School kit"), .key = u"kit"_s};
    for (const auto& [id, name] : {std::pair("laser", Offers::tr("Laser")),
                                   {"candle", Offers::tr("Candle")},
                                   {"distant", Offers::tr("Distant object")},
                                   {"mirror", Offers::tr("Plane mirror")},
                                   {"circular", Offers::tr("Curved mirror")},
                                   {"prism", Offers::tr("Prism")},
                                   {"ideal-lens", Offers::tr("Converging lens")},
                                   {"diverging", Offers::tr("Diverging lens")},
                                   {"slab", Offers::tr("Glass block")},
                                   {"eye", Offers::tr("Eye")},
                                   {"screen", Offers::tr("Screen")},
                                   {"camera", Offers::tr("Camera")},
                                   {"half-disc", Offers::tr("Half-disc")},
                                   {"ruler", Offers::tr("Ruler")},
                                   {"protractor", Offers::tr("Protractor")},
                                   {"label", Offers::tr("Label")}}) {
        kit.ids.append(QLatin1StringView(id));
        kit.names.append(name);
    }
    QList<OfferGroup> groups{kit};
    for (const scene::Offer<scene::Element>& offer : scene::palette()) {
        const scene::Category category = offer.element.category();
        if (const QString key = QString::number(static_cast<int>(category));
            groups.last().key != key)
            groups.append({.title = titleOf(category), .key = key, .startsOpen = false});
        groups.last().ids.append(QLatin1StringView(offer.id));
        groups.last().names.append(offer.name);
    }
    return groups;
}

QList<NamedOffer> nameOffers(const QList<OfferGroup>& groups) {
    QList<NamedOffer> named;
    for (const OfferGroup& group : groups) {
        for (qsizetype i = 0; i < group.ids.size(); ++i) {
            auto same = std::ranges::find(named, group.ids[i], &NamedOffer::id);
            if (same == named.end())
                same = named.insert(same, {group.ids[i], group.names[i], group.ids[i]});
            same->words += u' ' + group.names[i];
        }
    }
    for (const scene::Offer<scene::Element>& offer : scene::palette())
        if (const auto same =
                std::ranges::find(named, QString::fromLatin1(offer.id), &NamedOffer::id);
            same != named.end())
            same->words += u' ' + offer.element.title();
    return named;
}

} // namespace fanlight::bench
