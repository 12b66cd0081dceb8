#include "app/kit/painting/theme.h"

#include <utility>

namespace fanlight::kit {
namespace {

// The roles are in the order of model::Role.
constexpr std::array palettes{
    Palette{0x0a0b0f,
            0x14171e,
            0x20242e,
            0x2b313e,
            0x272c37,
            0xd3d7df,
            0x1c1505,
            {0xe9ecf2, 0x9aa3b4, 0xf2c879, 0xffffff, 0xffb454, 0x5fd4f4, 0x86b4e0, 0xd2a0ff,
             0x7fe0a8, 0xff8078, 0x78e08f, 0x7fa8ff, 0x5fd4f4, 0xff7fb0, 0xff8a70, 0x8f8982,
             0x0d0f14},
            1},
    Palette{0xf4f1ea,
            0xffffff,
            0xebe7de,
            0xdfdacd,
            0xd9d4c7,
            0x26292f,
            0xffffff,
            {0x17191f, 0x515763, 0x7f4a00, 0x101218, 0x944800, 0x005f82, 0x285a8c, 0x7030b0,
             0x0b6636, 0xad2018, 0x176626, 0x1c4cba, 0x005f82, 0xa8125a, 0xa82e12, 0x5a554e,
             0xfdfcf9},
            1},
    Palette{0x000000,
            0x000000,
            0x262626,
            0x3c3c3c,
            0x8a8a8a,
            0xffffff,
            0x000000,
            {0xffffff, 0xe2e2e2, 0xffe600, 0xffffff, 0xffb84d, 0x5ce6ff, 0xa8d4ff, 0xe6b8ff,
             0x6bffa6, 0xff9a94, 0x7dff95, 0xa3c2ff, 0x5ce6ff, 0xff9cc4, 0xffa08a, 0xbdb6ad,
             0x000000},
            1.5},
};

Theme current = Theme::Dark;

double luminanceOf(const QColor& colour) {
    using optics::decodeSrgb;
    return optics::luminance({decodeSrgb(colour.red() / 255.0), decodeSrgb(colour.green() / 255.0),
                              decodeSrgb(colour.blue() / 255.0)}) /
           optics::luminance({1, 1, 1});
}

} // namespace

const Palette& paletteOf(Theme theme) {
    return palettes[static_cast<std::size_t>(theme)];
}

Theme currentTheme() {
    return current;
}

ThemeSwitch* ThemeSwitch::instance() {
    static ThemeSwitch only;
    return &only;
}

void ThemeSwitch::choose(Theme theme) {
    if (std::exchange(current, theme) != theme)
        emit changed();
}

UsingTheme::UsingTheme(Theme theme) : m_before(std::exchange(current, theme)) {}

UsingTheme::~UsingTheme() {
    current = m_before;
}

double contrastBetween(const QColor& a, const QColor& b) {
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace fanlight::kit
