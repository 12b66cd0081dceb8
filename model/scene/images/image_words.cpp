#include "model/scene/images/image_words.h"

namespace fanlight::scene {
namespace {

QString dioptresText(double power) {
    return model::withUnit(model::number(power, 2), u"D"_s);
}

QString amountOf(std::optional<double> distance, Unit unit) {
    return distance ? lengthText(*distance, unit) : tr("infinite");
}

QStringList focalFacts(const optics::CardinalPoints& points, const Document& document,
                       const Selection& selection) {
    const Unit unit = document.unit;
    QStringList facts;
    if (selection.size() > 1)
        facts << tr("Together, their focal length is %1")
                     .arg(lengthText(points.focalLength, unit, 4));
    if (unit && !points.isMirror)
        facts
            << tr("Power %1 in air").arg(dioptresText(1 / (points.focalLength * metresIn(*unit))));
    if (distance(points.front, points.back) > 1e-9 * std::abs(points.focalLength)) {
        const auto placeOf = [&](Vec2 at) {
            return std::abs(points.axis.x) > 0.7 ? distanceText(u"x", at.x, unit)
                                                 : distanceText(u"y", at.y, unit);
        };
        facts << tr("The principal planes are at %1 and %2")
                     .arg(placeOf(points.front), placeOf(points.back));
    }
    return facts;
}

QStringList objectFacts(const Imaging& imaging, int part) {
    const Document& document = imaging.document();
    std::vector<const SceneImage*> own;
    for (const SceneImage& image : imaging.images())
        if (image.part == part && image.isShown && !image.isInEye && !image.isStray)
            own.push_back(&image);
    std::ranges::stable_sort(own, {}, [](const SceneImage* it) { return it->route.size(); });
    constexpr std::size_t most = 4;
    own.resize(std::min(own.size(), most));
    QStringList facts;
    for (const SceneImage* image : own) {
        QStringList numbers;
        if (const auto pair = findConjugates(imaging, *image)) {
            const Conjugates shown = pair->signedBy(document.display.signs);
            numbers << distanceText(u"u", shown.u, document.unit)
                    << distanceText(u"v", shown.v, document.unit);
            if (shown.f)
                numbers << distanceText(u"f", shown.f, document.unit);
        }
        if (!image->isAtInfinity)
            numbers << magnificationText(image->magnification);
        facts << describeNature(*image) + u'\n' + numbers.join(u",  ");
    }
    return facts.isEmpty() ? QStringList{tr("Add a lens or a mirror, and its image appears")}
                           : facts;
}

QStringList eyeFacts(const Imaging& imaging, int part) {
    const Eye& eye = std::get<Eye>(imaging.document().parts[part].kind);
    const auto pointAt = [&](double dioptres) {
        return dioptres < 0 ? lengthText(-100 / dioptres, model::LengthUnit::Centimetre)
                            : tr("infinity");
    };
    QStringList facts;
    if (eye.prescription > eye.accommodation)
        facts << tr("Unaided, it can focus on nothing");
    else
        facts << tr("Near point %1, far point %2")
                     .arg(pointAt(eye.prescription - eye.accommodation), pointAt(eye.prescription));
    for (const Sighting& sighting : imaging.sightings()) {
        if (sighting.eye != part)
            continue;
        const ApparentSize size = measureApparentSize(imaging, sighting);
        facts
            << verdictOn(sighting)
            << tr("Its lens is adding %1").arg(dioptresText(eye.prescription - sighting.focusedOn))
            << tr("What it sees spans %1: %2× the object from here, and %3× the object at 25 cm")
                   .arg(model::inDegrees(size.angle), tidyNumber(size.overUnaided, 3),
                        tidyNumber(size.overNearPoint, 3));
    }
    return facts;
}

} // namespace

QString distanceText(QStringView symbol, std::optional<double> distance, Unit unit) {
    return tr("%1 = %2").arg(symbol, amountOf(distance, unit)).replace(u' ', QChar::Nbsp);
}

QString magnificationText(double magnification) {
    return distanceText(u"m", magnification, {});
}

QString describeNature(const SceneImage& image) {
    if (image.isAtInfinity)
        return tr("The rays leave parallel: the image is at infinity");
    const double size = std::abs(image.magnification);
    return tr("%1, %2, %3")
        .arg(image.isVirtual ? tr("Virtual") : tr("Real"),
             image.magnification < 0 ? tr("inverted") : tr("upright"),
             size > 1.005   ? tr("magnified")
             : size < 0.995 ? tr("diminished")
                            : tr("same size"));
}

QString verdictOn(const Sighting& sighting) {
    return sighting.isSharp()                       ? tr("Sharp")
           : sighting.vergence > sighting.focusedOn ? tr("Blurred: focused before the retina")
                                                    : tr("Blurred: focused behind the retina");
}

QString angularMagnificationText(const Imaging& imaging, const Sighting& sighting) {
    if (const auto pair = findConjugates(imaging, imaging.images()[sighting.image]);
        !pair || !pair->f)
        return {};
    return tr("Angular magnification %1")
        .arg(tidyNumber(measureApparentSize(imaging, sighting).magnification(), 3));
}

QStringList listImageFacts(const Document& document, const Selection& selection) {
    if (const auto points = findCardinalPoints(document, selection))
        return focalFacts(*points, document, selection);
    const Element* only =
        selection.size() == 1 ? findElement(document, selection.front()) : nullptr;
    if (only == nullptr || (only->as<Object>() == nullptr && only->as<Eye>() == nullptr))
        return {};
    const auto part = static_cast<int>(only - document.parts.data());
    return only->isSource() ? objectFacts(*buildImaging(document), part)
                            : eyeFacts(*buildImaging(document), part);
}

std::vector<model::Readout> listImageReadouts(const Document& document) {
    std::vector<model::Readout> readouts;
    if (!has<Object>(document))
        return readouts;
    const auto add = [&](const char* id, const QString& label, std::optional<double> value,
                         Unit unit) {
        readouts.push_back({id, label, {}, amountOf(value, unit)});
        readouts.back().unit = unit ? symbolOf(*unit) : QString();
        if (value)
            readouts.back().value = *value;
    };
    const auto imaging = buildImaging(document);
    if (const SceneImage* image = imaging->mainImage()) {
        if (const auto pair = findConjugates(*imaging, *image)) {
            const Conjugates shown = pair->signedBy(document.display.signs);
            add("u", tr("Object distance u"), shown.u, document.unit);
            add("v", tr("Image distance v"), shown.v, document.unit);
            if (shown.f)
                add("f", tr("Focal length f"), shown.f, document.unit);
        }
        if (!image->isAtInfinity)
            add("magnification", tr("Magnification m"), image->magnification, {});
    }
    if (!imaging->sightings().empty() &&
        !angularMagnificationText(*imaging, imaging->sightings().front()).isEmpty())
        add("angularMagnification", tr("Angular magnification"),
            measureApparentSize(*imaging, imaging->sightings().front()).magnification(), {});
    return readouts;
}

QString summariseImages(const Document& document) {
    const auto imaging = has<Object>(document) ? buildImaging(document) : nullptr;
    const SceneImage* image = imaging ? imaging->mainImage() : nullptr;
    if (image == nullptr)
        return {};
    return (document.display.signs == Signs::Cartesian
                ? tr("%1. Distances are positive in the direction that the light first travels.")
                : tr("%1. Real distances are positive."))
        .arg(image->isAtInfinity
                 ? describeNature(*image)
                 : tr("The image is %1").arg(model::textLocale().toLower(describeNature(*image))));
}

} // namespace fanlight::scene
