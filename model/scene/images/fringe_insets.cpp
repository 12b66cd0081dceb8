#include "model/scene/images/fringe_insets.h"

#include "model/scene/images/inset_frame.h"
#include "model/scene/memo.h"
#include "optics/clicks.h"

namespace fanlight::scene {
namespace {

using optics::Bitmap, optics::Rgb;

constexpr double mostClicks = 4000;

bool showsClicks(const Element& part) {
    return (part.as<Screen>() != nullptr && part.as<Screen>()->clicks) ||
           (part.as<Detector>() != nullptr && part.as<Detector>()->clicks);
}

struct Views {
    std::map<int, FringeView> byPart;
    std::vector<Line> beams; ///< Some of the bright ones, which a picture had better not cover.
};

std::vector<Line> brightBeamsOf(const optics::Trace& traced) {
    std::vector<Line> beams;
    const std::size_t stride = 1 + traced.size() / 400;
    double emitted = 0;
    for (std::size_t row = 0; const optics::Segment ray : traced) {
        emitted = ray.parent == optics::noParent ? ray.power : emitted;
        if (row++ % stride == 0 && ray.power > 0.05 * emitted)
            beams.push_back({ray.from, ray.to()});
    }
    return beams;
}

Views viewsOf(const Document& document, const TracedLight* light) {
    constexpr std::size_t mostViews = 6;
    std::map<int, FringeView> views;
    for (int index = 0;
         light != nullptr && index < std::ssize(document.parts) && views.size() < mostViews;
         ++index) {
        const Element& part = document.parts[index];
        const auto* screen = part.as<Screen>();
        if (!showsClicks(part) &&
            (screen == nullptr || !screen->showsPicture || has<Object>(document)))
            continue;
        const Line own = std::get<Line>(part.shape());
        const auto* detector = part.as<Detector>();
        // A detector that counts one way must keep its own direction.
        const bool isOneWay = detector != nullptr && detector->counts != Counting::Both;
        FringeView view = isOneWay ? viewFringes(*light, own, Counting::Forward)
                                   : viewFringes(*light, uprightLineOf(own));
        if (view.hasFringes || showsClicks(part))
            views.emplace(index, std::move(view));
    }
    if (views.empty())
        return {};
    return {std::move(views), brightBeamsOf(light->traced)};
}

double peakOf(const Bitmap& picture) {
    return std::ranges::max(picture.pixels, {}, &Rgb::largest).largest();
}

/// The picture dims as interference takes its light away, though less than in proportion. A hole's
/// faint rings are raised, as the eye raises them.
Bitmap exposed(const FringeView& view) {
    Bitmap picture = view.face;
    const double peak = peakOf(picture);
    const double top =
        view.shareIfBright > 0 ? std::min(1.0, 2.5 * view.share / view.shareIfBright) : 1;
    for (Rgb& pixel : picture.pixels) {
        pixel = clipped(pixel) * (peak > 0 ? top / peak : 0);
        if (picture.columns > 1 && pixel.largest() > 0)
            pixel = pixel * std::pow(pixel.largest(), -0.35);
    }
    return picture;
}

Bitmap withClicks(const FringeView& view, int count, int seed, Vec2 pixels) {
    Bitmap picture{qRound(pixels.x), qRound(pixels.y)};
    // The first few are drawn larger, or they could be missed.
    const int size = count < 100 ? 3 : count < 1500 ? 2 : 1;
    for (const optics::Click& click : clicksOn(view.face, count, seed, view.isOneColour))
        for (int i = 0; i < size * size; ++i)
            picture.at(std::min(static_cast<int>(click.place.x * picture.columns) + i % size,
                                picture.columns - 1),
                       std::min(static_cast<int>(click.place.y * picture.rows) + i / size,
                                picture.rows - 1)) = click.colour;
    return picture;
}

/// Marks lengths up the side of a picture, from its middle. Each is in a unit that suits it.
void drawPictureScale(const Canvas& canvas, const Box& box, double length) {
    Unit unit = canvas.unit;
    if (unit) {
        const double metres = length * metresIn(*unit);
        unit = metres < 2e-4  ? model::LengthUnit::Micrometre
               : metres < 0.2 ? model::LengthUnit::Millimetre
                              : *unit;
        length = metres / metresIn(*unit);
    }
    const double enlargement = box.size().y / length;
    const double numbered = roundSize(40 * canvas.pixel / enlargement);
    const int ticks = static_cast<int>(2.5 * length / numbered + 1e-9);
    for (int tick = -ticks; tick <= ticks; ++tick) {
        const Vec2 at{box.min.x, box.centre().y + tick * numbered / 5 * enlargement};
        canvas.diagram.line(at, at - Vec2{(tick % 5 == 0 ? 9 : 4) * canvas.pixel, 0},
                            {.width = 1, .opacity = 0.8});
        if (tick % 5 == 0)
            canvas.diagram.add(model::Writing{
                at - Vec2{12, 5} * canvas.pixel,
                lengthText(tick * numbered / 5, tick == 0 ? Unit() : unit), Role::Text, 14, 0, 1});
    }
}

/// The first place round a part that is in view and covers the least, and how much that is.
std::pair<Box, double> placeBeside(const Canvas& canvas, const Document& document,
                                   const Element& part, Vec2 size, std::span<const Box> taken,
                                   std::span<const Line> beams) {
    const double pixel = canvas.pixel;
    const Box own = boxAround(part.shape());
    const Vec2 middle = canvas.diagram.view.clamp(own.centre());
    const Vec2 reach = size / 2 + own.size() / 2;
    const auto withLabels = [&](const Box& box) {
        return Box{box.min - Vec2{76, 24} * pixel, box.max + Vec2{4, 24} * pixel};
    };
    Box best;
    double least = std::numeric_limits<double>::infinity();
    const Vec2 whole = canvas.diagram.view.size();
    for (const Vec2 step : {Vec2{reach.x + 84 * pixel, 0},
                            {-reach.x - 16 * pixel, 0},
                            {0, reach.y + 34 * pixel},
                            {0, -reach.y - 34 * pixel},
                            whole,
                            {whole.x, -whole.y},
                            {-whole.x, whole.y},
                            -whole}) {
        Box box =
            placedInView(canvas, size + Vec2{76 * pixel, 0}, {middle + step - Vec2{38 * pixel, 0}});
        box.min.x += 76 * pixel;
        double covered = 0;
        for (const Element& other : document.parts)
            covered += boxAround(other.shape())
                               .grown(other.isSource() ? 48 * pixel : 0)
                               .overlaps(withLabels(box))
                           ? 3
                           : 0;
        for (const Line& beam : beams)
            covered += clipped(beam, withLabels(box)) ? 2 / static_cast<double>(beams.size()) : 0;
        for (const Box& other : taken)
            covered += withLabels(other).overlaps(withLabels(box)) ? 20 : 0;
        if (covered < least - 0.05)
            std::tie(least, best) = std::pair(covered, box);
    }
    return {best, least};
}

} // namespace

void drawLightOnScreen(const Canvas& canvas, const Screen& screen, Vec2 lightFrom,
                       const LightReader& read) {
    const std::optional<Line> seen = clipped(std::get<Line>(screen.shape()), canvas.diagram.view);
    const int rows =
        seen ? static_cast<int>(distance(seen->from, seen->to) / (2 * canvas.pixel)) : 0;
    if (!seen || rows < 2)
        return;
    const Bitmap band{1, rows, read({*seen, distance(seen->from, seen->to) / rows}).colours};
    const double peak = peakOf(band);
    const Vec2 near = behindOf(screen, lightFrom) * (3 * canvas.pixel);
    const Vec2 far = near * 11;
    const auto at = [&](double row) {
        return mix(seen->from, seen->to, std::min(row / rows, 1.0));
    };
    // Each stripe runs under the next, so that no seam shows between them.
    for (int row = 0; row < rows; ++row)
        canvas.diagram.path(
            {at(row) + near, at(row) + far, at(row + 1.7) + far, at(row + 1.7) + near},
            {.ink = band.at(0, row) * (peak > 0 ? 1 / peak : 0), .width = 0, .fill = 1});
}

bool countsPhotons(const Document& document) {
    return std::ranges::any_of(document.parts, showsClicks);
}

std::vector<int> drawFringeInsets(const Canvas& canvas, const Document& document,
                                  const std::function<const TracedLight*()>& light,
                                  double exposure) {
    if (!has<Screen>(document) && !countsPhotons(document))
        return {};
    // Photons build up, and the view moves, with no change to the light.
    thread_local const Memo<Document, Views> memo;
    const Views& found = memo.of(document, [&] { return viewsOf(document, light()); });
    const auto& views = found.byPart;
    double brightest = 1e-5;
    for (const auto& [index, view] : views)
        if (showsClicks(document.parts[index]))
            brightest = std::max(brightest, view.shareIfBright);

    const auto source = std::ranges::find_if(document.parts, &Element::isSource);
    std::vector<int> drawn;
    std::vector<Box> taken;
    for (const auto& [index, view] : views) {
        const Element& part = document.parts[index];
        drawn.push_back(index);
        if (!boxAround(part.shape()).overlaps(canvas.diagram.view))
            continue;
        const auto* screen = part.as<Screen>();
        if (screen != nullptr && !screen->clicks && view.face.columns == 1 &&
            source != document.parts.end() && view.piece.width() > 300 * canvas.pixel &&
            light() != nullptr) {
            drawLightOnScreen(canvas, *screen, source->pivot(),
                              [&](const optics::Detector& it) { return light()->read(it).found; });
            continue;
        }
        const double room = 2 * roomFor(canvas) / canvas.pixel;
        const double side =
            std::min({280.0, room, 0.45 * canvas.diagram.view.size().x / canvas.pixel});
        const Vec2 pixels = view.face.columns > 1
                                ? Vec2{side, side}
                                : Vec2{std::min(110.0, side / 2), std::min(340.0, room)};
        if (std::min(pixels.x, pixels.y) < 8)
            continue;
        auto [box, covered] =
            placeBeside(canvas, document, part, pixels * canvas.pixel, taken, found.beams);
        // A smaller picture is better than one that hides the apparatus.
        for (const double scale : {0.75, 0.55}) {
            if (const auto smaller = placeBeside(
                    canvas, document, part, pixels * (scale * canvas.pixel), taken, found.beams);
                smaller.second < covered - 0.5)
                std::tie(box, covered) = smaller;
        }
        box = addInset(canvas, document, index, box);
        taken.push_back(box);
        const int clicks = qRound(std::pow(mostClicks, exposure) * view.share / brightest);
        drawPicture(canvas,
                    showsClicks(part)
                        ? withClicks(view, clicks, index + 1, box.size() / canvas.pixel)
                        : exposed(view),
                    box, outlineOf(box));
        drawPictureScale(canvas, box, view.piece.width());
        canvas.diagram.label({box.centre().x, box.max.y},
                             showsClicks(part) ? tr("%Ln photons", nullptr, clicks)
                                               : tr("On the screen"),
                             Role::Muted, {0, 1}, Fact::Traced);
    }
    return drawn;
}

} // namespace fanlight::scene
