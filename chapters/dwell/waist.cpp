#include "chapters/content.h"
#include "optics/dwell.h"

namespace fanlight::chapters::waist_figure {

constexpr double widest = 0.07;
constexpr Vec2 shooter{-0.24, 0};

Trace shotAt(Geometry& geometry, double offset) {
    geometry.setDiscs({{{{0, offset}, hullRadius}, 0}});
    const Laser laser = shipLaser(shooter, 0, noBody);
    Trace traced;
    trace(geometry, std::span(&laser, 1), {}, traced);
    return traced;
}

FigureOutput show(const Values& values) {
    const double offset = values["offset"];
    Geometry geometry(Scene{.bounds = {Box{}.grown(8)}});
    const Trace traced = shotAt(geometry, offset);

    Diagram diagram{.view = {{-0.11, -0.12}, {0.1, 0.12}}, .fact = Fact::Given};
    diagram.ship({0, offset}, 2.2, Role::Enemy);
    diagram.fact = Fact::Incident;
    int hits = 0;
    for (const Segment ray : traced) {
        const bool hit = ray.ending == Ending::Absorbed;
        hits += hit ? 1 : 0;
        diagram.line(ray.from, ray.to(),
                     {.ink = hit ? Role::Reflected : Role::Incident,
                      .width = 1.1,
                      .opacity = hit ? 1 : 0.65});
    }
    const double freeSide = offset > 0 ? -1 : 1;
    diagram.label({-0.085, freeSide * beamWaist}, tr("16 rays"), Role::Incident, {0, freeSide},
                  Fact::Incident);
    diagram.givenLabel({hullRadius * 0.8, offset - freeSide * hullRadius * 0.6}, tr("hull"),
                       Role::Enemy, {1, 0});
    diagram.handles.push_back(
        {{0, offset}, [](Vec2 place, Values& changed) { changed.snap("offset", place.y); }});

    const auto damageOf = [](const Trace& shot) {
        return damageFrom(shot.absorbedBy(0), turnMilliseconds);
    };
    const double damage = damageOf(traced);
    const double full = damageFrom(beamPower, turnMilliseconds);
    Plot plot{
        .x = {tr("Hull offset (units)"), -widest, widest, {}, 0.035},
        .y = {tr("Damage in one turn"), 0, 175, {}, 50},
        .series = {{tr("16 rays"),
                    sampled(-widest, widest, 280,
                            [&](double y) { return damageOf(shotAt(geometry, y)); }),
                    {.ink = Role::Reflected, .width = 2.5}},
                   {tr("A beam with no width"),
                    {{-hullRadius, 0}, {-hullRadius, full}, {hullRadius, full}, {hullRadius, 0}},
                    {.ink = Role::Muted, .width = 1.2, .dashed = true}}},
        .dots = {{{offset, damage}, Role::Reflected}}};
    plot.follow("offset", values);
    return {{{diagram}, {plot, 1.1}},
            {measured("hits", tr("Rays on the hull"), hits, 0, tr("of 16"), Role::Reflected),
             measured("damage", tr("Damage in one turn"), damage, 2, {}, Role::Enemy)},
            tr("The hull stops %Ln of the 16 rays, so it takes %1 of a full hit.", nullptr, hits)
                .arg(percent(damage / full))};
}

const Listed listed([] {
    return Figure{
        u"waist"_s,
        8,
        tr("A graze is not a direct hit"),
        tr("Drag the ship across the beam"),
        {slider("offset", tr("Hull offset"), -widest, widest, 0.001, -0.046, tr("units"))},
        show};
});

} // namespace fanlight::chapters::waist_figure
