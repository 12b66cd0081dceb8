#include "optics/tracer/arrangement.h"

#include "optics/boxes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace fanlight::optics {

namespace {

constexpr int noPiece = -1;

/// A point at which pieces end.
struct Joint {
    Vec2 at;
    int lastPiece = noPiece; ///< The newest piece that is filed here.
};

/// Merges nearby points into one joint, which lies at the first of them.
class Welder {
public:
    Welder(double tolerance, Ties ties, std::pmr::memory_resource* memory)
        : m_tolerance(tolerance), m_ties(ties), m_joints(memory) {}

    Joint* weld(Vec2 point) {
        constexpr double anyX = std::numeric_limits<double>::infinity();
        Joint* found = nullptr;
        const auto lookIn = [&](double column) {
            auto known = m_joints.lower_bound({column, point.y - m_tolerance, -anyX});
            for (const Place last{column, point.y + m_tolerance, anyX};
                 known != m_joints.end() && known->first <= last; ++known)
                if (Joint& joint = known->second; std::abs(joint.at.x - point.x) <= m_tolerance &&
                                                  (found == nullptr || joint.at.x < found->at.x))
                    found = &joint;
            return known;
        };
        const double left = columnOf(point.x - m_tolerance);
        const double right = columnOf(point.x + m_tolerance);
        const auto next = lookIn(left);
        if (right != left)
            lookIn(right);
        // Ties::Version1 also joins all the points of a column that are exactly level.
        const double x = m_ties == Ties::Version1 ? 0 : point.x;
        return found != nullptr
                   ? found
                   : &m_joints.try_emplace(next, {columnOf(point.x), point.y, x}, Joint{point})
                          ->second;
    }

private:
    /// A column, a height in it, and x.
    using Place = std::tuple<double, double, double>;

    /// Columns are wide enough that a point is seldom in reach of two.
    [[nodiscard]] double columnOf(double x) const {
        return std::floor(x / (64 * m_tolerance) + 0.5);
    }

    double m_tolerance;
    Ties m_ties;
    std::pmr::map<Place, Joint> m_joints;
};

struct Uncut {
    const Curve* curve = nullptr;
    int outline = 0;
    Joint* from = nullptr;
    Joint* to = nullptr;
    std::pmr::vector<Vec2> cuts; ///< Other than its own ends.

    void cutAt(Vec2 point) {
        if (point != from->at && point != to->at)
            cuts.push_back(point);
    }
};

void findCuts(std::span<Uncut> curves, double tolerance) {
    std::vector<Box> boxes(curves.size());
    std::ranges::transform(curves, boxes.begin(),
                           [&](const Uncut& whole) { return whole.curve->box().grown(tolerance); });
    std::vector<Vec2> points;
    forEachOverlap(boxes, [&](std::size_t a, std::size_t b) {
        findContacts(*curves[a].curve, *curves[b].curve, tolerance, points);
        for (const Vec2 point : points) {
            curves[a].cutAt(point);
            curves[b].cutAt(point);
        }
        return true;
    });
}

class PieceList {
public:
    PieceList(std::size_t expected, double tolerance, std::pmr::memory_resource* memory)
        : m_tolerance(tolerance), m_memory(memory) {
        m_pieces.reserve(expected);
        m_filedBefore.reserve(expected);
    }

    void add(const Uncut& whole, Joint& from, Joint& to) {
        const Curve curve = whole.curve->between(from.at, to.at);
        // A piece is filed under the same end whichever way it runs.
        Joint& file = std::pair(from.at.x, from.at.y) < std::pair(to.at.x, to.at.y) ? from : to;
        for (int known = file.lastPiece; known != noPiece; known = m_filedBefore[known]) {
            Piece& piece = m_pieces[known];
            const bool sameWay = piece.curve.from == curve.from && piece.curve.to == curve.to;
            const bool otherWay = piece.curve.from == curve.to && piece.curve.to == curve.from;
            if ((sameWay || otherWay) &&
                distance(piece.curve.middle(), curve.middle()) <= m_tolerance) {
                piece.owners.push_back({whole.outline, sameWay});
                return;
            }
        }
        m_filedBefore.push_back(std::exchange(file.lastPiece, static_cast<int>(m_pieces.size())));
        m_pieces.push_back({curve, {1, {whole.outline, true}, m_memory}});
    }

    std::vector<Piece> take() { return std::move(m_pieces); }

private:
    double m_tolerance;
    std::pmr::memory_resource* m_memory;
    std::vector<Piece> m_pieces;
    std::vector<int> m_filedBefore;
};

} // namespace

std::vector<Piece> arrange(std::span<const std::vector<Curve>> outlines, double tolerance,
                           std::pmr::memory_resource* memory, Ties ties) {
    // A contact may be a tolerance away from each of two ends, so welding reaches twice as far.
    Welder welder(2 * tolerance, ties, memory);
    std::pmr::vector<Uncut> curves(memory);
    for (int outline = 0; outline < std::ssize(outlines); ++outline) {
        for (const Curve& curve : outlines[outline]) {
            const bool follows = !curves.empty() && curves.back().to->at == curve.from;
            curves.push_back({&curve, outline, follows ? curves.back().to : welder.weld(curve.from),
                              welder.weld(curve.to), std::pmr::vector<Vec2>(memory)});
        }
    }
    findCuts(curves, tolerance);

    PieceList pieces(2 * curves.size(), 2 * tolerance, memory);
    std::vector<Joint*> joints;
    for (const Uncut& whole : curves) {
        joints = {whole.from, whole.to};
        for (const Vec2 cut : whole.cuts)
            joints.push_back(welder.weld(cut));
        if (!whole.cuts.empty())
            std::ranges::stable_sort(
                joints, {}, [&](const Joint* joint) { return whole.curve->progressAt(joint->at); });
        for (std::size_t i = 1; i < joints.size(); ++i)
            if (joints[i - 1] != joints[i])
                pieces.add(whole, *joints[i - 1], *joints[i]);
    }
    return pieces.take();
}

} // namespace fanlight::optics
