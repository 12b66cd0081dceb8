#include "model/scene/curves/fitted.h"

namespace fanlight::scene {

Fitted::Fitted(std::span<const optics::CurvePiece> pieces, optics::FitOptions options,
               double cost) {
    // The fit itself takes about this much for each point.
    cost += 2;
    options.mostSamples = static_cast<std::size_t>(maxFormulaWork / 4 / cost);
    std::vector<optics::CurvePiece> counted(pieces.begin(), pieces.end());
    for (optics::CurvePiece& piece : counted)
        piece.at = [this, cost, at = piece.at](double t) {
            work += cost;
            return at(t);
        };
    outline = fitOutline(counted, options);
    // Each side is cut against the others whenever the scene is traced.
    work += outline ? 200 * static_cast<double>(outline->sides.size()) : 0;
}

Shape Fitted::placed(const Pose& pose, double scale) const {
    if (!outline || outline->sides.empty())
        return Circle{pose.at, 0};
    optics::Outline moved = *outline;
    const Vec2 turn = directionAt(radians(pose.angle)) * scale;
    for (optics::Arc& side : moved.sides)
        side = {pose.at + rotated(side.from, turn), pose.at + rotated(side.to, turn), side.bulge};
    return moved;
}

std::optional<Fault> Fitted::fault(const Pose& pose, double scale) const {
    if (!outline)
        return Fault{"", scene::tr("its curve is too intricate to follow")};
    const Box box = boxAround(placed(pose, scale));
    if (length(box.size()) < minSize)
        return Fault{"", scene::tr("its curve has no length, or its formulas have no values")};
    if (const Box allowed = Box{}.grown(maxCoordinate);
        !allowed.contains(box.min) || !allowed.contains(box.max))
        return Fault{"", scene::tr("its curve goes further than %L1 from the origin")
                             .arg(maxCoordinate, 0, 'f', 0)};
    return std::nullopt;
}

std::vector<optics::Outline> splitIntoStrands(const Shape& shape) {
    std::vector<optics::Outline> strands;
    const auto* whole = std::get_if<optics::Outline>(&shape);
    for (std::size_t i = 0; whole != nullptr && i < whole->sides.size(); ++i) {
        if (i == 0 || whole->sides[i].from != whole->sides[i - 1].to)
            strands.emplace_back().isOpen = whole->isOpen;
        strands.back().sides.push_back(whole->sides[i]);
        strands.back().fits.push_back(whole->fits[i]);
    }
    return strands;
}

} // namespace fanlight::scene
