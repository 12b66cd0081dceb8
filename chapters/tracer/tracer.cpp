#include "chapters/common/drawing_helpers.h"
#include "model/drawing/inked_light.h"
#include "optics/crystal.h"

namespace fanlight::chapters::tracer_figure {

constexpr Box room{{0, 0}, {3.4, 2}};
constexpr Vec2 shooter{0.35, 0.8};

FigureOutput show(const Values& values) {
    Random random(static_cast<std::uint64_t>(values.whole("crystal")));
    const Radians aim = radians(values["aim"]);
    const std::array ships{Ship{shooter, aim, Role::Own}, Ship{{2.9, 0.55}, 2.4}};
    scene::Document bench =
        limitedBench(room, {},
                     {glassIn(randomCrystalOutline(random, {1.5, 1}, 0.52),
                              {values["n"], values["dispersion"]}, crystalAbsorption)});
    if (values.isOn("walls"))
        bench.bounds = {room, Edge::Mirror};
    bench.display.brightness = 0.6;
    addShips(bench, ships);
    auto& laser = std::get<scene::Laser>(bench.parts[1].kind);
    laser.rays = values.whole("rays");
    laser.jitter = values.isOn("jitter");
    Diagram diagram = drawLight(bench, room.grown(0.05));
    drawShips(diagram, ships);
    diagram.aimHandle(shooter, aim, 0.42, "aim");
    Picture& picture = *diagram.light;
    picture.fans = FanStyle::Lines;
    picture.fixedRays = true;

    Trace traced;
    trace(buildGeometry(picture), picture.scene.lasers, bench.limits, traced);
    const Ledger& ledger = traced.ledger();
    Bars bars{.title = tr("Where the power went")};
    std::vector<Readout> readouts{
        measured("segments", tr("Segments traced"), double(traced.size()), 0),
        fraction("total", tr("Accounted for"), ledger.total() / traced.emitted())};
    const auto line = [&](const char* id, const QString& name, double power, Role role) {
        const double share = power / traced.emitted();
        bars.bars.push_back({name, percent(share), share, role});
        readouts.push_back({.id = id, .value = share});
    };
    line("absorbers", tr("Hulls"), ledger.absorbers, Role::Enemy);
    line("glass", tr("Glass"), ledger.glass, Role::Glass);
    line("mirrors", tr("Walls"), ledger.mirrors, Role::Reflected);
    line("escaped", tr("Escaped"), ledger.escaped, Role::Refracted);
    line("cutoff", tr("Cut off"), ledger.cutoff, Role::Loss);
    return {{{diagram, 3.2}, {bars}},
            readouts,
            tr("%1 rays have become %Ln segments. The tracer gave up on %2 of the power.", nullptr,
               static_cast<int>(traced.size()))
                .arg(number(values["rays"], 0), bars.bars[4].amount),
            {uR"(\enemy{%1} + \glass{%2} + \reflected{%3} + \refracted{%4} + \loss{%5} = %6)"_s.arg(
                bars.bars[0].amount, bars.bars[1].amount, bars.bars[2].amount, bars.bars[3].amount,
                bars.bars[4].amount, readouts[1].shown)},
            bench};
}

const Listed listed([] {
    Parameter rays = slider("rays", tr("Rays"), 4, 512, 1, 48);
    rays.logarithmic = true;
    Parameter crystal = slider("crystal", tr("New crystal"), 1, 999, 1, 1);
    crystal.control = Control::Next;
    return Figure{u"tracer"_s,
                  6,
                  tr("The whole tracer, on one crystal"),
                  tr("Drag to aim"),
                  {slider("aim", tr("Aim"), -180, 180, 0.1, 20, u"°"_s), rays,
                   slider("n", tr("Index"), 1.1, 2.4, 0.01, 1.39),
                   slider("dispersion", tr("Dispersion"), 0, 0.1, 0.001, 0.06, u"µm²"_s),
                   toggle("jitter", tr("Jitter"), true),
                   toggle("walls", tr("Mirrored walls"), true), crystal},
                  show};
});

} // namespace fanlight::chapters::tracer_figure
