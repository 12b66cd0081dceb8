#include "app/bench/placing.h"

#include "model/scene/images/imaging.h"
#include "model/scene/waves/wave_plan.h"

namespace fanlight::bench {

using namespace scene;

namespace {

std::optional<SceneImage> nearMainImageOf(const Document& document, const Box& view,
                                          double reach = 1.5) {
    if (!has<Object>(document))
        return std::nullopt;
    const auto imaging = buildImaging(document);
    const SceneImage* image = imaging->mainImage();
    const Box near = view.grown(reach * view.size().x);
    if (image == nullptr || image->isAtInfinity || !near.contains(image->line.from) ||
        !near.contains(image->line.to))
        return std::nullopt;
    return *image;
}

bool isPlate(const Element& part) {
    return part.as<Slits>() != nullptr || part.as<Hole>() != nullptr;
}

} // namespace

bool staysOnAxis(const Element& part) {
    return part.isImaging() || part.cardinalPoints() || isPlate(part);
}

Vec2 placeFor(const Element& part, const Document& document, const Box& view, double step) {
    if (const auto image =
            part.as<Screen>() != nullptr ? nearMainImageOf(document, view) : std::nullopt;
        image && !image->isVirtual)
        return image->line.from;
    const double side = part.isSource() ? -1 : part.isImaging() ? 1 : 0;
    const Vec2 wanted = view.centre() + Vec2{side * view.size().x / 3, 0};
    Vec2 place = Vec2{std::round(wanted.x / step), std::round(wanted.y / step)} * step;
    if (!staysOnAxis(part))
        return place;
    // It joins a level axis that is already there.
    for (const Element& other : document.parts) {
        const auto points = other.cardinalPoints();
        if (view.contains(other.pivot()) &&
            (points ? std::abs(points->axis.y) < 1e-9
                    : other.as<Object>() != nullptr ||
                          (isPlate(part) && other.isSource() && other.heading() == 0)))
            place.y = other.pivot().y;
    }
    return place;
}

void suit(Element& part, const Document& document) {
    const auto set = [&](QStringView id, double value) {
        for (const Field& field : part.fields())
            if (field.parameter.id == id)
                return field.edit(value);
    };
    if (document.waves.on && part.isSource()) {
        const auto other = std::ranges::find_if(document.parts, &Element::isSource);
        set(u"colour", 1);
        if (other != document.parts.end())
            set(u"wavelength", solvedWavelengthOf(*other));
    }
    const double millimetre = 1e-3 / metresPerUnit(document);
    if (const auto* slits = part.as<Slits>();
        slits != nullptr && !document.waves.on && slits->width > 2 * millimetre) {
        set(u"slitWidth", 0.05 * millimetre);
        set(u"spacing", 0.25 * millimetre);
    }
    if (const auto* hole = part.as<Hole>();
        hole != nullptr && !document.waves.on && hole->width > 2 * millimetre)
        set(u"size", 0.3 * millimetre);
}

Box withImages(const Box& box, const Document& document, double reach) {
    const auto image = nearMainImageOf(document, box, reach);
    if (!image || (box.contains(image->line.from) && box.contains(image->line.to)))
        return box;
    const Box own = boxAround(image->line).grown(0.12 * box.size().x);
    return box.including(own.min).including(own.max);
}

} // namespace fanlight::bench
