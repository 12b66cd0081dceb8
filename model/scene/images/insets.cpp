#include "model/scene/images/insets.h"

#include "model/drawing/rasters.h"
#include "model/scene/images/eye_marks.h"
#include "model/scene/images/image_words.h"
#include "model/scene/images/inset_frame.h"
#include "model/scene/solid/shots.h"
#include "model/scene/solid/spot_diagrams.h"

namespace fanlight::scene {
namespace {

using optics::solid::Shot;

void drawTraced(const Canvas& canvas, const Box& box, Shot shot, const QString& caption,
                bool isRound = false) {
    std::erase_if(canvas.diagram.labels, [&](const model::Label& it) {
        return it.fact == Fact::Given && box.contains(it.at);
    });
    drawSight(canvas.diagram, box, std::move(shot), isRound);
    canvas.diagram.label({box.centre().x, box.max.y}, caption, Role::Muted, {0, 1}, Fact::Traced);
}

void drawScreenInset(const Canvas& canvas, const Document& document, int part, Shot shot,
                     Vec2 lightFrom) {
    const Screen& screen = std::get<Screen>(document.parts[part].kind);
    const double height = std::min(
        std::clamp(screen.length(), 130 * canvas.pixel, 240 * canvas.pixel), roomFor(canvas));
    const Vec2 size{height, height};
    const Vec2 behind = behindOf(screen, lightFrom);
    const double gap =
        std::abs(behind.x) * size.x / 2 + std::abs(behind.y) * size.y / 2 + 16 * canvas.pixel;
    const Vec2 above{0, std::abs(screen.ends[1].y - screen.ends[0].y) / 2 + height / 2 +
                            34 * canvas.pixel};
    const Box box = addInset(canvas, document, part,
                             placedClear(canvas, document, size,
                                         {screen.pivot() + behind * gap, screen.pivot() + above,
                                          screen.pivot() - above}));
    drawTraced(canvas, box, std::move(shot), tr("On the screen"));
}

/// A good lens's faults are smaller than a pixel, so a patch near one corner is shown enlarged.
void drawDetail(const Canvas& canvas, const Box& photograph, Shot shot) {
    constexpr Vec2 place{1.1, -0.55};
    constexpr double share = 0.1;
    auto& sensor = std::get<optics::solid::Sensor>(shot.observer);
    sensor.centre = sensor.centre + sensor.right() * place.x + sensor.up * place.y;
    sensor.up = sensor.up * share;
    const double half = photograph.size().y / 2;
    const Vec2 patch = photograph.centre() + place * half;
    canvas.diagram.outline(outlineOf(Box{patch, patch}.grown(share * half)),
                           {.ink = Role::Accent, .width = 1.5});
    const Box box{{photograph.min.x, photograph.max.y - 0.8 * half},
                  {photograph.min.x + 0.8 * half, photograph.max.y}};
    drawSight(canvas.diagram, box, std::move(shot));
    canvas.diagram.outline(outlineOf(box), {.ink = Role::Accent, .width = 1.5});
    canvas.diagram.label(box.min, model::withUnit(model::number(4, 0), u"×"_s), Role::Accent,
                         {1, 1});
}

void drawCameraInset(const Canvas& canvas, const Document& document, int part, Shot shot) {
    const Camera& camera = std::get<Camera>(document.parts[part].kind);
    const Vec2 view = canvas.diagram.view.size();
    const double aspect = Camera::aspect + (camera.showsSpots ? spotColumnWidth : 0);
    const double tallest = std::min({320 * canvas.pixel, 0.46 * view.y, 0.92 * view.x / aspect});
    const auto placeAt = [&](double height) {
        const Vec2 above{0, camera.width() / 2 + height / 2 + 40 * canvas.pixel};
        return placedClear(canvas, document, {aspect * height, height},
                           {camera.at + above, camera.at - above});
    };
    // It is made smaller, if that is what it takes to leave the parts in sight.
    Box usual = placeAt(tallest);
    for (const double share : {0.8, 0.6})
        if (countCovered(canvas, document, usual) > 0 &&
            countCovered(canvas, document, placeAt(share * tallest)) == 0)
            usual = placeAt(share * tallest);
    const Box box = addInset(canvas, document, part, usual);
    const double height = box.size().y;
    const Box photograph{{box.max.x - Camera::aspect * height, box.min.y}, box.max};
    drawTraced(canvas, photograph, shot, tr("The photograph"));
    if (!camera.showsSpots)
        return;
    drawDetail(canvas, photograph, std::move(shot));
    drawSpotDiagrams(canvas, document, part, photograph);
}

void drawEyeInset(const Canvas& canvas, const Imaging& imaging, int part, Shot shot) {
    const Eye& eye = std::get<Eye>(imaging.document().parts[part].kind);
    const double radius = std::min(136 * canvas.pixel, roomFor(canvas)) / 2;
    const Vec2 middle = eye.place(Eye::Real::usualLength / 2, 0);
    const Vec2 above{0, eye.size / 2 + radius + 62 * canvas.pixel};
    const Box box = addInset(canvas, imaging.document(), part,
                             placedClear(canvas, imaging.document(), Vec2{2, 2} * radius,
                                         {middle + above, middle - above}));
    drawTraced(canvas, box, std::move(shot), tr("What it sees"), true);
    Vec2 at{box.centre().x, box.min.y};
    if (has<Object>(imaging.document()) &&
        std::ranges::count(imaging.sightings(), part, &Sighting::eye) == 0)
        canvas.diagram.label(at, tr("No object is in its sight"), Role::Muted, {0, -1});
    for (const Sighting& sighting : imaging.sightings()) {
        for (const QString& line :
             {verdictOn(sighting), angularMagnificationText(imaging, sighting)}) {
            if (sighting.eye == part && !line.isEmpty()) {
                canvas.diagram.label(at, line, Role::Text, {0, -1});
                at.y -= 21 * canvas.pixel;
            }
        }
    }
}

} // namespace

void drawInsets(const Canvas& canvas, const Imaging& imaging, const TracedLight* lamps,
                std::span<const int> drawnAlready) {
    const std::vector<Element>& parts = imaging.document().parts;
    const auto source = std::ranges::find_if(parts, &Element::isSource);
    for (int index = -1; const Element& part : parts) {
        ++index;
        const bool inView =
            source != parts.end() && boxAround(part.shape()).overlaps(canvas.diagram.view);
        if (const auto* screen = part.as<Screen>(); screen != nullptr && screen->showsPicture &&
                                                    inView &&
                                                    std::ranges::count(drawnAlready, index) == 0)
            drawScreenInset(canvas, imaging.document(), index, shotFrom(imaging, index, lamps),
                            source->pivot());
        if (const auto* camera = part.as<Camera>();
            camera != nullptr && camera->showsPicture &&
            boxAround(part.shape()).overlaps(canvas.diagram.view))
            drawCameraInset(canvas, imaging.given(), index, shotFrom(imaging, index, lamps));
        const auto* eye = part.as<Eye>();
        if (eye == nullptr)
            continue;
        const auto sighting = std::ranges::find(imaging.sightings(), index, &Sighting::eye);
        const bool works = sighting != imaging.sightings().end() && eye->accommodation > 0;
        eye->drawLens(canvas,
                      works ? (eye->prescription - sighting->focusedOn) / eye->accommodation : 0);
        if (sighting != imaging.sightings().end() && inView)
            drawPoorFocus(canvas, imaging, *sighting);
        if (eye->showsPicture && inView)
            drawEyeInset(canvas, imaging, index, shotFrom(imaging, index, lamps));
    }
}

} // namespace fanlight::scene
