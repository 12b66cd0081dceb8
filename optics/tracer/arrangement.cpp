#include "optics/tracer/arrangement.h"

#include <array>
#include <map>

namespace fanlight::optics {
namespace {

/// Gives nearby points one set of coordinates: those of the first that it saw.
class Welder {
public:
    explicit Welder(double tolerance) : m_tolerance(tolerance) {}

    Vec2 weld(Vec2 point) {
        const auto last = m_points.upper_bound(point.x + m_tolerance);
        for (auto known = m_points.lower_bound(point.x - m_tolerance); known != last; ++known)
            if (std::abs(known->second - point.y) <= m_tolerance)
                return {known->first, known->second};
        m_points.emplace(point.x, point.y);
        return point;
    }

private:
    double m_tolerance;
    std::multimap<double, double> m_points;
};

struct Uncut {
    Curve curve;
    Box box;
    int outline = 0;
    std::vector<Vec2> cuts;
};

/// Sweeps from left to right, so that only curves whose boxes overlap are compared.
void findCuts(std::vector<Uncut>& curves, double tolerance) {
    std::vector<Uncut*> order;
    order.reserve(curves.size());
    for (Uncut& curve : curves)
        order.push_back(&curve);
    std::ranges::stable_sort(order, {}, [](const Uncut* curve) { return curve->box.min.x; });
    for (std::size_t i = 0; i < order.size(); ++i) {
        Uncut& a = *order[i];
        for (std::size_t j = i + 1; j < order.size() && order[j]->box.min.x <= a.box.max.x; ++j) {
            Uncut& b = *order[j];
            if (!a.box.overlaps(b.box))
                continue;
            for (const Vec2 point : contacts(a.curve, b.curve, tolerance)) {
                a.cuts.push_back(point);
                b.cuts.push_back(point);
            }
        }
    }
}

class PieceList {
public:
    explicit PieceList(double tolerance) : m_tolerance(tolerance) {}

    void add(const Curve& curve, int outline) {
        const Box box = Box{curve.from, curve.from}.including(curve.to);
        const Key key{box.min.x, box.min.y, box.max.x, box.max.y};
        for (auto [known, last] = m_byBox.equal_range(key); known != last; ++known) {
            Piece& piece = m_pieces[known->second];
            const bool sameWay = piece.curve.from == curve.from;
            if ((sameWay || piece.curve.to == curve.from) &&
                distance(piece.curve.middle(), curve.middle()) <= m_tolerance) {
                piece.owners.push_back({outline, sameWay});
                return;
            }
        }
        m_byBox.emplace(key, m_pieces.size());
        m_pieces.push_back({curve, {{outline, true}}});
    }

    std::vector<Piece> take() { return std::move(m_pieces); }

private:
    using Key = std::array<double, 4>;
    double m_tolerance;
    std::multimap<Key, std::size_t> m_byBox;
    std::vector<Piece> m_pieces;
};

} // namespace

std::vector<Piece> arrange(std::span<const std::vector<Curve>> outlines, double tolerance) {
    // A contact may be a tolerance away from each of two ends, so welding reaches twice as far.
    Welder welder(2 * tolerance);
    std::vector<Uncut> curves;
    for (std::size_t outline = 0; outline < outlines.size(); ++outline)
        for (const Curve& curve : outlines[outline])
            curves.push_back({curve,
                              curve.box().grown(tolerance),
                              static_cast<int>(outline),
                              {welder.weld(curve.from), welder.weld(curve.to)}});
    findCuts(curves, tolerance);

    PieceList pieces(2 * tolerance);
    for (Uncut& whole : curves) {
        for (Vec2& cut : whole.cuts)
            cut = welder.weld(cut);
        std::ranges::stable_sort(whole.cuts, {},
                                 [&](Vec2 cut) { return whole.curve.progressAt(cut); });
        for (std::size_t i = 1; i < whole.cuts.size(); ++i)
            if (whole.cuts[i - 1] != whole.cuts[i])
                pieces.add(whole.curve.between(whole.cuts[i - 1], whole.cuts[i]), whole.outline);
    }
    return pieces.take();
}

} // namespace fanlight::optics
