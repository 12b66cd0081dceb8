#pragma once

#include "app/bench/component_shelf.h"
#include "app/kit/thumbnail.h"

namespace fanlight::bench {

/// The picture on one of the palette's tiles.
class OfferSketch : public fanlight::kit::Thumbnail {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString offer MEMBER m_offer NOTIFY subjectChanged)

protected:
    [[nodiscard]] kit::Subject subject() const override {
        if (m_offer.isEmpty())
            return {};
        if (ComponentShelf::isKept(m_offer))
            return {scene::Document{.parts = {ComponentShelf::componentIn(m_offer, {})}}};
        scene::Document sample{.view = optics::Box{}.grown(1.7),
                               .parts = {scene::offerNamed(m_offer)}};
        sample.parts[0].makeIcon();
        return {sample};
    }

private:
    QString m_offer;
};

} // namespace fanlight::bench
