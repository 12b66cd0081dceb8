#include "app/lab/document.h"

#include "app/lab/optical_form.h"
#include "app/lab/text_length.h"
#include "optics/boxes.h"

namespace fanlight::lab {
namespace {

using namespace optics;

std::optional<Fault> faultInNumbers(const Part& part) {
    const auto isFar = [](Vec2 point) { return !Box{}.grown(maxCoordinate).contains(point); };
    if (isFar(part.at) || std::ranges::any_of(part.points, isFar))
        return Fault{"", tr("is further than %1 from the origin").arg(maxCoordinate, 0, 'f', 0)};
    const auto isOutside = [](double value, Field field) {
        const chapters::Parameter& range = specOf(field).parameter;
        return !(value >= range.min && value <= range.max) && value != range.initial;
    };
    for (const Field field : part.fields()) {
        const chapters::Parameter& range = specOf(field).parameter;
        if (isOutside(part[field], field))
            return Fault{
                "", tr("%1 must be from %2 to %3").arg(range.label).arg(range.min).arg(range.max)};
    }
    if (std::ranges::any_of(part.bulges,
                            [&](double bulge) { return isOutside(bulge, Field::Bulge); }))
        return Fault{"bulges", tr("a side bulges too far")};
    if (isLongerThan(part.text, maxTextLength) || isLongerThan(part.id, maxTextLength))
        return Fault{"", tr("its text is longer than %1 characters").arg(maxTextLength)};
    return std::nullopt;
}

std::optional<Fault> faultInPoints(const Part& part) {
    if (part.points.size() == 2 && distance(part.points[0], part.points[1]) < minSize)
        return Fault{"points", tr("the two points are the same")};
    if (part.points.empty() || part.isSegment() || part.kind == Kind::Sketch)
        return std::nullopt;
    const Polygon polygon{part.points};
    if (part.bulges.empty() && crossesItself(polygon))
        return Fault{"points", tr("the outline crosses or touches itself")};
    const Vec2 size = boxAround(shapeOf(part)).size();
    if (part.bulges.empty() ? std::abs(signedArea(polygon)) < minSize * minSize
                            : std::min(size.x, size.y) < minSize)
        return Fault{"points", tr("the outline encloses no area")};
    return std::nullopt;
}

std::optional<Fault> faultInLens(const Part& lens) {
    for (const Field face : {Field::Front, Field::Back})
        if (lens[face] != 0 && 2 * std::abs(lens[face]) < lens[Field::Diameter])
            return Fault{face == Field::Front ? "frontRadius" : "backRadius",
                         tr("a face's radius must be at least half the diameter, or 0 for flat")};
    if (lens[Field::Thickness] < sagOf(lens, Field::Front) + sagOf(lens, Field::Back))
        return Fault{"thickness", tr("the lens is so thin that its faces cross")};
    return std::nullopt;
}

} // namespace

Document emptyBench() {
    return {.limits = {.maxDepth = 200, .minPower = 1e-4},
            .polarisation = PolarisationModel::Tracked};
}

std::optional<Fault> faultIn(const Part& part, const std::optional<Bounds>& bounds) {
    if (auto fault = faultInNumbers(part))
        return fault;
    if (auto fault = faultInPoints(part))
        return fault;
    if (part.isSource() && bounds && !bounds->box.contains(part.at))
        return Fault{"at", tr("lies outside the scene's bounds")};
    for (const double wavelength : {shortestWavelength, longestWavelength})
        if (part.isGlass() && materialOf(part).indexAt(wavelength) < minIndex)
            return Fault{"material", tr("its dispersion takes the index below %1 at %2 nm")
                                         .arg(minIndex)
                                         .arg(wavelength)};
    if (part.has(Field::FocalLength) && std::abs(part[Field::FocalLength]) < minSize)
        return Fault{"focalLength", tr("a focal length cannot be 0")};
    if (part.kind == Kind::Aperture &&
        part[Field::Gap] + 2 * std::abs(part[Field::Offset]) > part[Field::Width])
        return Fault{"gap", tr("the gap reaches past the aperture's end")};
    if (part.kind == Kind::Detector && detectorOf(part).binCount() > maxBins)
        return Fault{"binSize", tr("a detector can have at most %1 bins").arg(maxBins)};
    return part.kind == Kind::Lens ? faultInLens(part) : std::nullopt;
}

std::optional<Fault> Tally::add(const Part& part) {
    if (part.kind == Kind::Laser)
        m_rays += part[Field::LaserRays];
    else if (part.isSource())
        m_rays += part[Field::Rays] * part[Field::Directions] *
                  (part[Field::Wavelength] > 0 ? 1 : lampColours);
    if (m_rays > maxRays)
        return Fault{"rays", tr("takes the scene past its limit of %1 rays").arg(maxRays)};
    if ((m_points += part.points.size()) > maxPoints)
        return Fault{"points", tr("takes the scene past its limit of %1 points").arg(maxPoints)};
    if (part.kind == Kind::Detector && ++m_detectors > maxDetectors)
        return Fault{"", tr("takes the scene past its limit of %1 detectors").arg(maxDetectors)};
    if (++m_parts > maxParts)
        return Fault{"", tr("takes the scene past its limit of %1 parts").arg(maxParts)};
    return std::nullopt;
}

std::optional<Fault> tangleIn(const Document& document) {
    std::vector<Box> boxes;
    for (const Body& body : sceneOf(document).bodies)
        for (const optics::Curve& curve : curvesOf(optics::shapeOf(body)))
            boxes.push_back(curve.box());
    int overlaps = 0;
    forEachOverlap(boxes, [&](std::size_t, std::size_t) { return ++overlaps <= maxOverlaps; });
    if (overlaps <= maxOverlaps)
        return std::nullopt;
    return Fault{
        "", tr("the scene is past its limit of %1 pairs of edges that overlap").arg(maxOverlaps)};
}

std::optional<Fault> faultIn(const Document& document, const Document& sound) {
    Tally tally;
    for (std::size_t i = 0; i < document.parts.size(); ++i) {
        const Part& part = document.parts[i];
        const bool known =
            document.bounds == sound.bounds && i < sound.parts.size() && part == sound.parts[i];
        std::optional<Fault> fault = tally.add(part);
        if (!fault && !known)
            fault = faultIn(part, document.bounds);
        if (fault)
            return Fault{fault->key,
                         specOf(part.kind).title + QLatin1StringView(": ") + fault->cause};
    }
    if (isLongerThan(document.title, maxTextLength) || isLongerThan(document.note, maxTextLength))
        return Fault{"", tr("A text can have at most %1 characters").arg(maxTextLength)};
    return tangleIn(document);
}

} // namespace fanlight::lab
