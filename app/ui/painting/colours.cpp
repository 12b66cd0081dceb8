#include "app/ui/painting/colours.h"

#include <array>

namespace fanlight::ui {
namespace {

struct Entry {
    QStringView name;
    QRgb colour;
};

// In the order of chapters::Role.
constexpr std::array roles{
    Entry{u"text", 0xe9ecf2},     Entry{u"muted", 0x9aa3b4},     Entry{u"accent", 0xf2c879},
    Entry{u"incident", 0xffffff}, Entry{u"reflected", 0xffb454}, Entry{u"refracted", 0x5fd4f4},
    Entry{u"glass", 0x86b4e0},    Entry{u"s", 0xd2a0ff},         Entry{u"p", 0x7fe0a8},
    Entry{u"red", 0xff8078},      Entry{u"green", 0x78e08f},     Entry{u"blue", 0x7fa8ff},
    Entry{u"own", 0x5fd4f4},      Entry{u"enemy", 0xff7fb0},     Entry{u"loss", 0xff8a70},
    Entry{u"wall", 0x7a746e},     Entry{u"paper", 0x0d0f14},
};

} // namespace

QColor colourOf(const chapters::Ink& ink, double opacity) {
    QColor colour(roles[static_cast<std::size_t>(ink.role)].colour);
    if (ink.light) {
        const auto encoded = [](double linear) {
            return qRound(255 * optics::encodeSrgb(std::clamp(linear, 0.0, 1.0)));
        };
        colour.setRgb(encoded(ink.light->r), encoded(ink.light->g), encoded(ink.light->b));
    }
    colour.setAlpha(qRound(255 * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

std::optional<chapters::Role> roleNamed(QStringView name) {
    const auto* found = std::ranges::find(roles, name, &Entry::name);
    if (found == roles.end())
        return std::nullopt;
    return static_cast<chapters::Role>(found - roles.begin());
}

QColor seatColour(int seat) {
    using chapters::Role;
    return colourOf(std::array{Role::Own, Role::Enemy, Role::Reflected, Role::P}[seat]);
}

QFont labelFont(double scale) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(qRound(14 * scale));
    font.setWeight(QFont::Medium);
    return font;
}

} // namespace fanlight::ui
