#include "model/scene/solid/lens_report.h"

#include "model/files/input_error.h"
#include "model/scene/solid/shots.h"

namespace fanlight::scene {
namespace {

/// The axis of a lens or a stop.
std::optional<Vec2> axisOfLens(const Element& part) {
    const Vec2 heading = directionAt(radians(part.heading().value_or(0)));
    if (part.as<IdealLens>() != nullptr)
        return -leftOf(heading);
    const bool isRound = part.as<Lens>() != nullptr || part.as<AsphericLens>() != nullptr ||
                         part.as<CompoundLens>() != nullptr || part.as<Aperture>() != nullptr;
    return isRound ? std::optional(heading) : std::nullopt;
}

/// Which way light goes through the first lens: toward a screen, or away from a source, or
/// rightward.
Line lineOfLight(const Document& document, const Element* catcher) {
    if (const auto* camera = catcher != nullptr ? catcher->as<Camera>() : nullptr)
        return {camera->at, camera->at - camera->gaze()};
    const auto first = std::ranges::find_if(document.parts, [](const Element& it) {
        return axisOfLens(it) && it.as<Aperture>() == nullptr;
    });
    if (first == document.parts.end())
        throw files::InputError(tr("The scene has no lens to measure."));
    const Vec2 axis = axisOfLens(*first).value_or(Vec2{});
    const auto source = std::ranges::find_if(document.parts, &Element::isSource);
    const Vec2 onward = catcher != nullptr                  ? catcher->pivot() - first->pivot()
                        : source != document.parts.end()    ? first->pivot() - source->pivot()
                        : first->as<IdealLens>() != nullptr ? Vec2{1, 0}
                                                            : axis;
    return {first->pivot(), first->pivot() + axis * (dot(axis, onward) < 0 ? -1 : 1)};
}

double mainWavelengthOf(const Document& document) {
    for (const Element& part : document.parts)
        if (const auto* compound = part.as<CompoundLens>())
            return compound->wavelength;
    for (Element part : document.parts)
        for (const Field& field : part.isSource() ? part.fields() : std::vector<Field>())
            if (field.parameter.id == u"wavelength" && field.isShown)
                return field.value;
    return CompoundLens().wavelength;
}

} // namespace

LensReport measureLenses(const Document& document, std::optional<int> catcher,
                         std::span<const double> otherWavelengths) {
    const auto found = catcher ? document.parts.begin() + *catcher
                               : std::ranges::find_if(document.parts, [](const Element& it) {
                                     return it.takesPicture() && it.as<Eye>() == nullptr;
                                 });
    const Element* sensor = found != document.parts.end() ? &*found : nullptr;
    const Line line = lineOfLight(document, sensor);
    const Vec2 way = line.to - line.from;

    Document lenses{.overlap = document.overlap, .unit = document.unit};
    std::vector<double> angles;
    for (const Element& part : document.parts) {
        const std::optional<Vec2> axis = axisOfLens(part);
        const double size = length(boxAround(part.shape()).size());
        if (!axis || std::abs(cross(*axis, way)) > 1e-4 ||
            std::abs(cross(part.pivot() - line.from, way)) > 1e-3 * size)
            continue;
        lenses.parts.push_back(part);
        if (const auto* compound = part.as<CompoundLens>(); compound != nullptr && angles.empty())
            angles = compound->angles;
    }
    if (const auto* camera = sensor != nullptr ? sensor->as<Camera>() : nullptr) {
        if (camera->hasLens)
            lenses.parts.emplace_back(
                IdealLens{{Span::on(camera->across(0, -camera->gap() / 2, camera->gap() / 2)),
                           camera->focalLength}});
        lenses.parts.emplace_back(Aperture{*camera, 10 * camera->width(), camera->gap()});
    }
    double front = std::numeric_limits<double>::infinity();
    double radius = 0;
    for (const Element& part : lenses.parts) {
        for (const Vec2 point : outlineOf(part.shape()).points) {
            front = std::min(front, dot(point - line.from, way));
            radius = std::max(radius, part.as<Aperture>() != nullptr
                                          ? 0
                                          : std::abs(cross(point - line.from, way)));
        }
    }
    if (radius == 0)
        throw files::InputError(tr("The scene has no lens to measure."));
    const Vec2 entrance = line.from + way * (front - 0.02 * radius);

    const optics::Shared world(buildWorld(lenses));
    LensReport report{mainWavelengthOf(document)};
    std::vector<optics::solid::LensBench> benches;
    benches.emplace_back(world, optics::solid::Opening{lifted(entrance), lifted(way), radius},
                         report.wavelength);
    if (!benches[0].focuses())
        throw files::InputError(tr("The lenses have no focal length: light along their axis is "
                                   "stopped, or leaves parallel."));
    for (const double wavelength : otherWavelengths)
        benches.emplace_back(world, optics::solid::Opening{lifted(entrance), lifted(way), radius},
                             wavelength);
    report.focalLength = benches[0].focalLength();
    report.fNumber = benches[0].fNumber();

    double plane = benches[0].focusAt();
    double nearness = 0;
    if (sensor != nullptr) {
        const optics::solid::Sensor film = sensorOf(*sensor);
        plane = dot(onPage(film.centre) - entrance, way);
        for (const Element& part : document.parts)
            if (const auto* object = part.as<Object>(); object != nullptr && !object->distant)
                nearness = std::max(
                    nearness, 1 / std::max(dot(entrance - object->pivot(), way), -maxCoordinate));
        const double widest =
            std::min(30.0, degrees(std::atan(length(film.up) / std::abs(report.focalLength))));
        if (angles.empty())
            angles = {0, std::round(7 * widest) / 10, std::round(10 * widest) / 10};
    }
    for (const double angle : angles.empty() ? std::vector{0.0} : angles) {
        LensReport::Field field{angle};
        for (const optics::solid::LensBench& bench : benches)
            field.spots.push_back(
                bench.spotOf(radians(angle), std::isfinite(nearness) ? nearness : 0, plane));
        if (!field.spots[0].points.empty())
            report.fields.push_back(std::move(field));
    }
    return report;
}

} // namespace fanlight::scene
