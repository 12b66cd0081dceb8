#include "chapters/content.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::coloured_light_figure {

struct Thing {
    const char* id;
    QString name;
    Fruit shape;
    Spectrum reflectance;
    scene::Pigment::Name colour;
    Role role;
};

std::array<Thing, 4> things() {
    using enum scene::Pigment::Name;
    return {
        {{"apple", tr("Apple"), Fruit::Apple, keepingThirds(false, false, true), Red, Role::Red},
         {"lime", tr("Lime"), Fruit::Orange, keepingThirds(false, true, false), Green, Role::Green},
         {"lemon", tr("Lemon"), Fruit::Lemon, keepingThirds(false, true, true), Yellow,
          Role::Accent},
         {"egg", tr("Egg"), Fruit::Egg, keepingThirds(true, true, true), White, Role::Text}}};
}

double meanOf(const Spectrum& reflectance) {
    double sum = 0;
    for (int wavelength = 400; wavelength < 700; ++wavelength)
        sum += reflectance.at(wavelength + 0.5) / 300;
    return sum;
}

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const bool isWhite = values.isOn("white");
    const Rgb light = isWhite ? white : hueOf(wavelength);

    // Its x is the wavelength in nanometres.
    Diagram room{.view = {{385, -62}, {715, 150}}, .needsDark = true, .fact = Fact::Given};
    room.path({{550, 125}, {396, 4}, {704, 4}}, filled(light, 0.08));
    room.outline(outlineOf(Box{{396, -2}, {704, 4}}), filled(light * 0.06));
    drawBulb(room, {{550, 125}, 9}, {0, 1}, light);
    Plot plot{.x = {tr("Wavelength (nm)"), 400, 700, {}, 100},
              .y = {tr("Reflected"), 0, 104, u"%"_s, 25},
              .spectrumBelow = true};
    scene::Document bench =
        benchIn(Centimetre, {{-22, -6}, {22, 26}},
                {scene::Cone{{.at = {0, 22}, .angle = -90},
                             {isWhite ? std::nullopt : std::optional(wavelength), 4},
                             80,
                             80}});
    if (!isWhite)
        plot.follow("wavelength", values);
    std::vector<Readout> readouts;
    for (double x = 451; const Thing& thing : things()) {
        const auto shareAt = [&](double at) { return thing.reflectance.at(at); };
        const double share = isWhite ? meanOf(thing.reflectance) : shareAt(wavelength);
        const double radius = thing.shape == Fruit::Apple ? 30 : 26;
        const Circle extent{{x, 4 + 0.86 * radius}, radius};
        // A grey one lies beneath, and shows while its colour is an answer.
        room.fact = Fact::Given;
        drawFruit(room, thing.shape, extent, white * 0.15, {{0, 0, 1}});
        room.fact = Fact::Traced;
        drawFruit(room, thing.shape, extent, isWhite ? colourOfShare(shareAt) : light * share,
                  {{(550 - x) / 240, 0.6, 0.7}});
        room.givenLabel({x, -2}, thing.name, Role::Muted, {0, -1});
        readouts.push_back(fraction(thing.id, thing.name, share, thing.role));
        if (readouts.size() <= 2)
            plot.series.push_back(
                {thing.name,
                 sampled(400, 700, 60, [&](double at) { return 100 * shareAt(at); }),
                 {.ink = thing.role, .fill = 0.12}});
        bench.parts.emplace_back(scene::Matt{{.disc = {{(x - 550) / 8, 0}, 2.6}}, {thing.colour}});
        x += 66;
    }
    room.fact = Fact::Given;
    room.spectrum({{400, -52}, {700, -36}}, 400, 700);
    room.handles.push_back({{wavelength, -44}, [](Vec2 place, Values& changed) {
                                changed.snap("wavelength", place.x);
                                changed.set("white", 0);
                            }});

    const double apple = std::get<double>(readouts[0].value);
    return {
        .panels = {{room, 1.6}, {plot}},
        .readouts = readouts,
        .description =
            isWhite
                ? tr("White light has every wavelength in it, so each thing finds some to reflect.")
                : (apple < 0.1 ? tr("The apple reflects only %2 of light of %1 nm, so it looks "
                                    "almost black.")
                               : tr("The apple reflects %2 of light of %1 nm, so it takes the "
                                    "colour of the lamp."))
                      .arg(number(wavelength, 0), percent(apple)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"coloured-light"_s,
                  15,
                  tr("Fruit under a coloured lamp"),
                  tr("Drag along the spectrum"),
                  {slider("wavelength", tr("Wavelength of the lamp"), 420, 680, 1, 640, u"nm"_s)
                       .typedWithin(400, 700),
                   toggle("white", tr("White light"), true)},
                  show};
});

} // namespace fanlight::chapters::coloured_light_figure
