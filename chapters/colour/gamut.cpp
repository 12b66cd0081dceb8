#include "chapters/content.h"
#include "optics/observer_table.h"

namespace fanlight::chapters::gamut_figure {

// Past these, the wavelengths crowd into the two ends of the rim.
constexpr double shortest = 420;
constexpr double longest = 645;

Vec2 placeOf(Rgb colour) {
    return chromaticity(toXyz(colour));
}
Vec2 placeOf(double wavelength) {
    return chromaticity(observeByTable(wavelength));
}

Raster screenColours(const std::vector<Vec2>& triangle) {
    Raster raster{.box = boxAround(Polygon{triangle}), .columns = 40, .clip = triangle};
    for (int row = 0; row < raster.columns; ++row) {
        for (int column = 0; column < raster.columns; ++column) {
            const double x =
                mix(raster.box.min.x, raster.box.max.x, (column + 0.5) / raster.columns);
            const double y = mix(raster.box.max.y, raster.box.min.y, (row + 0.5) / raster.columns);
            const Rgb colour = clipped(toRgb({x, y, 1 - x - y}));
            raster.colours.push_back(colour * (0.42 / colour.largest()));
        }
    }
    return raster;
}

void dragAlongRim(Vec2 place, Values& values) {
    const std::vector<Vec2> misses = sampled(shortest, longest, int(longest - shortest),
                                             [&](double w) { return distance(placeOf(w), place); });
    values.snap("wavelength", std::ranges::min(misses, {}, &Vec2::y).x);
}

Diagram horseshoe(double wavelength, Rgb pure) {
    Diagram diagram{.view = {{-0.16, -0.07}, {0.86, 0.91}}, .fact = Fact::Given};
    const Vec2 middle = placeOf(white);
    std::vector<Vec2> rim;
    for (int w = int(shortest); w <= longest; w += 3)
        rim.push_back(placeOf(w));
    diagram.path(rim, {.ink = Role::Muted, .width = 0, .fill = 0.1});
    const std::vector<Vec2> triangle{placeOf(Rgb{1, 0, 0}), placeOf(Rgb{0, 1, 0}),
                                     placeOf(Rgb{0, 0, 1})};
    diagram.add(screenColours(triangle));
    diagram.outline(Polygon{triangle}, {.ink = Role::Text, .width = 1.2, .opacity = 0.8});
    for (std::size_t i = 1; i < rim.size(); ++i)
        diagram.line(rim[i - 1], rim[i], {.ink = hueOf(shortest + 3.0 * double(i)), .width = 3.5});

    const Vec2 place = placeOf(wavelength);
    diagram.line(place, middle, {.ink = Role::Text, .width = 1.2, .dashed = true});
    const auto mark = [&](Vec2 at, const QString& name, Role role, Vec2 toward) {
        diagram.outline(Circle{at, 0.013}, {.ink = role, .width = 1, .fill = 1});
        diagram.givenLabel(at, name, role, toward);
    };
    mark(middle, tr("white"), Role::Text, {1, 0});
    mark(placeOf(clipped(pure)), tr("clipped"), Role::Reflected, {1, 0.4});
    mark(placeOf(withWhiteAdded(pure)), tr("white added"), Role::Refracted, {1, -0.6});
    for (const double w : {460.0, 490.0, 520.0, 560.0, 600.0, 640.0})
        diagram.givenLabel(placeOf(w), number(w, 0), Role::Muted, placeOf(w) - middle);
    diagram.handles.push_back({place, dragAlongRim});
    return diagram;
}

Diagram remedies(double wavelength) {
    Diagram diagram{.view = {{-0.03, -0.03}, {1.33, 0.98}}, .fact = Fact::Given};
    const auto add = [&](double top, const QString& name, Role role, Rgb (*remedy)(Rgb)) {
        // One scale for all three, so that their brightnesses can be compared.
        const auto colourAt = [=](double w) { return remedy(toRgb(observeByTable(w))) * 0.37; };
        const Box strip{{0, top - 0.2}, {1.03, top}};
        diagram.spectrum(strip, shortest, longest, colourAt);
        const double x = strip.max.x * (wavelength - shortest) / (longest - shortest);
        diagram.line({x, strip.min.y - 0.012}, {x, top + 0.012}, {.ink = Role::Text});
        diagram.outline(outlineOf(Box{{1.08, top - 0.2}, {1.3, top}}),
                        {.ink = colourAt(wavelength), .width = 0, .fill = 1});
        diagram.givenLabel({-0.02, top - 0.005}, name, role, {1, 1});
    };
    add(0.87, tr("Clip negatives to zero"), Role::Reflected, clipped);
    add(0.55, tr("Add white"), Role::Refracted, withWhiteAdded);
    add(0.23, tr("Add white, then dim to the true luminance"), Role::Text,
        withWhiteAtSameLuminance);
    return diagram;
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const Rgb pure = toRgb(observeByTable(wavelength));
    const auto gain = [&](Rgb shown) { return luminance(shown) / luminance(pure); };
    const double added = gain(withWhiteAdded(pure));
    return {
        {{horseshoe(wavelength, pure)}, {remedies(wavelength), 1.15}},
        {measured("clippedLuminance", tr("Luminance, clipped"), gain(clipped(pure)), 2, u"×"_s,
                  Role::Reflected),
         measured("whiteAddedLuminance", tr("With white added"), added, 2, u"×"_s, Role::Refracted),
         measured("rescaledLuminance", tr("Added, then dimmed"),
                  gain(withWhiteAtSameLuminance(pure)), 2, u"×"_s)},
        tr("%1 nm lies outside the screen's triangle. Adding white slides it straight toward the "
           "white point, and makes it %2 times as bright as it should be.")
            .arg(number(wavelength, 0), number(added, 2)),
        {uR"(\frac{\refracted{Y + w}}{Y} = \frac{%1 + %2}{%1} = \refracted{%3})"_s.arg(
            number(luminance(pure), 3), number(std::max(0.0, -pure.smallest()), 3),
            number(added, 2))}};
}

const Listed listed([] {
    return Figure{u"gamut"_s,
                  1,
                  tr("Colours that no screen can show"),
                  tr("Drag the point round the rim"),
                  {slider("wavelength", tr("Wavelength"), shortest, longest, 1, 505, u"nm"_s)},
                  show};
});

} // namespace fanlight::chapters::gamut_figure
