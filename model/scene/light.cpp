#include "model/scene/light.h"

namespace fanlight::scene {

void Light::describe(Fields& fields, std::function<void()> afterRecolouring) {
    const QStringList words =
        files::words("white sunlight black-body led white-led sodium mercury hydrogen");
    if (const auto node = fields.input("spectrum")) {
        kind = static_cast<Kind>(node->choice(words));
        if (kind != Kind::White && fields.source.value()["wavelength"].exists())
            node->refuse(scene::tr("a source has either a wavelength or a spectrum"));
    }
    fields.output("spectrum", words.at(static_cast<int>(kind)));
    fields.omitUnless("spectrum", kind != Kind::White);

    // The inspector has one choice for both keys, in which one wavelength comes second.
    Field& colour = fields.wavelength(
        wavelength,
        model::choice("colour", scene::tr("Colour"),
                      {scene::tr("White"), scene::tr("One"), scene::tr("Sun"),
                       scene::tr("Black body"), scene::tr("LED"), scene::tr("White LED"),
                       scene::tr("Sodium"), scene::tr("Mercury"), scene::tr("Hydrogen")}));
    if (kind != Kind::White)
        colour.value = static_cast<int>(kind) + 1;
    colour.store = [this, setOne = colour.store](double to) {
        setOne(to == 1 ? 1 : 0);
        kind = static_cast<Kind>(std::max(0, static_cast<int>(to) - 1));
        temperature = Light().temperature;
        peak = Light().peak;
    };
    colour.afterEdit = std::move(afterRecolouring);
    if (kind == Kind::BlackBody)
        fields.number("temperature", scene::tr("Temperature"), temperature,
                      {500, 50'000, 100, "K"});
    if (kind == Kind::Led)
        fields.number("peak", scene::tr("Peak"), peak, {400, 700, 1, "nm"});
    fields.number("power", scene::tr("Power"), power, {0, 1e6, 0.1});
    fields.choice("polarisation", scene::tr("Polarisation"), polarisation, "none s p",
                  {scene::tr("None"), QStringLiteral("s"), QStringLiteral("p")});
    if (fields.input("coherence"))
        coherence = 0;
    fields.derived(
        model::toggle("ownCoherence", scene::tr("Set its coherence"), false), coherence ? 1 : 0,
        [this](double on) { coherence = on != 0 ? std::optional(100.0) : std::nullopt; });
    fields.extra(coherence.has_value());
    if (coherence)
        fields.length("coherence", scene::tr("Coherence"), *coherence, 0);
}

optics::Spectrum Light::spectrum() const {
    switch (kind) {
    case Kind::Sunlight: return optics::sunlight();
    case Kind::BlackBody: return optics::blackBody(temperature);
    case Kind::Led: return optics::colouredLed(peak);
    case Kind::WhiteLed: return optics::whiteLed();
    case Kind::Sodium: return optics::sodiumLines();
    case Kind::Mercury: return optics::mercuryLines();
    case Kind::Hydrogen: return optics::hydrogenLines();
    default: return {};
    }
}

double Light::mainWavelength() const {
    if (const optics::Spectrum own = spectrum(); own.isLines)
        return std::ranges::max(own.points, {}, &Vec2::y).x;
    return kind == Kind::Led ? peak : wavelength.value_or(optics::sodiumD);
}

optics::Lamp& Light::addLamp(optics::Scene& scene, const Pose& pose) const {
    return scene.lamps.emplace_back(optics::Lamp{.at = pose.at,
                                                 .angle = radians(pose.angle),
                                                 .power = power,
                                                 .wavelength = wavelength,
                                                 .polarisation = polarisation,
                                                 .spectrum = spectrum(),
                                                 .coherence = coherence});
}

model::Ink Light::ink() const {
    if (kind == Kind::White)
        return wavelength ? model::Ink(model::hueOf(*wavelength)) : Role::Incident;
    const optics::Rgb colour = spectrum().colour();
    return colour * (1 / colour.largest());
}

void Light::draw(const Canvas& canvas, const Pose& pose, std::vector<Vec2> outline,
                 Vec2 stripeEnd) const {
    for (Vec2& point : outline)
        point = point * canvas.pixel;
    const Polygon body = pose.polygon(outline);
    const Vec2 end = stripeEnd * canvas.pixel;
    canvas.diagram.outline(body, {.ink = Role::Paper, .width = 0, .fill = 1});
    canvas.diagram.outline(body, {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
    canvas.diagram.line(pose.toWorld({end.x, -end.y}), pose.toWorld(end),
                        {.ink = ink(), .width = 3});
}

} // namespace fanlight::scene
