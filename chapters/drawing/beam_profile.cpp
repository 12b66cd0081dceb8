#include "optics/drawing/beam_profile.h"
#include "chapters/content.h"

namespace fanlight::chapters::beam_profile_figure {

constexpr int columns = 20;
constexpr int rows = 7;
constexpr double furthest = 2;

using Profile = double (*)(double offset, double sigma);

/// The light in one column of pixels, as a share of what the beam really carries.
double fluxShown(Profile profile, double position, double sigma) {
    double sum = 0;
    for (int row = -12; row <= 12; ++row)
        sum += profile(row - position, sigma);
    return sum / (sigma * std::sqrt(2 * pi));
}

void addPixels(Diagram& diagram, double middle, Profile profile, const Values& values,
               const QString& name, Role role) {
    const double sigma = values["sigma"];
    const Vec2 along = directionAt(radians(values["tilt"]));
    const Vec2 through{0, values["position"] - furthest / 2};
    const Box box{{-columns / 2.0, middle - rows / 2.0}, {columns / 2.0, middle + rows / 2.0}};
    Raster pixels{.box = box, .columns = columns, .smooth = false};
    // Both grids share one exposure, set so that a thin filtered line is still easy to see.
    const double exposure = 0.8 / filteredProfile(0, sigma);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 centre{column - (columns - 1) / 2.0, (rows - 1) / 2.0 - row};
            pixels.colours.push_back(white *
                                     (exposure * profile(cross(along, centre - through), sigma)));
        }
    }
    diagram.add(std::move(pixels));
    const Style grid{.ink = Role::Muted, .width = 1, .opacity = 0.3};
    for (int column = 0; column <= columns; ++column)
        diagram.line({box.min.x + column, box.min.y}, {box.min.x + column, box.max.y}, grid);
    for (int row = 0; row <= rows; ++row)
        diagram.line({box.min.x, box.min.y + row}, {box.max.x, box.min.y + row}, grid);
    const Vec2 centre = through + Vec2{0, middle};
    const Vec2 half = along * (box.max.x / along.x);
    diagram.line(centre - half, centre + half, {.ink = role, .width = 1.2, .dashed = true});
    diagram.givenLabel({box.min.x - 0.4, box.max.y - 0.1}, name, role, {1, 1});
    diagram.needsDark = true;
    diagram.handles.push_back({centre + half, [=](Vec2 place, Values& changed) {
                                   changed.snap("position", place.y - middle -
                                                                place.x * along.y / along.x +
                                                                furthest / 2);
                               }});
}

FigureOutput show(const Values& values) {
    const double sigma = values["sigma"];
    const double position = values["position"];
    Diagram diagram{.view = {{-10.6, -8.8}, {11, 9.8}}, .fact = Fact::Given};
    addPixels(diagram, 4.7, physicalProfile, values, tr("Sampled at each pixel's centre"),
              Role::Loss);
    addPixels(diagram, -4.7, filteredProfile, values, tr("Filtered by the pixel"), Role::Refracted);

    Plot plot{.x = {tr("Position (pixels)"), 0, furthest, {}, 0.5},
              .y = {tr("Light shown"), 0, 420, u"%"_s, 100}};
    const auto curve = [&](const QString& name, Profile profile, Role role) {
        plot.series.push_back(
            {name,
             sampled(0, furthest, 160,
                     [&](double p) { return 100 * fluxShown(profile, p, sigma); }),
             {.ink = role, .width = 2.5}});
        plot.dots.push_back({{position, 100 * fluxShown(profile, position, sigma)}, role});
    };
    curve(tr("Sampled"), physicalProfile, Role::Loss);
    curve(tr("Filtered"), filteredProfile, Role::Refracted);
    plot.follow("position", values);
    const double point = fluxShown(physicalProfile, position, sigma);
    const double filtered = fluxShown(filteredProfile, position, sigma);
    return {
        {{diagram, 1.35}, {plot}},
        {fraction("sampledFlux", tr("Light shown, sampled"), point, Role::Loss),
         fraction("filteredFlux", tr("Light shown, filtered"), filtered, Role::Refracted),
         measured("drawnSigma", tr("Drawn width σ"), filteredSigma(sigma), 2, u"px"_s),
         measured("flux", tr("True flux at peak 1"), sigma * std::sqrt(2 * pi), 2, u"px"_s)},
        tr("At this position, sampling shows %1 of the beam's light and filtering shows %2.")
            .arg(percent(point), percent(filtered)),
        {uR"(σ = \sqrt{σ_0^2 + %5^2} = \sqrt{%1^2 + %5^2} = \refracted{%2} \quad \quad \text{%3} = \frac{σ_0}{σ} = \refracted{%4})"_s
             .arg(number(sigma, 2), number(filteredSigma(sigma), 2), tr("peak"),
                  number(filteredProfile(0, sigma), 2), number(filteredSigma(0), 2))}};
}

const Listed listed([] {
    Parameter position = slider("position", tr("Position"), 0, furthest, 0.01, 0.65, u"px"_s);
    position.playSeconds = 5;
    return Figure{u"beam-profile"_s,
                  9,
                  tr("A line thinner than a pixel"),
                  tr("Drag either line up and down"),
                  {position, slider("sigma", tr("True width σ₀"), 0.1, 1.2, 0.01, 0.15, u"px"_s),
                   slider("tilt", tr("Tilt"), 0, 12, 0.1, 8, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::beam_profile_figure
