#include "model/questions/drawing/drawing_task.h"

#include "model/questions/drawing/meeting.h"
#include "model/questions/slips.h"
#include "model/scene/images/conjugates.h"

namespace fanlight::questions {
namespace {

using optics::Box, scene::Document, scene::Element;

constexpr int maxTaskParts = 200;
constexpr int maxGivenRays = 6;

double longerSide(const Box& box) {
    return std::max(box.size().x, box.size().y);
}

Document prepared(Document document) {
    if (std::ssize(document.parts) > maxTaskParts)
        throw files::InputError(
            tr("A scene to draw on can have at most %L1 parts.").arg(maxTaskParts));
    document.display = {.pointImages = !scene::has<scene::Object>(document)};
    document.waves = {};
    return document;
}

/// An image that is further off than this cannot be found on paper.
bool isWithinReach(const scene::SceneImage* image, const Document& document) {
    const Box parts = document.view.value_or(boundingBox(document));
    return image != nullptr && !image->isAtInfinity &&
           parts.grown(2 * longerSide(parts)).contains(image->line.to);
}

Box contentOf(const scene::Imaging& imaging) {
    Box box = boundingBox(imaging.given());
    if (const scene::SceneImage* image = imaging.mainImage(); isWithinReach(image, imaging.given()))
        box = box.including(image->line.from).including(image->line.to);
    return box;
}

Box viewFor(const scene::Imaging& imaging, bool needsImage) {
    const Box content = contentOf(imaging);
    Box view = imaging.given().view.value_or(content.grown(0.25 * longerSide(content)));
    if (const scene::SceneImage* image = imaging.mainImage();
        needsImage && isWithinReach(image, imaging.given()))
        for (const Vec2 end : {image->line.from, image->line.to})
            if (const Box round = Box{end, end}.grown(0.12 * longerSide(view)); !view.contains(end))
                view = view.including(round.min).including(round.max);
    return longerSide(view) > 0 ? view : view.grown(5);
}

bool isPoint(const Line& object, double wobble) {
    return length(spanOf(object)) < wobble;
}

} // namespace

DrawingTask::DrawingTask(const Document& given, Wanted asked)
    : imaging(prepared(given), scene::has<scene::Eye>(given) ? 0.03 : 0.15),
      view(viewFor(imaging, asked.image)), wanted(asked), image(imaging.mainImage()),
      form(buildOpticalForm(document(), view.grown(longerSide(view)))), geometry(form.scene) {
    addFocusers();
    // A few small parts in a wide view are still marked closely, and so is a long and thin bench,
    // on which every angle is small.
    const Vec2 content = contentOf(imaging).size();
    const double size = focusers.empty() ? 2.5 * std::max(content.x, content.y)
                                         : 4 * std::min(content.x, content.y);
    wobble = 0.007 * std::clamp(size, longerSide(view) / 10, longerSide(view));
    wanted.image = wanted.image && isWithinReach(image, document());
    wanted.nature = wanted.nature && wanted.image && !isPoint(image->object, wobble);
    if (!imaging.sightings().empty())
        eye = document().parts[imaging.sightings().front().eye].pivot();
    addSurfaces();
    addSources();
    if (sources.empty())
        throw files::InputError(questions::tr("The scene has no light whose rays could be drawn."));
}

void DrawingTask::addGivenRay(RaySource source) {
    const Vec2 from = source.mouth.from;
    const Meeting first = findMeeting(*this, from, source.heading, source.wavelength);
    if (std::ssize(givenRays) == maxGivenRays || first.kind == Meeting::Kind::Nothing ||
        !view.contains(first.at))
        return;
    sources.insert(sources.begin() + std::ssize(givenRays), source);
    givenRays.push_back({from, first.at});
}

void DrawingTask::addSources() {
    for (const Element& part : document().parts) {
        if (const auto* object = part.as<scene::Object>(); object != nullptr && object->distant) {
            const Line far = object->inPlace().line();
            const Vec2 level = unit(object->pivot() - far.from);
            const Vec2 heading = unit(level + unit(object->pivot() - far.to));
            const Vec2 across = leftOf(heading) * length(view.size());
            const Vec2 back = view.centre() - heading * length(view.size());
            const double wavelength = object->light.mainWavelength();
            sources.push_back({{back - across, back + across},
                               heading,
                               angleBetween(heading, level),
                               wavelength});
            if (image == nullptr)
                continue;
            // Nothing else would show which way its light slants.
            for (const double share : {0.2, 0.5}) {
                const Vec2 way = optics::directionAt(
                    optics::mix(image->lowestLaunch, image->highestLaunch, share));
                const Vec2 from = far.to + way * dot(object->pivot() - far.to, way);
                addGivenRay({{from, from}, way, 0, wavelength});
            }
            continue;
        }
        const optics::Scene own = part.opticalForm();
        const auto add = [&](const auto& light, double width, Radians spread, int rays) {
            const Vec2 heading = optics::directionAt(light.angle);
            const Vec2 half = leftOf(heading) * (width / 2);
            RaySource source{{light.at - half, light.at + half},
                             heading,
                             spread / 2,
                             light.wavelength.value_or(optics::sodiumD),
                             !light.wavelength};
            sources.push_back(source);
            for (int ray = 0; spread == 0 && ray < rays; ++ray) {
                const Vec2 from = light.at + half * ((2.0 * ray + 1) / rays - 1);
                source.mouth = {from, from};
                addGivenRay(source);
            }
        };
        for (const optics::Laser& laser : own.lasers)
            add(laser, 2 * laser.waist, 0, 1);
        for (const optics::Lamp& lamp : own.lamps)
            add(lamp, lamp.width, lamp.spread,
                lamp.width < 6 * near() ? 1 : std::min(lamp.places, 3));
    }
}

void DrawingTask::addFocusers() {
    const std::vector<Element>& parts = document().parts;
    for (int part = 0; part < std::ssize(parts); ++part)
        if (findFocuser(part) == nullptr && parts[part].cardinalPoints())
            if (const auto points = findCardinalPoints(document(), part))
                focusers.push_back({part, *points});
    const auto source = std::ranges::find_if(parts, &Element::isSource);
    if (focusers.empty() || source == parts.end())
        return;
    const Vec2 far = focusers[0].points.axis * (2 * length(view.size()));
    axis = clipped(Line{focusers[0].centre() - far, focusers[0].centre() + far}, view);
    const auto* object = source->as<scene::Object>();
    const bool isAlone = focusers.size() == 1;
    for (int number = 0; const Focuser& focuser : focusers) {
        const auto& [front, back, way, f, isMirror] = focuser.points;
        landmarks.push_back({focuser.centre()});
        // An ideal mirror works alike on both sides, so its front is where the light comes from.
        const bool isTurned = parts[focuser.stage].as<scene::IdealMirror>() != nullptr &&
                              dot(source->pivot() - front, way) < 0;
        const QString name = isAlone || ++number > 9 ? u"F"_s : u"F"_s + QChar(u'₀' + number);
        for (const double side : {1, -1}) {
            if ((isMirror && side < 0) || (object != nullptr && !object->marked))
                continue;
            const Vec2 reach = way * (isTurned ? -f : side * f);
            const Vec2 from = side > 0 ? back : front;
            landmarks.push_back({from + reach, name});
            if (isAlone)
                landmarks.push_back({from + reach * 2, isMirror ? u"C"_s : u"2F"_s});
        }
    }
    std::erase_if(landmarks, [this](const Landmark& it) { return !view.contains(it.at); });
}

void DrawingTask::addSurfaces() {
    const Box around = view.grown(longerSide(view));
    for (int body = 0; body < std::ssize(form.scene.bodies); ++body) {
        const optics::Shape& shape = shapeOf(form.scene.bodies[body]);
        const Element& part = document().parts[form.partOf(body)];
        if (part.as<scene::Eye>() != nullptr)
            continue;
        const optics::Polygon outline = outlineOf(shape, wobble / 500);
        const bool isSign =
            part.as<scene::IdealLens>() != nullptr || part.as<scene::IdealMirror>() != nullptr;
        for (std::size_t side = 0; side + (isClosed(shape) ? 0 : 1) < outline.points.size(); ++side)
            if (const auto seen = clipped(outline.side(side), around);
                seen && seen->from != seen->to)
                surfaces.push_back({*seen, !isSign});
    }
    // A textbook bends a ray once, in the middle of a lens.
    for (const Focuser& focuser : focusers) {
        const Element& part = document().parts[focuser.stage];
        const Vec2 half = leftOf(focuser.points.axis) * (longerSide(boxAround(part.shape())) / 2);
        if (part.isGlass())
            surfaces.push_back({{focuser.centre() - half, focuser.centre() + half}, false});
    }
    for (std::size_t side = 0; document().bounds && side < 4; ++side)
        if (document().bounds->edge == optics::Edge::Mirror)
            surfaces.push_back({outlineOf(document().bounds->box).side(side)});
}

bool DrawingTask::isImageATip() const {
    return image != nullptr &&
           (isPoint(image->object, wobble) ||
            (axis && offsetFrom(*axis, image->object.from) < wobble &&
             offsetFrom(*axis, image->line.from) < wobble &&
             acuteAngleBetween(spanOf(*axis), spanOf(image->object)) > optics::radians(89)));
}

Line DrawingTask::imageWithTip(Vec2 tip) const {
    return {axis && !isPoint(image->object, wobble) ? nearestOn(*axis, tip) : tip, tip};
}

const DrawnSurface* DrawingTask::findSurface(Vec2 point, double reach) const {
    const auto away = [point](const DrawnSurface& it) { return distanceTo(it.line, point); };
    const auto nearest = std::ranges::min_element(surfaces, {}, away);
    return nearest != surfaces.end() && away(*nearest) <= reach ? &*nearest : nullptr;
}

const Focuser* DrawingTask::findFocuser(int part) const {
    const std::vector<Element>& parts = document().parts;
    const auto found = std::ranges::find_if(focusers, [&](const Focuser& it) {
        return part >= 0 && (it.stage == part ||
                             (parts[part].group && parts[part].group == parts[it.stage].group));
    });
    return found != focusers.end() ? &*found : nullptr;
}

} // namespace fanlight::questions
