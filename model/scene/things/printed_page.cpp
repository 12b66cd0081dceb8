#include "model/scene/things/printed_page.h"

#include "optics/shapes.h"

#include <array>
#include <string_view>

namespace fanlight::scene {
namespace {

using optics::Vec2;

/// From a to z. A stroke is a run of points, each an x and a y. Letters stand on y = 2, and small
/// ones reach y = 6.
constexpr std::array<std::string_view, 26> alphabet{"16364542 4414031232 3243",
                                                    "0802 0516364543321203",
                                                    "4536160503123243",
                                                    "4842 4536160503123243",
                                                    "04444536160503123242",
                                                    "38281712 0636",
                                                    "46413010 4536160504133344",
                                                    "0802 0516364542",
                                                    "0602 0808",
                                                    "16110000 1818",
                                                    "0802 3604 1532",
                                                    "080312",
                                                    "0602 0516263532 3546566562",
                                                    "0602 0516364542",
                                                    "160503123243453616",
                                                    "0600 0516364543321203",
                                                    "4640 4536160503123243",
                                                    "0602 052636",
                                                    "4616051434433202",
                                                    "18132232 0636",
                                                    "0603123243 4642",
                                                    "062246",
                                                    "0612355266",
                                                    "0642 0246",
                                                    "0622 461000",
                                                    "06460242"};

constexpr std::array<std::string_view, 12> lines{
    "light",
    "goes straight",
    "until it meets glass",
    "and there it bends a little",
    "a lens bends every ray from one point",
    "so that they all meet again at another",
    "blue light bends more than red does and so a simple lens",
    "gives each black letter a faint edge of colour all round it",
    "a second glass of another kind can bring the colours back together again",
    "and a third can flatten the picture so that its corners are as sharp as its middle",
    "if you can read this line then your lens is a very good one and you have focused it with care",
    "the quick eye of a young fox might just make out words as small as these by the light of a "
    "dozen wax candles"};

constexpr int pageSide = 1400;

void inkStroke(std::vector<float>& ink, const optics::Line& stroke, double radius) {
    const optics::Box box =
        optics::Box{stroke.from, stroke.from}.including(stroke.to).grown(radius + 1);
    for (int y = std::max(0, static_cast<int>(box.min.y));
         y < std::min<double>(pageSide, box.max.y); ++y) {
        for (int x = std::max(0, static_cast<int>(box.min.x));
             x < std::min<double>(pageSide, box.max.x); ++x) {
            const Vec2 point{x + 0.5, y + 0.5};
            const double gap = stroke.from == stroke.to
                                   ? distance(stroke.from, point) - 0.3 * radius
                                   : distanceTo(stroke, point);
            float& cell = ink[y * pageSide + x];
            cell = std::max(cell, static_cast<float>(std::min(1.0, radius + 0.5 - gap)));
        }
    }
}

/// Calls `use` with each stroke of a line of text, and returns the line's width.
template <class Use>
double writeOut(std::string_view text, const Use& use) {
    double left = 0;
    for (const char letter : text) {
        const std::string_view strokes = letter == ' ' ? "" : alphabet.at(letter - 'a');
        double width = letter == ' ' ? 1.5 : 0;
        for (std::size_t i = 0; i + 3 < strokes.size(); i += 2) {
            if (strokes[i + 2] == ' ') {
                ++i;
                continue;
            }
            const auto pointAt = [&](std::size_t place) {
                return Vec2{left + strokes[place] - '0', strokes[place + 1] - 1.0 * '0'};
            };
            use(optics::Line{pointAt(i), pointAt(i + 2)});
            width = std::max({width, pointAt(i).x - left, pointAt(i + 2).x - left});
        }
        left += width + 1.7;
    }
    return left - 1.7;
}

} // namespace

optics::solid::SharedTexture paintPrintedPage() {
    std::vector<float> ink(std::size_t{pageSide} * pageSide);
    double top = 0.95 * pageSide;
    for (const std::string_view line : lines) {
        const double width = writeOut(line, [](const optics::Line&) {});
        const double scale = std::min(0.88 * pageSide / width, 0.02 * pageSide);
        const Vec2 corner{(pageSide - scale * width) / 2, top - 8.5 * scale};
        writeOut(line, [&](const optics::Line& stroke) {
            inkStroke(ink, {corner + stroke.from * scale, corner + stroke.to * scale},
                      0.42 * scale);
        });
        top -= 9.2 * scale + 0.019 * pageSide;
    }
    return optics::solid::paintTexture(
        pageSide, pageSide, 1, [&, cell = std::size_t{0}](Vec2) mutable {
            return mix(optics::Rgb{0.8, 0.77, 0.68}, optics::Rgb{0.01, 0.01, 0.012}, ink[cell++]);
        });
}

} // namespace fanlight::scene
