#include "model/scene/images/insets.h"

#include "model/scene/images/eye_marks.h"
#include "model/scene/images/image_words.h"
#include "model/scene/images/inset_frame.h"
#include "model/scene/lit_parts.h"

namespace fanlight::scene {
namespace {

using optics::Bitmap, optics::ProjectionSurface, optics::Rgb;

constexpr int pictureRows = 120;

ProjectionSurface catcherOf(const Imaging& imaging, int index) {
    const Element& part = imaging.document().parts[index];
    const auto* eye = part.as<Eye>();
    Line line = uprightLineOf(eye != nullptr ? eye->retina() : std::get<Line>(part.shape()));
    if (eye != nullptr)
        std::swap(line.from, line.to);
    return {imaging.form().firstBodies[index] + (eye != nullptr ? Eye::Retina : 0), line};
}

double peakOf(const std::vector<Rgb>& pixels) {
    return std::ranges::max(pixels, {}, &Rgb::largest).largest();
}

void scale(std::vector<Rgb>& pixels, double peak, double wanted) {
    for (Rgb& pixel : pixels)
        pixel = pixel * (peak > 0 ? wanted / peak : 0);
}

/// A lit matt part, as an object that faces an eye.
optics::LuminousObject seenFrom(Vec2 eye, const Matt& matt, Rgb colour) {
    const Shape shape = matt.shape();
    const Box box = boxAround(shape);
    const double radius = matt.isDisc() ? matt.disc.radius : length(box.size()) / 2;
    const Vec2 toward = unit(eye - box.centre());
    // It stands just clear of the surface, so that its own light is not stopped.
    const Vec2 middle = box.centre() + toward * (1.001 * radius);
    optics::LuminousObject object{
        {middle - leftOf(toward) * radius, middle + leftOf(toward) * radius}, {32, 32}};
    if (matt.isLine())
        object.line = {matt.points[0] + toward * (radius / 1000),
                       matt.points[1] + toward * (radius / 1000)};
    for (int row = 0; row < 32; ++row)
        for (int column = 0; column < 32; ++column)
            if (!matt.isDisc() || std::hypot(row - 15.5, column - 15.5) < 16)
                object.face.at(column, row) = colour;
    return object;
}

/// A lamp has no shape across the page, so its light is a set of stripes.
void addStripes(Bitmap& picture, optics::Detection found, double peak) {
    scale(found.colours, peakOf(found.colours), peak);
    for (int row = 0; row < picture.rows; ++row)
        for (int column = picture.columns / 6; column < picture.columns - picture.columns / 6;
             ++column)
            picture.at(column, row) = picture.at(column, row) + found.colours[row];
}

void drawScreenInset(const Canvas& canvas, const Document& document, int part,
                     const Bitmap& picture, Vec2 lightFrom) {
    const Screen& screen = std::get<Screen>(document.parts[part].kind);
    const double height = std::min(
        std::clamp(screen.length(), 130 * canvas.pixel, 240 * canvas.pixel), roomFor(canvas));
    const Vec2 size{height * picture.columns / picture.rows, height};
    const Vec2 behind = behindOf(screen, lightFrom);
    const double gap =
        std::abs(behind.x) * size.x / 2 + std::abs(behind.y) * size.y / 2 + 16 * canvas.pixel;
    const Vec2 above{0, std::abs(screen.ends[1].y - screen.ends[0].y) / 2 + height / 2 +
                            34 * canvas.pixel};
    const Box box = addInset(canvas, document, part,
                             placedClear(canvas, document, size,
                                         {screen.pivot() + behind * gap, screen.pivot() + above,
                                          screen.pivot() - above}));
    drawPicture(canvas, picture, box, outlineOf(box));
    canvas.diagram.label({box.centre().x, box.max.y}, tr("On the screen"), Role::Muted, {0, 1},
                         Fact::Traced);
}

void drawEyeInset(const Canvas& canvas, const Imaging& imaging, int part, const Bitmap& picture) {
    const Eye& eye = std::get<Eye>(imaging.document().parts[part].kind);
    const double radius = std::min(136 * canvas.pixel, roomFor(canvas)) / 2;
    const Vec2 middle = eye.place(Eye::Real::usualLength / 2, 0);
    const Vec2 above{0, eye.size / 2 + radius + 62 * canvas.pixel};
    const Box box = addInset(canvas, imaging.document(), part,
                             placedClear(canvas, imaging.document(), Vec2{2, 2} * radius,
                                         {middle + above, middle - above}));
    drawPicture(canvas, picture, box, outlineOf(Circle{box.centre(), radius}));
    canvas.diagram.label({box.centre().x, box.max.y}, tr("What it sees"), Role::Muted, {0, 1},
                         Fact::Traced);
    Vec2 at{box.centre().x, box.min.y};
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

Bitmap pictureOn(const Imaging& imaging, int part, const TracedLight* lamps) {
    const Document& document = imaging.document();
    const auto* eye = document.parts[part].as<Eye>();
    const ProjectionSurface catcher = catcherOf(imaging, part);
    Bitmap picture{eye != nullptr ? pictureRows : 2 * pictureRows / 3, pictureRows};
    for (int index = 0; const Element& other : document.parts) {
        if (const auto* object = other.as<Object>()) {
            optics::LuminousObject luminous{object->line(), faceOf(object->look),
                                            object->light.wavelength, object->light.spectrum()};
            scale(luminous.face.pixels, 1, object->light.power);
            project(imaging.imager(), luminous, catcher, picture);
        } else if (const auto* matt = other.as<Matt>();
                   matt != nullptr && eye != nullptr && lamps != nullptr &&
                   !boxAround(matt->shape()).contains(eye->at)) {
            if (const Rgb colour = colourScatteredBy(*lamps, imaging.form().firstBodies[index]);
                colour.largest() > 0)
                project(imaging.imager(), seenFrom(eye->at, *matt, colour), catcher, picture);
        }
        ++index;
    }
    // An eye adapts to the light. A screen's picture dims with it, though less than in proportion.
    const double peak = peakOf(picture.pixels);
    const double brightness = document.display.brightness;
    scale(picture.pixels, peak,
          std::min(1.0, eye != nullptr ? 12 * peak : std::pow(brightness * peak / 0.5, 0.65)));
    if (lamps != nullptr && (eye == nullptr || !has<Matt>(document))) {
        const Line& line = catcher.line;
        optics::Detection found = detect({line, distance(line.from, line.to) / picture.rows},
                                         lamps->geometry, lamps->traced);
        // People see faint spectral lines beside a bright one, so the range is narrowed.
        for (Rgb& colour : found.colours)
            colour = colour.largest() > 0 ? colour * (1 / std::sqrt(colour.largest())) : Rgb{};
        if (found.power > 0)
            addStripes(picture, found,
                       std::min(1.0, 2 * std::sqrt(found.power / lamps->traced.emitted())));
    }
    return picture;
}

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
            drawScreenInset(canvas, imaging.document(), index, pictureOn(imaging, index, lamps),
                            source->pivot());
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
            drawEyeInset(canvas, imaging, index, pictureOn(imaging, index, lamps));
    }
}

} // namespace fanlight::scene
