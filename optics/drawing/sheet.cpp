#include "optics/drawing/sheet.h"

#include <array>
#include <cmath>
#include <utility>

namespace fanlight::optics {
namespace {

/// Narrower than this, in pixels, the blur mixes a wedge's colours anyway.
constexpr double mixedWidth = 3;
constexpr double lineWidth = 0.5;
constexpr double widestWedge = 40;

Rib between(const Rib& a, const Rib& b, double place) {
    const double share = (place - a.place) / (b.place - a.place);
    Rib rib = share < 0.5 ? a : b;
    rib.place = place;
    // Reaching further than the ribs are apart would magnify their rounding.
    const double reach = std::clamp(share, -1.0, 2.0);
    rib.path = {mix(a.path.from, b.path.from, reach), mix(a.path.to, b.path.to, reach)};
    rib.power = mix(a.power, b.power, std::clamp(share, 0.0, 1.0));
    return rib;
}

struct Widths {
    double start = 0;
    double end = 0;
    [[nodiscard]] double widest() const { return std::max(std::abs(start), std::abs(end)); }
    [[nodiscard]] double narrowest() const {
        return start * end <= 0 ? 0 : std::min(std::abs(start), std::abs(end));
    }
};

Widths widthsBetween(const Line& a, const Line& b) {
    const Vec2 axis = (a.to - a.from) + (b.to - b.from);
    const double size = length(axis);
    if (size == 0)
        return {};
    return {cross(axis, b.from - a.from) / size, cross(axis, b.to - a.to) / size};
}

constexpr int whiteSteps = 1024;
using WhiteSums = std::array<Rgb, whiteSteps + 1>;

[[gnu::noinline]] WhiteSums sumWhite() {
    WhiteSums sums;
    for (int i = 0; i <= whiteSteps; ++i)
        sums[i] = whiteBetween(bandLow, wavelengthAtPlace(double(i) / whiteSteps));
    return sums;
}

/// The part of white light from the violet end of the band to a place in it.
Rgb whiteUpTo(double place) {
    static const WhiteSums table = sumWhite();
    const int below = std::clamp(static_cast<int>(place * whiteSteps), 0, whiteSteps - 1);
    return mix(table[below], table[below + 1], place * whiteSteps - below);
}

Rgb fluxOf(std::span<const Rib> ribs) {
    Rgb flux;
    Rgb before = whiteUpTo(ribs.front().place);
    for (std::size_t i = 1; i < ribs.size(); ++i) {
        const Rgb upTo = whiteUpTo(ribs[i].place);
        flux = flux + (upTo - before) * ((ribs[i - 1].power + ribs[i].power) / 2);
        before = upTo;
    }
    return clipped(flux);
}

/// Flux per unit of place.
Rgb densityAt(const Rib& rib) {
    const double low = std::max(0.0, rib.place - 0.004);
    const double high = std::min(1.0, rib.place + 0.004);
    return (whiteUpTo(high) - whiteUpTo(low)) * (rib.power / (high - low));
}

/// Straight ramps miss the spectrum by up to 50 times its mean brightness, over the square of their
/// number.
int rampsFor(std::span<const Rib> ribs, const SheetDetail& detail) {
    if (detail.tolerance == 0)
        return detail.ramps;
    const Widths widths = widthsBetween(ribs.front().path, ribs.back().path);
    const double width = (widths.narrowest() + widths.widest()) / 2 + detail.pixel;
    const double power = std::ranges::max_element(ribs, {}, &Rib::power)->power;
    const double brightness = power * (ribs.back().place - ribs.front().place) / width;
    constexpr double fewest = 5;
    const double needed = std::max(fewest, std::sqrt(50 * brightness / detail.tolerance));
    return static_cast<int>(std::min<double>(needed, detail.ramps));
}

/// Copies the ribs to `all`, reaching to the sheet's ends, with more between any that are too far
/// apart in colour.
void complete(std::span<const Rib> ribs, double from, double to, const SheetDetail& detail,
              std::vector<Rib>& all) {
    all.clear();
    if (from < ribs.front().place)
        all.push_back(between(ribs[0], ribs[1], from));
    auto copied = ribs.begin();
    for (auto b = ribs.begin() + 1; b != ribs.end(); ++b) {
        const Rib& a = *(b - 1);
        const double forColour = (b->place - a.place) * detail.ramps;
        if (forColour <= 1)
            continue;
        const double forWidth =
            widthsBetween(a.path, b->path).widest() / (mixedWidth * detail.pixel);
        const int parts = static_cast<int>(std::ceil(std::min(forColour, forWidth)));
        all.insert(all.end(), std::exchange(copied, b), b);
        for (int part = 1; part < parts; ++part)
            all.push_back(between(a, *b, mix(a.place, b->place, double(part) / parts)));
    }
    all.insert(all.end(), copied, ribs.end());
    if (to > ribs.back().place)
        all.push_back(between(ribs[ribs.size() - 2], ribs.back(), to));
}

/// The last rib that one wedge starting at `first` can reach.
std::size_t reachFrom(std::span<const Rib> ribs, std::size_t first, const SheetDetail& detail) {
    // A wedge's ribs are all but parallel, so one direction serves to measure across them all.
    const Vec2 along = (ribs[first].path.to - ribs[first].path.from) +
                       (ribs[first + 1].path.to - ribs[first + 1].path.from);
    const double pixel = detail.pixel * length(along);
    double width = 0;
    std::size_t last = first;
    for (; last + 1 < ribs.size(); ++last) {
        // Summed step by step, so that a sheet that folds back on itself is not taken as narrow.
        const Line& a = ribs[last].path;
        const Line& b = ribs[last + 1].path;
        width +=
            std::max(std::abs(cross(along, b.from - a.from)), std::abs(cross(along, b.to - a.to)));
        const bool oneRamp = (ribs[last + 1].place - ribs[first].place) * detail.ramps <= 1.2;
        if (width >= pixel * (oneRamp ? widestWedge : mixedWidth) && last > first)
            break;
    }
    return last;
}

/// How fast the sheet widens with place, between two ribs.
double spreadRate(const Rib& a, const Rib& b) {
    return widthsBetween(a.path, b.path).widest() / (b.place - a.place);
}

/// Keeps both edges of a ramp from going negative.
Rgb limited(Rgb slope, Rgb flux) {
    return {std::clamp(slope.r, -2 * flux.r, 2 * flux.r),
            std::clamp(slope.g, -2 * flux.g, 2 * flux.g),
            std::clamp(slope.b, -2 * flux.b, 2 * flux.b)};
}

} // namespace

double wavelengthAtPlace(double place) {
    return 1 / std::sqrt(mix(1 / (bandLow * bandLow), 1 / (bandHigh * bandHigh), place));
}

double placeOfWavelength(double wavelength) {
    constexpr double violet = 1 / (bandLow * bandLow);
    return (1 / (wavelength * wavelength) - violet) / (1 / (bandHigh * bandHigh) - violet);
}

[[gnu::flatten]] void addSheet(std::span<const Rib> ribs, double from, double to,
                               const SheetDetail& detail, Strokes& out) {
    if (ribs.size() == 1) {
        const Rgb flux = (whiteUpTo(to) - whiteUpTo(from)) * ribs[0].power;
        if (flux.largest() > detail.faintest * detail.pixel)
            out.lines.push_back({ribs[0].path, flux, ribs[0].flight});
        return;
    }
    SheetDetail suited = detail;
    suited.ramps = rampsFor(ribs, detail);
    thread_local std::vector<Rib> completed;
    complete(ribs, from, to, suited, completed);
    const std::span<const Rib> all = completed;
    thread_local std::vector<std::size_t> found;
    std::vector<std::size_t>& edges = found;
    edges.assign(1, 0);
    while (edges.back() + 1 < all.size())
        edges.push_back(reachFrom(all, edges.back(), suited));

    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const Rib& a = all[edges[i]];
        const Rib& b = all[edges[i + 1]];
        const Rgb flux = fluxOf(all.subspan(edges[i], edges[i + 1] - edges[i] + 1));
        const Widths widths = widthsBetween(a.path, b.path);
        // Near a focus the neighbours overlap, so the sheet's width there is what a viewer sees.
        const double span = b.place - a.place;
        const double shown =
            std::max(widths.narrowest(), span * (detail.pixel + widths.widest() / 8));
        if (flux.largest() <= detail.faintest * shown)
            continue;
        const Rib& middle = all[(edges[i] + edges[i + 1]) / 2];
        if (widths.widest() < lineWidth * detail.pixel) {
            out.lines.push_back({middle.path, flux, middle.flight});
            continue;
        }
        // Each edge is as bright as the mean width on its two sides makes it, so no step shows.
        const double own = spreadRate(a, b);
        const double before = i > 0 ? spreadRate(all[edges[i - 1]], a) : own;
        const double after = i + 2 < edges.size() ? spreadRate(b, all[edges[i + 2]]) : own;
        const Rgb slope =
            (densityAt(b) * (2 * own / (own + after)) - densityAt(a) * (2 * own / (own + before))) *
            span;
        out.wedges.push_back({a.path, b.path, flux, limited(slope, flux), middle.flight});
    }
}

} // namespace fanlight::optics
