#include "optics/curve_fitting.h"

#include "optics/curve.h"

namespace fanlight::optics {
namespace {

constexpr int probesInAll = 2048;
constexpr double widestBulge = 0.08;

struct CurveSample {
    double t = 0;
    Vec2 point;

    [[nodiscard]] bool exists() const { return std::isfinite(point.x) && std::isfinite(point.y); }
};

struct FittedArc {
    Arc arc;
    SideFit fit;
    bool followsGap = false;
};

/// A range of the parameter that holds a corner, a jump or a gap.
struct Break {
    double from = 0;
    double to = 0;
    bool isGap = false;
};

/// A point's share of the way along an arc's chord, and its distance to the arc's left in chords.
Vec2 besideArc(const Arc& arc, Vec2 point) {
    const Vec2 chord = arc.to - arc.from;
    const double x = dot(point - arc.from, chord) / dot(chord, chord);
    const double y = cross(chord, point - arc.from) / dot(chord, chord);
    const double b = arc.bulge;
    return {x, ((1 - b * b) * y - 2 * b * (x * x - x + y * y)) / (1 + b * b)};
}

/// The coefficients of the parabola through three points.
std::array<double, 3> parabolaThrough(Vec2 a, Vec2 b, Vec2 c) {
    const double slope = (b.y - a.y) / (b.x - a.x);
    const double bend = ((c.y - b.y) / (c.x - b.x) - slope) / (c.x - a.x);
    return {a.y - a.x * (slope - b.x * bend), slope - (a.x + b.x) * bend, bend};
}

FittedArc straightSide(const CurveSample& from, const CurveSample& to) {
    return {{from.point, to.point}, {.parameter = {from.t, to.t - from.t, 0}}};
}

/// `end` is −1 for the arc's start, and 1 for its end.
Vec2 tangentAt(const Arc& arc, double end) {
    return unit(rotated(arc.to - arc.from, {1 - arc.bulge * arc.bulge, 2 * end * arc.bulge}));
}

/// Two fits disagree very slightly about the slope where they meet. A narrow pencil that straddles
/// the joint would take that for curvature, so each is bent to meet the other half way.
void matchSlopes(Outline& outline, double largestKink) {
    const auto slant = [&](std::size_t side) {
        const Arc& arc = outline.sides[side];
        return dot(unit(arc.to - arc.from), tangentAt(arc, 1));
    };
    for (std::size_t before = 0; before < outline.sides.size(); ++before) {
        const std::size_t after = (before + 1) % outline.sides.size();
        const Vec2 arriving = tangentAt(outline.sides[before], 1);
        const Vec2 leaving = tangentAt(outline.sides[after], -1);
        const double kink = cross(arriving, leaving) +
                            outline.fits[after].leanAt(0) * slant(after) -
                            outline.fits[before].leanAt(1) * slant(before);
        if (outline.sides[before].to != outline.sides[after].from || dot(arriving, leaving) < 0 ||
            std::abs(kink) > largestKink)
            continue;
        outline.fits[before].offset[1] -= kink / 2 / slant(before);
        outline.fits[after].offset[0] -= kink / 2 / slant(after);
        outline.fits[after].offset[1] += kink / 2 / slant(after);
    }
}

class CurveFitter {
public:
    CurveFitter(std::span<const CurvePiece> pieces, const FitOptions& options)
        : m_pieces(pieces), m_options(options) {
        // Samples at even steps could all miss a ripple. These uneven ones check every fit.
        const int count = std::max(64, probesInAll / static_cast<int>(pieces.size()));
        std::optional<Box> box;
        for (const CurvePiece& piece : pieces) {
            m_piece = &piece;
            std::vector<CurveSample>& probes = m_allProbes.emplace_back();
            for (int i = 0; i < count && !isSpent(); ++i) {
                const double share = (i + std::fmod(0.3 + i * 0.6180339887, 1)) / count;
                const CurveSample& probe =
                    probes.emplace_back(sample(mix(piece.from, piece.to, share)));
                if (probe.exists())
                    box = box.value_or(Box{probe.point, probe.point}).including(probe.point);
            }
        }
        m_speck = box ? 1e-7 * length(box->size()) : 0;
    }

    /// No arc's tangent is further than `lean` from the curve's.
    std::optional<Outline> run(double lean, std::size_t mostSides) {
        m_lean = lean;
        m_mostSides = mostSides;
        m_sides.clear();
        for (std::size_t i = 0; i < m_pieces.size() && !isSpent(); ++i) {
            m_piece = &m_pieces[i];
            m_probes = m_allProbes[i];
            if (m_piece->step > 0)
                addPolygon();
            else
                addSmooth();
        }
        return isSpent() ? std::nullopt : std::optional(joined());
    }

private:
    using Samples = std::array<CurveSample, 5>;

    [[nodiscard]] bool isSpent() const {
        return m_samples > m_options.mostSamples || m_sides.size() > 8 * m_mostSides;
    }
    CurveSample sample(double t) {
        ++m_samples;
        return {t, m_piece->at(t)};
    }
    void add(FittedArc side) {
        side.followsGap = std::exchange(m_inGap, false);
        m_sides.push_back(side);
    }

    void addPolygon() {
        CurveSample last = sample(m_piece->from);
        while (last.t < m_piece->to && !isSpent()) {
            const CurveSample next = sample(std::min(last.t + m_piece->step, m_piece->to));
            if (!last.exists() || !next.exists())
                m_inGap = true;
            else if (distance(last.point, next.point) > m_speck)
                add(straightSide(last, next));
            last = next;
        }
    }

    /// The curve may jump at either end, as floor(t) does.
    void addSmooth() {
        const std::size_t first = m_sides.size();
        addStretch(m_piece->from, m_piece->to, 2);
        if (m_sides.size() == first)
            return;
        const FittedArc opening = m_sides[first];
        if (const CurveSample start = sample(m_piece->from); start.exists() && !opening.followsGap)
            m_sides.insert(m_sides.begin() + static_cast<std::ptrdiff_t>(first),
                           straightSide(start, {start.t, opening.arc.from}));
        if (const CurveSample end = sample(m_piece->to); end.exists() && !m_inGap)
            add(straightSide({end.t, m_sides.back().arc.to}, end));
    }

    /// Halving leaves a ladder of tiny sides at each break, so the parts between are fitted again.
    void addStretch(double from, double to, int refits) {
        const std::size_t first = m_sides.size();
        const bool wasInGap = m_inGap;
        std::vector<Break> breaks;
        divide(from, to, breaks);
        if (breaks.empty() || refits == 0 || isSpent())
            return;
        m_sides.resize(first);
        m_inGap = wasInGap;
        for (Break& each : breaks) {
            if (const double cell = m_piece->grain, start = m_piece->from; cell > 0 && !each.isGap)
                each = {start + cell * (std::round((each.from - start) / cell) - 0.5),
                        start + cell * (std::round((each.to - start) / cell) + 0.5)};
        }
        breaks.push_back({to, to});
        for (const Break& next : breaks) {
            if (from < next.from)
                addStretch(from, next.from, refits - 1);
            m_inGap = m_inGap || next.isGap;
            from = std::max(from, next.to);
        }
    }

    void divide(double from, double to, std::vector<Break>& breaks) {
        if (isSpent())
            return;
        const Samples own{sample(from), sample(mix(from, to, 0.25)), sample(mix(from, to, 0.5)),
                          sample(mix(from, to, 0.75)), sample(to)};
        const std::span probes(std::ranges::lower_bound(m_probes, from, {}, &CurveSample::t),
                               std::ranges::lower_bound(m_probes, to, {}, &CurveSample::t));
        const auto all = [&](const auto& holds) {
            return std::ranges::all_of(own, holds) && std::ranges::all_of(probes, holds);
        };
        const bool isGap = all([](const CurveSample& it) { return !it.exists(); });
        const bool isSpeck =
            all([&](const CurveSample& it) { return distance(it.point, own[0].point) <= m_speck; });
        if (const auto side = isGap || isSpeck ? std::nullopt : sideThrough(own, probes))
            return add(*side);
        const double finest = 1e-13 * std::max(std::abs(m_piece->from), std::abs(m_piece->to));
        if (!isGap && !isSpeck && to - from > finest) {
            divide(from, own[2].t, breaks);
            return divide(own[2].t, to, breaks);
        }
        if (breaks.empty() || breaks.back().to != from)
            breaks.push_back({from});
        breaks.back().to = to;
        breaks.back().isGap = breaks.back().isGap || isGap;
        m_inGap = m_inGap || isGap;
    }

    /// Each comparison is written so that it fails for what is not a number.
    [[nodiscard]] std::optional<FittedArc> sideThrough(const Samples& own,
                                                       std::span<const CurveSample> probes) const {
        Arc arc = arcThrough(own[0].point, own[2].point, own[4].point);
        if (std::abs(arc.bulge) <= leastBulge)
            arc.bulge = 0;
        std::array<Vec2, 3> inner;
        for (std::size_t i = 0; i < inner.size(); ++i) {
            const auto [u, offset] = besideArc(arc, own[i + 1].point);
            if (!(u > (i > 0 ? inner[i - 1].x : 0) && u < 1))
                return std::nullopt;
            inner[i] = {u, offset / (u * (1 - u))};
        }
        const SideFit fit{parabolaThrough(inner[0], inner[1], inner[2]),
                          parabolaThrough({0, own[0].t}, {inner[1].x, own[2].t}, {1, own[4].t})};
        const auto leansLittle = [&](double u) { return std::abs(fit.leanAt(u)) <= m_lean; };
        const auto isOnIt = [&](const CurveSample& it) {
            const auto [u, offset] = besideArc(arc, it.point);
            const double slip = std::abs(fit.parameterAt(u) - it.t) / (m_piece->to - m_piece->from);
            return std::abs(u - 0.5) < 0.501 && std::abs(offset) <= m_lean / 4 &&
                   (!m_options.keepsParameter || slip <= m_lean / 30);
        };
        if (std::abs(arc.bulge) <= widestBulge &&
            std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, leansLittle) &&
            std::ranges::all_of(own, isOnIt) && std::ranges::all_of(probes, isOnIt))
            return FittedArc{arc, fit};
        return std::nullopt;
    }

    [[nodiscard]] Outline joined() const {
        Outline outline;
        outline.isOpen = !m_options.closed;
        const auto append = [&](FittedArc side) {
            if (!outline.sides.empty())
                side.fit.run = outline.fits.back().run +
                               (turnsBetween(outline.sides.back(), side.arc) ? 1 : 0);
            outline.sides.push_back(side.arc);
            outline.fits.push_back(side.fit);
        };
        const auto reach = [&](const CurveSample& next) {
            Vec2& end = outline.sides.back().to;
            if (distance(end, next.point) > 4 * m_speck)
                append(straightSide({outline.fits.back().parameterAt(1), end}, next));
            else
                end = next.point;
        };
        for (const FittedArc& side : m_sides) {
            // What is left at the ends of a break is too short to have a direction.
            if (distance(side.arc.from, side.arc.to) <= 8 * m_speck)
                continue;
            if (!outline.sides.empty() && (m_options.closed || !side.followsGap))
                reach({side.fit.parameter[0], side.arc.from});
            append(side);
        }
        if (outline.sides.empty())
            return outline;
        const CurveSample start{outline.fits.back().parameterAt(1), outline.sides.front().from};
        if (m_options.closed || distance(start.point, outline.sides.back().to) <= 4 * m_speck)
            reach(start);
        matchSlopes(outline, m_lean / 10);
        return outline;
    }

    [[nodiscard]] bool turnsBetween(const Arc& before, const Arc& after) const {
        return before.to != after.from ||
               distance(tangentAt(before, 1), tangentAt(after, -1)) > 4 * m_lean;
    }

    std::span<const CurvePiece> m_pieces;
    FitOptions m_options;
    std::vector<std::vector<CurveSample>> m_allProbes;
    double m_speck = 0; ///< Less than this is a point.
    double m_lean = 0;
    std::size_t m_mostSides = 0;
    std::size_t m_samples = 0;
    const CurvePiece* m_piece = nullptr;
    std::span<const CurveSample> m_probes;
    std::vector<FittedArc> m_sides;
    bool m_inGap = false;
};

} // namespace

std::optional<Outline> fitOutline(std::span<const CurvePiece> pieces, const FitOptions& options) {
    if (pieces.empty())
        return Outline();
    CurveFitter fitter(pieces, options);
    // An intricate curve is fitted more coarsely, so that it can still be dragged.
    for (const auto& [lean, most] : {std::pair(3e-5, mostFittedSides / 4),
                                     {5e-4, mostFittedSides / 2},
                                     {8e-3, mostFittedSides}})
        if (auto outline = fitter.run(lean, most); outline && outline->sides.size() <= most)
            return outline;
    return std::nullopt;
}

std::vector<CurvePiece> bezierPieces(std::span<const Vec2> points) {
    std::vector<CurvePiece> pieces;
    for (std::size_t i = 0; i + 3 < points.size(); i += 3) {
        const auto start = static_cast<double>(pieces.size());
        const std::array own{points[i], points[i + 1], points[i + 2], points[i + 3]};
        const auto at = [own, start](double t) {
            const double s = t - start;
            const double r = 1 - s;
            return own[0] * (r * r * r) + own[1] * (3 * r * r * s) + own[2] * (3 * r * s * s) +
                   own[3] * (s * s * s);
        };
        pieces.push_back({at, start, start + 1});
    }
    return pieces;
}

} // namespace fanlight::optics
