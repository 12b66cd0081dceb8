#include "optics/drawing/sheet.h"

#include <cmath>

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

Rgb fluxBetween(const Rib& a, const Rib& b) {
    return whiteBetween(wavelengthAtPlace(a.place), wavelengthAtPlace(b.place)) *
           ((a.power + b.power) / 2);
}

/// Flux per unit of place.
Rgb densityAt(const Rib& rib) {
    const double low = std::max(0.0, rib.place - 0.004);
    const double high = std::min(1.0, rib.place + 0.004);
    return whiteBetween(wavelengthAtPlace(low), wavelengthAtPlace(high)) *
           (rib.power / (high - low));
}

/// The ribs, reaching to the sheet's ends, with more between any that are too far apart in colour.
std::vector<Rib> completed(std::span<const Rib> ribs, double from, double to,
                           const SheetDetail& detail) {
    std::vector<Rib> all;
    if (from < ribs.front().place)
        all.push_back(between(ribs[0], ribs[1], from));
    for (std::size_t i = 0; i + 1 < ribs.size(); ++i) {
        const Rib& a = ribs[i];
        const Rib& b = ribs[i + 1];
        all.push_back(a);
        const double forColour = std::ceil((b.place - a.place) * detail.ramps);
        if (forColour <= 1)
            continue;
        const double forWidth =
            widthsBetween(a.path, b.path).widest() / (mixedWidth * detail.pixel);
        const int parts = static_cast<int>(std::min(forColour, std::ceil(forWidth)));
        for (int part = 1; part < parts; ++part)
            all.push_back(between(a, b, mix(a.place, b.place, double(part) / parts)));
    }
    all.push_back(ribs.back());
    if (to > ribs.back().place)
        all.push_back(between(ribs[ribs.size() - 2], ribs.back(), to));
    return all;
}

/// The last rib that one wedge starting at `first` can reach.
std::size_t reachFrom(std::span<const Rib> ribs, std::size_t first, const SheetDetail& detail) {
    std::size_t last = first + 1;
    for (double width = widthsBetween(ribs[first].path, ribs[last].path).widest();
         last + 1 < ribs.size(); ++last) {
        // Summed step by step, so that a sheet that folds back on itself is not taken as narrow.
        width += widthsBetween(ribs[last].path, ribs[last + 1].path).widest();
        const bool oneRamp = (ribs[last + 1].place - ribs[first].place) * detail.ramps <= 1.2;
        if (width > detail.pixel * (oneRamp ? widestWedge : mixedWidth))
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

void addSheet(std::span<const Rib> ribs, double from, double to, const SheetDetail& detail,
              Strokes& out) {
    if (ribs.size() == 1) {
        const Rgb colour = whiteBetween(wavelengthAtPlace(from), wavelengthAtPlace(to));
        const Rgb flux = colour * ribs[0].power;
        if (flux.largest() > detail.faintest * detail.pixel)
            out.lines.push_back({ribs[0].path, flux, ribs[0].flight});
        return;
    }
    const std::vector<Rib> all = completed(ribs, from, to, detail);
    std::vector<std::size_t> edges{0};
    while (edges.back() + 1 < all.size())
        edges.push_back(reachFrom(all, edges.back(), detail));

    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const Rib& a = all[edges[i]];
        const Rib& b = all[edges[i + 1]];
        Rgb flux;
        for (std::size_t rib = edges[i]; rib < edges[i + 1]; ++rib)
            flux = flux + fluxBetween(all[rib], all[rib + 1]);
        flux = clipped(flux);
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
