#include "chapters/common/drawing_helpers.h"
#include "optics/crystal.h"
#include "optics/drawing/beam_profile.h"
#include "optics/dwell.h"

namespace fanlight::chapters::post_processing_figure {

constexpr Vec2 shooter{0.4, 0.75};

FigureOutput show(const Values& values) {
    constexpr Box room{{0, 0}, {4.4, 1.7}};
    const Radians aim = radians(values["aim"]);
    const std::array ships{Ship{shooter, aim, Role::Own}, Ship{{2.9, 0.66}, 2.6}};
    scene::Document bench = limitedBench(
        room, {.maxDepth = 3},
        {glassIn(prismOutline(pi / 3, 0.8, {1.45, 1.05}), typicalCrystal, crystalAbsorption)});
    bench.bounds = {room, Edge::Mirror};
    bench.display.brightness = 0.8 * std::exp2(values["exposure"]);
    addShips(bench, ships);
    Diagram diagram = drawLight(bench, room.grown(0.04));
    drawShips(diagram, ships);
    diagram.aimHandle(shooter, aim, 0.38, "aim");

    diagram.needsDark = true;
    Look& look = diagram.light->look;
    look = {.exposure = look.exposure,
            .toneMap = static_cast<ToneMap>(values.whole("toneMap")),
            .bloom = values.isOn("bloom"),
            .streak = values.isOn("streak"),
            .lightsStage = values.isOn("spill"),
            .flares = values.isOn("flares")};
    const double core = look.exposure * beamPower * corePeak;
    const std::array endings{
        tr("Clipping flattens everything above 1 to the same white or the same garish hue."),
        tr("ACES rolls the highlights off to white, with strong contrast."),
        tr("AgX rolls the highlights off to white more gently, with paler colours.")};
    return {{{diagram}},
            {measured("gain", tr("Gain"), std::exp2(values["exposure"]), 2, u"×"_s),
             measured("core", tr("Beam's core, where the screen's white is 1"), core, 1)},
            tr("The beam's core is %1 times as bright as the screen can go. %2")
                .arg(number(core, 1), endings[values.whole("toneMap")]),
            {},
            bench};
}

const Listed listed([] {
    return Figure{u"post-processing"_s,
                  9,
                  tr("From linear light to a finished frame"),
                  tr("Switch each stage off and on"),
                  {slider("exposure", tr("Exposure"), -5, 3, 0.1, 0, tr("stops")),
                   slider("aim", tr("Aim"), -30, 60, 0.1, 20, u"°"_s),
                   choice("toneMap", tr("Tone map"), {tr("Clip"), u"ACES"_s, u"AgX"_s}, 1),
                   toggle("spill", tr("Spill"), true), toggle("flares", tr("Flares"), true),
                   toggle("bloom", tr("Bloom"), true), toggle("streak", tr("Streak"), true)},
                  show};
});

} // namespace fanlight::chapters::post_processing_figure
