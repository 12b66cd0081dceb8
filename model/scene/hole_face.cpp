#include "model/scene/hole_face.h"

#include "optics/shapes.h"
#include <QRegularExpression>

namespace fanlight::scene {
namespace {

using optics::Vec2;

/// Its corners are ½ from its middle, and one is at the top.
bool isInPolygon(Vec2 point, int sides) {
    const double side = 2 * optics::pi / sides;
    const double turn = std::remainder(std::atan2(point.x, point.y) - side / 2, side);
    return length(point) * std::cos(turn) <= std::cos(side / 2) / 2;
}

bool isInLetterA(Vec2 point) {
    const Vec2 folded{std::abs(point.x), point.y};
    return std::abs(point.y) < 0.5 &&
           (distanceTo(optics::Line{{0, 0.55}, {0.44, -0.6}}, folded) < 0.075 ||
            (std::abs(point.y + 0.18) < 0.06 && folded.x < 0.28));
}

QString cellsOf(const HoleFace& face) {
    constexpr int side = HoleFace::drawingSide;
    QString cells;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            cells += face.passes({(column + 0.5) / side - 0.5, 0.5 - (row + 0.5) / side}) > 0.5
                         ? u'#'
                         : u'.';
    return cells;
}

} // namespace

void HoleFace::describe(Fields& fields) {
    Field& chosen = fields.choice("shape", scene::tr("Shape"), form,
                                  "circle square triangle hexagon letter spider disc drawn",
                                  {scene::tr("Circle"), scene::tr("Square"), scene::tr("Triangle"),
                                   scene::tr("Hexagon"), scene::tr("Letter"), scene::tr("Spider"),
                                   scene::tr("Disc"), scene::tr("Drawn")});
    // A drawing starts from the shape that was there, and is kept while others are tried.
    chosen.store = [this, choose = chosen.store](double to) {
        const HoleFace before = *this;
        choose(to);
        if (form == Form::Drawn && drawing.isEmpty())
            drawing = cellsOf(before);
    };
    if (const auto node =
            fields.input("drawing", form == Form::Drawn ? Need::Required : Need::Optional)) {
        drawing = node->text();
        static const QRegularExpression cells(
            QStringLiteral("^[#.]{%1}$").arg(drawingSide * drawingSide));
        if (!drawing.contains(cells))
            node->refuse(
                scene::tr("must be %L1 rows of %L1 signs, with # for open and . for closed")
                    .arg(drawingSide));
    }
    if (!drawing.isEmpty())
        fields.output("drawing", drawing);
    if (form == Form::Drawn)
        fields.list.push_back(
            {.parameter = {QStringLiteral("drawing"), scene::tr("Drag to open or close it")},
             .text = &drawing,
             .drawingSide = drawingSide});
}

double HoleFace::passes(Vec2 point) const {
    const double radius = length(point);
    switch (form) {
    case Form::Circle: return radius <= 0.5 ? 1 : 0;
    case Form::Square: return 1;
    case Form::Triangle: return isInPolygon(point, 3) ? 1 : 0;
    case Form::Hexagon: return isInPolygon(point, 6) ? 1 : 0;
    case Form::Letter: return isInLetterA(point) ? 1 : 0;
    case Form::Spider:
        return radius <= 0.5 && radius > 0.15 &&
                       std::min(std::abs(point.x), std::abs(point.y)) > 0.025
                   ? 1
                   : 0;
    case Form::Disc:
        // The window fades out, so that only the disc's own rim diffracts.
        return radius * room() < 0.5
                   ? 0
                   : std::pow(
                         std::sin(optics::pi / 2 * std::clamp((0.5 - radius) / 0.27, 0.0, 1.0)), 2);
    default: break;
    }
    const auto cellOf = [](double place) {
        return std::clamp(static_cast<int>((place + 0.5) * drawingSide), 0, drawingSide - 1);
    };
    const int cell = cellOf(-point.y) * drawingSide + cellOf(point.x);
    return cell < drawing.size() && drawing[cell] == u'#' ? 1 : 0;
}

optics::HoleMask HoleFace::mask() const {
    const bool isFine = form == Form::Letter || form == Form::Drawn || form == Form::Triangle ||
                        form == Form::Spider;
    return optics::HoleMask([this](Vec2 point) { return passes(point); }, isFine ? 0.5 : 1);
}

} // namespace fanlight::scene
