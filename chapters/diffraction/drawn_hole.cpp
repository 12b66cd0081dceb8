#include "chapters/content.h"

#include <bit>

namespace fanlight::chapters::drawn_hole_figure {

/// The lab's own hole has a grid of this size, so a drawing opens there as it is.
constexpr int side = scene::HoleFace::drawingSide;
constexpr unsigned wholeRow = (1U << unsigned{side}) - 1;
constexpr Box grid{{0, 0}, {side, side}};
/// These are in millimetres.
constexpr double cellSize = 0.025;
constexpr double toScreen = 2000;
constexpr double halfScreen = 20;

enum class Cut : std::uint8_t { Square, Slit, TwoSlits, Round, Triangle, Mesh, Telescope, Own };

/// From the bottom up. A bit is set for each open cell, and the lowest bit is on the left.
using Rows = std::array<unsigned, side>;

unsigned bitOf(int column) {
    return 1U << static_cast<unsigned>(column);
}

QString rowId(int row) {
    return u"row%1"_s.arg(row + 1);
}

/// The place is in cells, from the middle of the card.
bool isOpenAt(Cut cut, Vec2 at) {
    const Vec2 out{std::abs(at.x), std::abs(at.y)};
    switch (cut) {
    case Cut::Square: return out.x < 4 && out.y < 4;
    case Cut::Slit: return out.x < 2 && out.y < 9;
    case Cut::TwoSlits: return std::abs(out.x - 4) < 1 && out.y < 9;
    case Cut::Round: return length(at) < 6;
    case Cut::Triangle: return at.y > -7 && std::numbers::sqrt3 * out.x + at.y < 8.6;
    case Cut::Mesh:
        return std::max(out.x, out.y) < 8 && std::abs(std::fmod(out.x, 4) - 2) < 1 &&
               std::abs(std::fmod(out.y, 4) - 2) < 1;
    default: return length(at) < 10 && std::min(out.x, out.y) > 1;
    }
}

Rows rowsIn(const Values& values) {
    const auto cut = static_cast<Cut>(values.whole("shape"));
    Rows rows{};
    for (int row = 0; row < side; ++row) {
        if (cut == Cut::Own)
            rows[row] = static_cast<unsigned>(values.whole(rowId(row)));
        for (int column = 0; column < side && cut != Cut::Own; ++column)
            if (isOpenAt(cut, Vec2{column + 0.5, row + 0.5} - grid.centre()))
                rows[row] |= bitOf(column);
    }
    return rows;
}

/// Any change to a ready-made shape makes it the reader's own.
void keep(const Rows& rows, Values& values) {
    values.set("shape", static_cast<int>(Cut::Own));
    for (int row = 0; row < side; ++row)
        values.set(rowId(row), rows[row]);
}

/// The pen covers the four cells round a corner of the grid, which a finger can hit.
void paint(Vec2 place, Values& values) {
    values.snap("penX", place.x);
    values.snap("penY", place.y);
    if (!grid.grown(0.5).contains(place))
        return;
    const int x = values.whole("penX");
    const int y = values.whole("penY");
    const unsigned pen = (bitOf(x) | bitOf(x) >> 1U) & wholeRow;
    Rows rows = rowsIn(values);
    for (int row = std::max(0, y - 1); row <= std::min(side - 1, y); ++row)
        rows[row] = values.isOn("erase") ? rows[row] & ~pen : rows[row] | pen;
    keep(rows, values);
}

/// The wave that each cell of a line sends one way, as an arrow whose direction is its phase.
/// `shift` is the path difference between neighbouring cells, in wavelengths.
std::array<Vec2, side> waveletsAt(double shift) {
    const Vec2 turn = directionAt(2 * pi * shift);
    std::array<Vec2, side> wavelets;
    for (Vec2 next{sinc(pi * shift), 0}; Vec2 & wavelet : wavelets)
        wavelet = std::exchange(next, rotated(next, turn));
    return wavelets;
}

/// The shift at which the intensity first falls to a half, from the open cells in each line.
double findHalfBright(const std::array<double, side>& lines, int open) {
    constexpr double step = 0.001;
    double before = 1;
    // Even one cell alone is less than half as bright at a shift of a half.
    for (int i = 1; i <= 500; ++i) {
        const std::array wavelets = waveletsAt(i * step);
        Vec2 sum;
        for (int line = 0; line < side; ++line)
            sum = sum + wavelets[line] * (lines[line] / open);
        const double now = dot(sum, sum);
        if (now < 0.5)
            return step * (i - (0.5 - now) / (before - now));
        before = now;
    }
    return 0.5;
}

Diagram drawCard(const Rows& rows, Rgb colour, const Values& values) {
    Diagram card{.view = grid.grown(0.6),
                 .title = tr("The hole, enlarged"),
                 .needsDark = true,
                 .fact = Fact::Given};
    card.outline(outlineOf(grid), filled(Role::Wall, 0.35));
    Raster hole{.box = grid, .columns = side, .smooth = false, .ink = colour};
    for (int row = side - 1; row >= 0; --row)
        for (int column = 0; column < side; ++column)
            hole.opacities.push_back((rows[row] & bitOf(column)) != 0 ? 1.0F : 0.0F);
    card.add(std::move(hole));
    const Style ruled{.ink = Role::Paper, .width = 1, .opacity = 0.5};
    for (int line = 1; line < side; ++line) {
        card.line({1.0 * line, 0}, {1.0 * line, side}, ruled);
        card.line({0, 1.0 * line}, {side, 1.0 * line}, ruled);
    }
    card.handles.push_back({{values["penX"], values["penY"]}, paint});
    return card;
}

/// Far away, the sum over the cells is a sum along each row, and then one over the rows.
Diagram drawScreen(const Rows& rows, int open, Rgb colour, double millimetresAShift) {
    constexpr int points = 161;
    constexpr Box face{{-halfScreen, -halfScreen}, {halfScreen, halfScreen}};
    std::vector<std::array<Vec2, side>> wavelets(points);
    std::vector<std::array<Vec2, side>> rowSums(points);
    for (int x = 0; x < points; ++x) {
        wavelets[x] = waveletsAt(halfScreen * ((2 * x + 1.0) / points - 1) / millimetresAShift);
        for (int row = 0; row < side; ++row)
            for (int column = 0; column < side; ++column)
                if ((rows[row] & bitOf(column)) != 0)
                    rowSums[x][row] = rowSums[x][row] + wavelets[x][column] / open;
    }
    Raster pattern{.box = face, .columns = points};
    pattern.colours.resize(std::size_t{points} * points);
    // Any hole's far pattern is the same after half a turn, so only its top half is summed.
    for (std::size_t i = 0; 2 * i < pattern.colours.size(); ++i) {
        Vec2 sum;
        for (int row = 0; row < side; ++row)
            sum = sum + rotated(rowSums[i % points][row], wavelets[points - 1 - i / points][row]);
        // The faint parts are raised, and the brightest go pale, as in a photograph.
        const double glow = std::pow(dot(sum, sum), 0.7);
        pattern.colours[i] = pattern.colours[pattern.colours.size() - 1 - i] =
            mix(colour * std::min(1.0, 2.5 * glow), white, 0.7 * glow * glow);
    }
    Diagram screen{
        .view = face.grown(0.06 * halfScreen), .title = tr("The screen"), .needsDark = true};
    screen.add(std::move(pattern));
    screen.fact = Fact::Given;
    screen.outline(outlineOf(face), {.ink = Role::Wall, .width = 1});
    return screen;
}

scene::Document benchWith(const Rows& rows, double wavelength) {
    scene::Hole hole{{}, {scene::HoleFace::Form::Drawn}, side * cellSize, 200};
    for (int row = side - 1; row >= 0; --row)
        for (int column = 0; column < side; ++column)
            hole.face.drawing += (rows[row] & bitOf(column)) != 0 ? u'#' : u'.';
    return benchIn(Millimetre, {{-600, -500}, {toScreen + 600, 500}},
                   {laserAt({-200, 0}, 0, wavelength), hole,
                    scene::Screen{Span::between({toScreen, -200}, {toScreen, 200})}});
}

FigureOutput show(const Values& values) {
    const Rows rows = rowsIn(values);
    const double wavelength = values["wavelength"];
    const double millimetresAShift = 1e-6 * wavelength * toScreen / cellSize;
    int open = 0;
    std::array<double, side> inColumn{};
    std::array<double, side> inRow{};
    for (int row = 0; row < side; ++row) {
        open += std::popcount(rows[row]);
        inRow[row] = std::popcount(rows[row]);
        for (int column = 0; column < side; ++column)
            inColumn[column] += (rows[row] & bitOf(column)) != 0 ? 1 : 0;
    }
    const auto sizeFrom = [&](const char* id, const QString& label, const auto& lines) {
        return measured(id, label,
                        open > 0
                            ? std::optional(2 * millimetresAShift * findHalfBright(lines, open))
                            : std::nullopt,
                        1, u"mm"_s);
    };
    const Readout across = sizeFrom("across", tr("Width of the bright middle"), inColumn);
    const Readout upward = sizeFrom("upward", tr("Height of the bright middle"), inRow);
    return {.panels = {{drawCard(rows, hueOf(wavelength), values)},
                       {drawScreen(rows, open, hueOf(wavelength), millimetresAShift)}},
            .readouts = {across, upward},
            .description = open == 0 ? tr("The card has no hole, so the screen is dark.")
                                     : tr("The middle of the pattern is %1 wide and %2 high, "
                                          "measured to where it is half as bright.")
                                           .arg(across.shown, upward.shown),
            .bench = benchWith(rows, wavelength)};
}

void closeAll(Values& values) {
    keep({}, values);
    values.set("erase", 0);
}

void invert(Values& values) {
    Rows rows = rowsIn(values);
    for (unsigned& row : rows)
        row ^= wholeRow;
    keep(rows, values);
}

const Listed listed([] {
    std::vector parameters{choice("shape", tr("Hole"),
                                  {tr("Square"), tr("Slit"), tr("Two slits"), tr("Circle"),
                                   tr("Triangle"), tr("Mesh"), tr("Telescope"), tr("Your own")}),
                           slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 532, u"nm"_s),
                           toggle("erase", tr("Rub out"), false)};
    parameters.emplace_back(hidden(u"penX"_s, tr("The pen, across"), side, 1)).initial = 2;
    parameters.emplace_back(hidden(u"penY"_s, tr("The pen, upward"), side, 1)).initial = 2;
    for (int row = 0; row < side; ++row)
        parameters.push_back(hidden(rowId(row), tr("Row %L1").arg(row + 1), wholeRow, 1));
    return Figure{u"drawn-hole"_s,
                  18,
                  tr("Draw a hole"),
                  tr("Drag on the grid to cut a hole"),
                  parameters,
                  show,
                  {{u"clear"_s, tr("Clear"), closeAll}, {u"invert"_s, tr("Swap"), invert}}};
});

} // namespace fanlight::chapters::drawn_hole_figure
