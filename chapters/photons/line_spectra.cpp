#include "chapters/content.h"
#include "optics/photons.h"

namespace fanlight::chapters::line_spectra_figure {

struct Gas {
    QString name;
    Spectrum lines;
    QString sentence;
    bool isInStar;
};

std::array<Gas, 3> gases() {
    return {{{tr("hydrogen"), hydrogenLines(), tr("Hydrogen has a line here."), true},
             {tr("sodium"), sodiumLines(), tr("Sodium has a line here."), true},
             {tr("mercury"), mercuryLines(), tr("Mercury has a line here."), false}}};
}

/// The diagram's x is the wavelength in nanometres.
FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const bool hasStar = values.isOn("star");
    Diagram diagram{.view = {{325, -185}, {710, 22}}, .needsDark = true, .fact = Fact::Given};
    const auto addStrip = [&](int row, const QString& name, double brightness) {
        const Box box{{400, -35.0 * row - 27}, {700, -35.0 * row}};
        diagram.spectrum(box, 400, 700, [&](double at) { return swatchOf(at) * brightness; });
        diagram.givenLabel({398, box.centre().y}, name, Role::Text, {-1, 0});
        return box;
    };
    addStrip(0, tr("hot wire"), 1);
    const Box star = hasStar ? addStrip(4, tr("a star"), 1) : Box{};
    QStringList sentences{tr("A photon of %1 nm has an energy of %2 eV.")
                              .arg(number(wavelength, 0), number(photonEnergy(wavelength), 2))};
    for (int row = 1; const Gas& gas : gases()) {
        const Box box = addStrip(row++, gas.name, 0.004);
        for (const Vec2 line : gas.lines.points) {
            diagram.outline(outlineOf(Box{{line.x - 0.7, box.min.y}, {line.x + 0.7, box.max.y}}),
                            filled(hueOf(line.x) * std::min(1.0, 0.3 + line.y)));
            if (hasStar && gas.isInStar)
                diagram.outline(
                    outlineOf(Box{{line.x - 0.8, star.min.y}, {line.x + 0.8, star.max.y}}),
                    filled(Rgb{}));
        }
        if (std::ranges::any_of(gas.lines.points,
                                [&](Vec2 line) { return std::abs(line.x - wavelength) <= 1; }))
            sentences.append(gas.sentence);
    }
    diagram.line({wavelength, 10}, {wavelength, -172},
                 {.ink = Role::Text, .width = 1, .opacity = 0.6, .dashed = true});
    diagram.slideHandle({wavelength, 11}, {1, 0}, "wavelength", values);
    return {.panels = {{diagram}},
            .readouts = {measured("energy", tr("Photon's energy"), photonEnergy(wavelength), 2,
                                  tr("eV"))},
            .description = sentences.join(u' '),
            .bench = benchIn(Centimetre, {{-10, -10}, {28, 10}},
                             {scene::Laser{{.at = {-6, 0}}, {.kind = scene::Light::Kind::Hydrogen}},
                              scene::Grating{{Span::upright(4)}, 500},
                              scene::Screen{Span::between({20, -9}, {20, 9})}})};
}

const Listed listed([] {
    return Figure{u"line-spectra"_s,
                  20,
                  tr("Each element's own lines"),
                  tr("Drag along the spectra"),
                  {slider("wavelength", tr("Wavelength"), 400, 700, 1, 520, u"nm"_s),
                   toggle("star", tr("Add a star"), true)},
                  show};
});

} // namespace fanlight::chapters::line_spectra_figure
