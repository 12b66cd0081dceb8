#include "chapters/interference/two_reflections.h"

namespace fanlight::chapters::thin_film_figure {

constexpr double thickest = 600;

/// The rays are drawn at a slant, or they would all lie on one line.
Diagram drawRays(const TwoReflections& film, const Values& values) {
    const double index = film.layer.index;
    constexpr double depthPerNanometre = 2 / thickest;
    const double depth = 1 + depthPerNanometre * std::min(film.layer.thickness, thickest);
    const double invariant = 0.42 * std::min({film.before, index, film.behind});
    const auto slopeIn = [&](double medium) { return std::tan(std::asin(invariant / medium)); };

    Diagram diagram{.view = {{-4.4, -4.5}, {4.4, 3.2}}, .fact = Fact::Given};
    const auto medium = [&](double top, double bottom, double value, Role role,
                            const QString& name) {
        diagram.outline(outlineOf(Box{{-4.4, bottom}, {4.4, top}}),
                        filled(role, std::min(0.4, 0.02 + 0.35 * (value - 1))));
        diagram.givenLabel({-4.4, top == 0 ? -depth / 2 : bottom + 0.6},
                           u"%1 = %2"_s.arg(name, number(value, 2)), Role::Text, {1, 0});
    };
    medium(3.2, 0, film.before, Role::Glass, u"n₁"_s);
    medium(0, -depth, index, Role::S, u"n"_s);
    medium(-depth, -4.5, film.behind, Role::Glass, u"n₂"_s);
    for (const double y : {0.0, -depth})
        diagram.line({-4.4, y}, {4.4, y}, {.ink = Role::S, .width = 1.3});
    drawDistance(diagram, {{3.6, 0}, {3.6, -depth}}, u"t"_s, Role::Text, {1, 0}, Fact::Given);
    diagram.slideHandle({3.6, -depth}, {0, -1 / depthPerNanometre}, "thickness", values);

    const Vec2 front{-0.8, 0};
    const Vec2 back = front + Vec2{slopeIn(index), -1} * depth;
    const Vec2 out{2 * back.x - front.x, 0};
    const Vec2 up = Vec2{slopeIn(film.before), 1} * 3;
    drawRay(diagram, {front + Vec2{-up.x, up.y}, front},
            {.ink = Role::Incident, .width = 3, .arrow = true}, Fact::Incident);
    diagram.fact = Fact::Traced;
    diagram.path({front, back, back + Vec2{slopeIn(film.behind), -1} * (4.4 - depth)},
                 {.ink = Role::Incident, .width = 3, .opacity = 0.6});
    const auto reflect = [&](std::vector<Vec2> ray, double from, double off, Role role,
                             Vec2 toward) {
        if (from == off)
            return;
        const Vec2 at = ray.front();
        diagram.path(std::move(ray), {.ink = role, .width = 2.5, .arrow = true});
        diagram.outline(Circle{at, 0.13},
                        {.ink = role, .width = 2, .fill = off > from ? 1.0 : 0.0});
        diagram.label(at + toward * 0.2, off > from ? tr("turned over") : tr("not turned over"),
                      role, toward, Fact::Traced);
    };
    reflect({front, front + up}, film.before, index, Role::Reflected, {1, 1});
    reflect({back, out, out + up}, index, film.behind, Role::Refracted, {1, -1});
    return diagram;
}

scene::Document benchFor(const TwoReflections& film, double wavelength) {
    scene::Document bench =
        benchIn(Centimetre, {{-12, -6}, {12, 6}},
                {laserAt({-9, 0}, 0, wavelength),
                 scene::ThinFilm{Span::upright(8), film.layer.index, film.layer.thickness},
                 scene::Detector{Span::between({-6, -2}, {-6, 2}), 0.1, Counting::Forward}});
    if (film.before > 1)
        bench.parts.emplace_back(glassIn(outlineOf(Box{{-11, -4}, {0, 4}}), {film.before}));
    if (film.behind > 1)
        bench.parts.emplace_back(glassIn(outlineOf(Box{{0, -4}, {6, 4}}), {film.behind}));
    // The far ends of the media would send light back, and spoil the reading.
    for (const double x : {-10.0, 5.0})
        bench.parts.emplace_back(scene::Absorber{scene::Contour::through({{x, -2}, {x, 2}})});
    return bench;
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const double wavelength = values["wavelength"];
    const TwoReflections film{{index, values["thickness"]}, values["n2"], values["n1"]};
    const double waves = 2 * index * film.layer.thickness / wavelength;
    const bool hasBoth = index != film.before && index != film.behind;
    const int turned = (index > film.before ? 1 : 0) + (film.behind > index ? 1 : 0);
    const auto thinnest = [&](bool isHalfWave) {
        return hasBoth ? std::optional(wavelength / ((isHalfWave ? 4 : 2) * index)) : std::nullopt;
    };

    const double reflected = film.reflectanceAt(wavelength);
    const auto reflectanceWith = [&](double thickness) {
        return TwoReflections{{index, thickness}, film.behind, film.before}.reflectanceAt(
            wavelength);
    };
    const double most = std::max(reflectanceWith(0), reflectanceWith(wavelength / (4 * index)));
    Plot plot = film.plot(std::max(1.0, 110 * most), wavelength);
    plot.follow("wavelength", values);
    const QString sentence =
        !hasBoth      ? tr("The film reflects %1%. It matches a medium beside it, so there are not "
                                "two reflections to interfere.")
        : turned == 1 ? tr("The film reflects %1%. One reflection is turned over, so a maximum "
                           "needs 2nt = (m + ½)λ.")
        : turned == 2 ? tr("The film reflects %1%. Both reflections are turned over, so a maximum "
                           "needs 2nt = mλ.")
                      : tr("The film reflects %1%. Neither reflection is turned over, so a maximum "
                           "needs 2nt = mλ.");
    return {.panels = {{drawRays(film, values)}, {film.draw(wavelength, thickest)}, {plot}},
            .readouts = {fraction("reflected", tr("Reflected"), reflected, Role::Incident),
                         measured("waves", tr("2nt, in wavelengths"), waves, 2),
                         measured("thinnestBright", tr("Thinnest film for a maximum"),
                                  thinnest(turned == 1), 0, u"nm"_s),
                         measured("thinnestDark", tr("Thinnest film for a minimum"),
                                  thinnest(turned != 1), 0, u"nm"_s)},
            .description = sentence.arg(number(100 * reflected, 2)),
            .equation = {uR"(2 n t = 2 × %1 × %2 \text{ nm} = %3 λ)"_s.arg(
                number(index, 2), number(film.layer.thickness, 0), number(waves, 2))},
            .bench = benchFor(film, wavelength)};
}

const Listed listed([] {
    const auto indexSlider = [](const char* id, const QString& label, double initial) {
        return slider(id, label, 1, 2, 0.01, initial).typedWithin(1, 5);
    };
    return Figure{u"thin-film"_s,
                  17,
                  tr("A film between any two media"),
                  tr("Drag the bottom of the film"),
                  {slider("thickness", tr("Thickness, t"), 0, thickest, 1, 250, u"nm"_s)
                       .typedWithin(0, TwoReflections::thickestLayer),
                   indexSlider("n", tr("Index of the film, n"), 1.45),
                   indexSlider("n1", tr("Index above, n₁"), 1),
                   indexSlider("n2", tr("Index below, n₂"), 1.33),
                   slider("wavelength", tr("Wavelength in a vacuum, λ"), 400, 700, 1, 580, u"nm"_s)
                       .typedWithin(200, 15'000)},
                  show};
});

} // namespace fanlight::chapters::thin_film_figure
