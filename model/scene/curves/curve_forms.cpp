#include "model/scene/curves/curve_forms.h"

namespace fanlight::scene {
namespace {

constexpr Range parameterRange{-maxCoordinate, maxCoordinate};
constexpr int mostPieces = 1000;

/// Near a pole a curve is taken to have a gap.
Vec2 ifNear(Vec2 point) {
    return Box{}.grown(10 * maxCoordinate).contains(point) ? point : Vec2{std::nan(""), 0};
}

/// A range that runs downward is traced backward, with the parameter's sign changed.
optics::CurvePiece pieceOf(const std::function<Vec2(double)>& at, double from, double to,
                           double step = 0) {
    const double sign = from <= to ? 1 : -1;
    return {[at, sign](double t) { return ifNear(at(sign * t)); }, sign * from, sign * to, step};
}

ParametricForm::Piece pieceInT(const QString& x, const QString& y, double to) {
    return {Formula(x, {u"t"_s}), Formula(y, {u"t"_s}), 0, to};
}

} // namespace

void ConicForm::describe(Fields& fields, CurveUse) {
    Field& shape =
        fields.number("eccentricity", scene::tr("Eccentricity"), eccentricity, {0, 1000});
    shape.sliderRange = {0, 2};
    shape.afterEdit = [this] {
        if (eccentricity >= 1 && sweep > 0.8 * widestSweep())
            sweep = std::floor(0.6 * widestSweep());
    };
    fields.number("sweep", scene::tr("Angle at the focus"), sweep, {0.001, 360, 1, "°"})
        .sliderRange = {1, 360};
}

double ConicForm::widestSweep() const {
    return eccentricity < 1 ? 360 : 2 * degrees(std::acos(-1 / eccentricity)) - 0.1;
}

std::vector<optics::CurvePiece> ConicForm::pieces() const {
    const double half = radians(std::min(sweep, widestSweep())) / 2;
    return {
        pieceOf([e = eccentricity](
                    double angle) { return directionAt(angle) / (1 + e * directionAt(angle).x); },
                -half, half)};
}

void GraphForm::describe(Fields& fields, CurveUse use) {
    fields.formula("f", use == CurveUse::Area ? scene::tr("One side, y =") : scene::tr("y ="), y,
                   {u"x"_s});
    if (use == CurveUse::Area)
        fields.formula("g", scene::tr("The other, y ="), below ? *below : below.emplace(),
                       {u"x"_s});
    fields.number("from", scene::tr("x from"), from, parameterRange);
    fields.number("to", scene::tr("x to"), to, parameterRange);
    fields.number("grain", scene::tr("Width of a jump"), grain, {0, maxCoordinate}).isShown =
        grain > 0;
}

std::vector<optics::CurvePiece> GraphForm::pieces() const {
    const auto graphOf = [](const Formula& f) {
        return [f](double x) { return Vec2{x, f(std::array{x})}; };
    };
    std::vector all{pieceOf(graphOf(y), from, to)};
    if (below)
        all.push_back(pieceOf(graphOf(*below), to, from));
    for (optics::CurvePiece& piece : all)
        piece.grain = grain;
    return all;
}

void ParametricForm::describe(Fields& fields, CurveUse) {
    fields.each("pieces", list, 1, mostPieces, [](Fields& own, Piece& piece, int) {
        own.formula("x", scene::tr("x(t) ="), piece.x, {u"t"_s});
        own.formula("y", scene::tr("y(t) ="), piece.y, {u"t"_s});
        own.number("from", scene::tr("t from"), piece.from, parameterRange);
        own.number("to", scene::tr("t to"), piece.to, parameterRange);
        own.number("step", scene::tr("Corners every"), piece.step, {0, maxCoordinate}).isShown =
            piece.step > 0;
    });
    fields
        .button("addPiece", scene::tr("Add a piece"),
                [this] { list.push_back(pieceInT(u"t"_s, u"0"_s, 1)); })
        .isShown = std::ssize(list) < mostPieces;
    fields.button("removePiece", scene::tr("Remove the last piece"), [this] { list.pop_back(); })
        .isShown = list.size() > 1;
}

std::vector<optics::CurvePiece> ParametricForm::pieces() const {
    std::vector<optics::CurvePiece> all;
    all.reserve(list.size());
    for (const Piece& it : list)
        all.push_back(pieceOf(
            [x = it.x, y = it.y](double t) {
                return Vec2{x(std::array{t}), y(std::array{t})};
            },
            it.from, it.to, it.step));
    return all;
}

double ParametricForm::cost() const {
    double most = 0;
    for (const Piece& piece : list)
        most = std::max(most, piece.x.cost() + piece.y.cost());
    return most;
}

void BezierForm::describe(Fields& fields, CurveUse) {
    describePoints(fields, points, 3, 3 * mostPieces + 1);
    if (fields.source && points.size() % 3 == 2)
        (*fields.source)["points"].refuse(
            scene::tr("needs three points for each stretch, and one more if it is open"));
}

std::vector<optics::CurvePiece> BezierForm::pieces() const {
    std::vector<Vec2> all = points;
    if (closes())
        all.push_back(points.front());
    return optics::bezierPieces(all);
}

void BezierForm::move(std::size_t point, Vec2 to) {
    const Vec2 by = to - points[point];
    for (std::size_t i = 0; i < points.size(); ++i)
        if (i == point || anchorOf(i) == point)
            points[i] = points[i] + by;
}

void BezierForm::addOrRemove(std::size_t point) {
    const auto at = [&](std::size_t i) { return points.begin() + static_cast<std::ptrdiff_t>(i); };
    if (point % 3 != 0 && std::ssize(points) + 3 <= std::ptrdiff_t{3} * mostPieces) {
        // De Casteljau's halving keeps the curve as it is.
        const std::size_t first = point / 3 * 3;
        const auto half = [](Vec2 a, Vec2 b) { return mix(a, b, 0.5); };
        const Vec2 a = half(points[first], points[first + 1]);
        const Vec2 b = half(points[first + 1], points[first + 2]);
        const Vec2 c = half(points[first + 2], points[(first + 3) % points.size()]);
        points[first + 1] = a;
        points[first + 2] = c;
        points.insert(at(first + 2), {half(a, b), half(half(a, b), half(b, c)), half(b, c)});
    } else if (point % 3 == 0 && points.size() > 6 && closes()) {
        std::rotate(points.begin(), at((point + 3) % points.size()), points.end());
        points.erase(points.end() - 4, points.end() - 1);
    } else if (point % 3 == 0 && points.size() > 6) {
        const std::size_t first = point == 0 ? 0 : std::min(point - 1, points.size() - 3);
        points.erase(at(first), at(first + 3));
    }
}

CurveForm sampleCurve(std::size_t form, CurveUse use) {
    const bool isArea = use == CurveUse::Area;
    const auto inX = [](const QString& text) { return Formula(text, {u"x"_s}); };
    switch (form) {
    case 0: return ConicForm{};
    case 1:
        return isArea ? GraphForm{inX(u"0.4 + 0.1 cos(2 pi x)"_s), inX(u"0"_s)}
                      : GraphForm{inX(use == CurveUse::Line ? u"0.2 sin(pi x)"_s : u"0"_s)};
    case 2: return ParametricForm{{pieceInT(u"cos(t)"_s, u"0.6 sin(t)"_s, 2 * optics::pi)}};
    default:
        return isArea
                   ? BezierForm{{{-1, 0}, {-1, -0.9}, {0.5, -0.9}, {1, 0}, {0.5, 0.3}, {-1, 1.2}}}
                   : BezierForm{{{-1, -0.7}, {0.6, -0.9}, {-0.6, 0.9}, {1, 0.7}}};
    }
}

} // namespace fanlight::scene
