#include "app/kit/painting/colours.h"

#include <array>

namespace fanlight::kit {
namespace {

// In the order of model::Role.
constexpr std::array<QStringView, 17> roleNames{
    u"text", u"muted", u"accent", u"incident", u"reflected", u"refracted", u"glass", u"s",    u"p",
    u"red",  u"green", u"blue",   u"own",      u"enemy",     u"loss",      u"wall",  u"paper"};

} // namespace

QColor colourOf(const model::Ink& ink, double opacity) {
    QColor colour(paletteOf(currentTheme()).roles[static_cast<std::size_t>(ink.role)]);
    if (ink.light) {
        const auto encoded = [](double linear) {
            return qRound(255 * optics::encodeSrgb(std::clamp(linear, 0.0, 1.0)));
        };
        colour.setRgb(encoded(ink.light->r), encoded(ink.light->g), encoded(ink.light->b));
    }
    colour.setAlpha(qRound(255 * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor legibleColourOf(const model::Ink& ink, double opacity, double contrast) {
    using namespace optics;
    if (!ink.light)
        return colourOf(ink, opacity);
    const QColor paper = colourOf(model::Role::Paper);
    const bool darken = paper.lightness() > 127;
    Rgb light = *ink.light;
    for (int step = 0; step < 60 && contrastBetween(colourOf(light), paper) < contrast; ++step)
        light = darken ? light * 0.92 : light + white * 0.012;
    return colourOf(light, opacity);
}

optics::Rgb paperColour() {
    const QColor paper = colourOf(model::Role::Paper);
    return {optics::decodeSrgb(paper.redF()), optics::decodeSrgb(paper.greenF()),
            optics::decodeSrgb(paper.blueF())};
}

QColor ruleColour() {
    return paletteOf(currentTheme()).rule;
}

std::optional<model::Role> roleNamed(QStringView name) {
    const auto found = std::ranges::find(roleNames, name);
    if (found == roleNames.end())
        return std::nullopt;
    return static_cast<model::Role>(found - roleNames.begin());
}

model::Role seatRole(int seat) {
    using model::Role;
    return std::array{Role::Own, Role::Enemy, Role::Reflected, Role::P}[seat];
}

QColor seatColour(int seat) {
    return colourOf(seatRole(seat));
}

} // namespace fanlight::kit
