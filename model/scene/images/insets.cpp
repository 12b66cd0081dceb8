#include "model/scene/images/insets.h"

#include "model/scene/images/image_words.h"
#include "model/scene/lit_parts.h"

namespace fanlight::scene {
namespace {

using optics::Bitmap, optics::ProjectionSurface, optics::Rgb;

constexpr int pictureRows = 120;

/// The top of a picture is the higher end, or the left end of a level line.
Line uprightLineOf(const Line& line) {
    const Vec2 along = line.to - line.from;
    return (std::abs(along.y) > 1e-9 * std::abs(along.x) ? along.y < 0 : along.x > 0)
               ? Line{line.to, line.from}
               : line;
}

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

void drawPicture(const Canvas& canvas, const Bitmap& picture, const Box& box,
                 const Polygon& frame) {
    model::Raster raster{.box = box, .columns = picture.columns, .clip = frame.points};
    raster.colours.reserve(picture.pixels.size());
    for (int row = picture.rows - 1; row >= 0; --row)
        for (int column = 0; column < picture.columns; ++column)
            raster.colours.push_back(picture.at(column, row));
    canvas.diagram.add(std::move(raster));
    std::erase_if(canvas.diagram.labels, [&](const model::Label& it) {
        return it.fact == Fact::Given && box.contains(it.at);
    });
    canvas.diagram.outline(frame, {.ink = Role::Muted, .width = 1.5});
}

/// With large text the bench is small, and a picture must leave most of it free.
double roomFor(const Canvas& canvas) {
    return 0.36 * canvas.diagram.view.size().y;
}

/// A box of this size at the first of the places where it is wholly in view.
Box placedInView(const Canvas& canvas, Vec2 size, const std::vector<Vec2>& centres) {
    const Vec2 margin = size / 2 + Vec2{8, 30} * canvas.pixel;
    const Box room{canvas.diagram.view.min + margin, canvas.diagram.view.max - margin};
    const Vec2 centre = room.clamp(
        std::ranges::min(centres, {}, [&](Vec2 it) { return distance(it, room.clamp(it)); }));
    return {centre - size / 2, centre + size / 2};
}

Vec2 behindOf(const Screen& screen, Vec2 lightFrom) {
    const Vec2 side = leftOf(screen.along());
    return dot(side, screen.pivot() - lightFrom) < 0 ? -side : side;
}

/// Marks lengths up the side of a picture that is larger than its screen, from its middle.
void drawPictureScale(const Canvas& canvas, const Box& box, double length) {
    const double enlargement = box.size().y / length;
    const double step = roundSize(5 * canvas.pixel / enlargement);
    const int ticks = static_cast<int>(length / 2 / step + 1e-9);
    const int numbered =
        static_cast<int>(std::lround(roundSize(36 * canvas.pixel / enlargement) / step));
    for (int tick = -ticks; tick <= ticks; ++tick) {
        const Vec2 at{box.min.x, box.centre().y + tick * step * enlargement};
        canvas.diagram.line(at, at - Vec2{(tick % numbered == 0 ? 9 : 4) * canvas.pixel, 0},
                            {.width = 1, .opacity = 0.8});
        if (tick % numbered == 0)
            canvas.diagram.add(model::Writing{
                at - Vec2{12, 5} * canvas.pixel,
                lengthText(tick * step, tick == 0 ? Unit() : canvas.unit), Role::Text, 14, 0, 1});
    }
}

/// Fringes are shown as large as there is room for, with a scale.
void drawFringeInset(const Canvas& canvas, const Screen& screen, const LightReader& read) {
    const Line line = uprightLineOf(std::get<Line>(screen.shape()));
    Bitmap picture{6, 480};
    addStripes(picture, read({line, screen.length() / picture.rows}), 1);
    const Vec2 size{110 * canvas.pixel, std::min(480 * canvas.pixel, 2 * roomFor(canvas))};
    const Box box =
        placedInView(canvas, size, {screen.pivot() + Vec2{size.x / 2 + 84 * canvas.pixel, 0}});
    drawPicture(canvas, picture, box, outlineOf(box));
    drawPictureScale(canvas, box, screen.length());
    canvas.diagram.label({box.centre().x, box.max.y}, tr("On the screen"), Role::Muted, {0, 1},
                         Fact::Traced);
}

void drawScreenInset(const Canvas& canvas, const Screen& screen, const Bitmap& picture,
                     Vec2 lightFrom) {
    const double height = std::min(
        std::clamp(screen.length(), 130 * canvas.pixel, 240 * canvas.pixel), roomFor(canvas));
    const Vec2 size{height * picture.columns / picture.rows, height};
    const Vec2 behind = behindOf(screen, lightFrom);
    const double gap =
        std::abs(behind.x) * size.x / 2 + std::abs(behind.y) * size.y / 2 + 16 * canvas.pixel;
    const Vec2 above{0, std::abs(screen.ends[1].y - screen.ends[0].y) / 2 + height / 2 +
                            34 * canvas.pixel};
    const Box box = placedInView(
        canvas, size,
        {screen.pivot() + behind * gap, screen.pivot() + above, screen.pivot() - above});
    drawPicture(canvas, picture, box, outlineOf(box));
    canvas.diagram.label({box.centre().x, box.max.y}, tr("On the screen"), Role::Muted, {0, 1},
                         Fact::Traced);
}

void drawEyeInset(const Canvas& canvas, const Imaging& imaging, int part, const Bitmap& picture) {
    const Eye& eye = std::get<Eye>(imaging.document().parts[part].kind);
    const double radius = std::min(136 * canvas.pixel, roomFor(canvas)) / 2;
    const Vec2 middle = eye.place(Eye::Real::usualLength / 2, 0);
    const Vec2 above{0, eye.size / 2 + radius + 62 * canvas.pixel};
    const Box box = placedInView(canvas, Vec2{2, 2} * radius, {middle + above, middle - above});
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

void drawLightOnScreen(const Canvas& canvas, const Screen& screen, Vec2 lightFrom,
                       const LightReader& read) {
    const std::optional<Line> seen = clipped(std::get<Line>(screen.shape()), canvas.diagram.view);
    const int rows =
        seen ? static_cast<int>(distance(seen->from, seen->to) / (2 * canvas.pixel)) : 0;
    if (!seen || rows < 2)
        return;
    Bitmap band{1, rows};
    addStripes(band, read({*seen, distance(seen->from, seen->to) / rows}), 1);
    const Vec2 near = behindOf(screen, lightFrom) * (3 * canvas.pixel);
    const Vec2 far = near * 11;
    const auto at = [&](double row) {
        return mix(seen->from, seen->to, std::min(row / rows, 1.0));
    };
    // Each stripe runs under the next, so that no seam shows between them.
    for (int row = 0; row < rows; ++row)
        canvas.diagram.path(
            {at(row) + near, at(row) + far, at(row + 1.7) + far, at(row + 1.7) + near},
            {.ink = band.at(0, row), .width = 0, .fill = 1});
}

void drawInsets(const Canvas& canvas, const Imaging& imaging, const TracedLight* lamps) {
    const std::vector<Element>& parts = imaging.document().parts;
    const auto source = std::ranges::find_if(parts, &Element::isSource);
    const bool hasFringes = lamps != nullptr && !has<Object>(imaging.document()) &&
                            (has<Slits>(imaging.document()) || has<KnifeEdge>(imaging.document()));
    const auto read = [&](const optics::Detector& it) {
        return detect(it, lamps->geometry, lamps->traced);
    };
    for (int index = -1; const Element& part : parts) {
        ++index;
        const bool inView =
            source != parts.end() && boxAround(part.shape()).overlaps(canvas.diagram.view);
        if (const auto* screen = part.as<Screen>();
            screen != nullptr && screen->showsPicture && inView) {
            if (!hasFringes)
                drawScreenInset(canvas, *screen, pictureOn(imaging, index, lamps), source->pivot());
            else if (screen->length() < 300 * canvas.pixel)
                drawFringeInset(canvas, *screen, read);
            else
                drawLightOnScreen(canvas, *screen, source->pivot(), read);
        }
        const auto* eye = part.as<Eye>();
        if (eye == nullptr)
            continue;
        const auto sighting = std::ranges::find(imaging.sightings(), index, &Sighting::eye);
        const bool works = sighting != imaging.sightings().end() && eye->accommodation > 0;
        eye->drawLens(canvas,
                      works ? (eye->prescription - sighting->focusedOn) / eye->accommodation : 0);
        if (eye->showsPicture && inView)
            drawEyeInset(canvas, imaging, index, pictureOn(imaging, index, lamps));
    }
}

} // namespace fanlight::scene
