#include "optics/waves/wave_walls.h"

#include "optics/tracer/trace.h"
#include "optics/waves/cell_average.h"
#include "optics/waves/wall_light.h"

#include <complex>
#include <map>
#include <utility>

namespace fanlight::optics {
namespace {

struct Wall {
    Curve curve;
    int surface = noSurface;
    double reflection = 0; ///< It is the field's own, so it is negative for s at a mirror.
};

/// A straight piece of a wall, in cells.
struct WallPiece {
    Line line;
    std::array<bool, 2> isFree{}; ///< Whether no other wall goes on from each end.
};

class WallBuilder {
public:
    WallBuilder(const WaveSetup& setup, const Geometry& geometry, WaveMedium& medium)
        : m_setup(setup), m_grid(setup.grid), m_medium(medium), m_light(setup, geometry) {}

    void add(const std::vector<Wall>& walls) {
        std::map<std::pair<double, double>, int> ends;
        for (const Wall& wall : walls)
            for (const Vec2 end : {wall.curve.from, wall.curve.to})
                ++ends[{end.x, end.y}];
        for (const Wall& wall : walls) {
            std::array<bool, 2> isFree{};
            for (int i = 0; const Vec2 end : {wall.curve.from, wall.curve.to})
                isFree[i++] = !extend(wall, m_grid.toCells(end)) && ends[{end.x, end.y}] == 1;
            const std::vector<Line> pieces = piecesOf(wall.curve, m_grid);
            for (const Line& piece : pieces)
                cut(wall, {piece,
                           {isFree[0] && &piece == &pieces.front(),
                            isFree[1] && &piece == &pieces.back()}});
        }
    }

private:
    /// A wall that reaches the region's edge goes on outward, or light would get round it.
    bool extend(const Wall& wall, Vec2 end) {
        const Vec2 low = m_grid.toCells(m_grid.region.min);
        const Vec2 high = m_grid.toCells(m_grid.region.max);
        const auto outward = [](double at, double least, double most) {
            return std::abs(at - least) < 1e-4 ? -1e4 : std::abs(at - most) < 1e-4 ? 1e4 : 0;
        };
        const Vec2 way{outward(end.x, low.x, high.x), outward(end.y, low.y, high.y)};
        if (way != Vec2{})
            cut(wall, {{end, end + way}});
        return way != Vec2{};
    }

    void cut(const Wall& wall, WallPiece piece) {
        // No wall may go through the middle of a cell, or rounding would leave a hole there. It
        // leans toward the centre, which keeps a scene's symmetry, and off the centre too.
        for (Vec2* end : {&piece.line.from, &piece.line.to})
            *end = mix(m_grid.middle(), *end, 1 - 1e-7) + Vec2{1e-9, 0.37e-9};
        cutAcross(wall, piece, false);
        cutAcross(wall, piece, true);
    }

    /// Cuts the links along x that a piece crosses or, if `swapped`, those along y.
    void cutAcross(const Wall& wall, WallPiece piece, bool swapped) {
        const auto turned = [&](Vec2 it) { return swapped ? Vec2{it.y, it.x} : it; };
        Vec2 low = turned(piece.line.from);
        Vec2 high = turned(piece.line.to);
        if (low.y > high.y) {
            std::swap(low, high);
            std::swap(piece.isFree[0], piece.isFree[1]);
        }
        const Vec2 normal = -leftOf(unit(high - low));
        // A free end covers its share of a link, so that a slit keeps its width, however narrow.
        if (normal.x < std::abs(normal.y))
            piece.isFree = {};
        const int along = swapped ? m_grid.rows : m_grid.columns;
        const int across = swapped ? m_grid.columns : m_grid.rows;
        const double first = std::max(low.y - (piece.isFree[0] ? 0.5 : 0), 0.0);
        const double last = std::min<double>(high.y + (piece.isFree[1] ? 0.5 : 0), across);
        for (auto y = static_cast<int>(std::ceil(first)); y < last; ++y) {
            const double x = mix(low.x, high.x, (y - low.y) / (high.y - low.y));
            if (!(x >= 0 && x < along - 1))
                continue;
            const auto before = static_cast<int>(x);
            const std::size_t cell =
                swapped ? m_grid.indexOf(y, before) : m_grid.indexOf(before, y);
            const double covered = (piece.isFree[1] ? std::min(high.y - y, 0.5) : 0.5) +
                                   (piece.isFree[0] ? std::min(y - low.y, 0.5) : 0.5);
            const double link = take(cell, swapped, covered);
            const Vec2 point = m_grid.toScene(turned({x, 1.0 * y}));
            for (const int side : {1, -1}) {
                const double cosine = m_light.cosineAt(wall.surface, point, turned(normal) * side);
                load(side > 0 ? cell : cell + (swapped ? m_grid.columns : 1), link, wall.reflection,
                     side > 0 ? x - before : before + 1 - x,
                     {normal.x * cosine, normal.y * std::sqrt(std::max(0.0, 1 - cosine * cosine))});
            }
        }
    }

    /// Removes a share of a link's whole strength, and returns how much that was.
    double take(std::size_t cell, bool isUpright, double share) {
        float& link = (isUpright ? m_medium.links.up : m_medium.links.right)[cell];
        const float whole = m_wholeLinks.try_emplace({cell, isUpright}, link).first->second;
        const float wanted = static_cast<float>(share) * whole;
        const float taken = link - wanted > 1e-4F * whole ? wanted : link;
        link -= taken;
        return taken;
    }

    /// Replaces a link by the pull that it would have had in the standing wave before the wall.
    /// `rates` are the shares of its wavenumber that the link meets across the wall and along it.
    void load(std::size_t cell, double link, double reflection, double gap, Vec2 rates) {
        const double whole = m_medium.links.index[cell] * m_setup.wavenumber();
        const double k = whole * std::max(rates.x, 1e-3);
        const std::complex back = reflection * std::polar(1.0, 2 * k * std::max(gap, 0.01));
        const std::complex pull = link * ((std::polar(1.0, k) + back * std::polar(1.0, -k)) /
                                              (1.0 + back) * std::cos(whole * rates.y) -
                                          1.0);
        const Radians step = m_medium.phaseStep();
        if (pull.real() < 0)
            m_medium.spring[cell] -=
                static_cast<float>(pull.real() / std::pow(std::cos(step / 2), 2));
        else
            m_medium.mass[cell] +=
                static_cast<float>(pull.real() / std::pow(2 * std::sin(step / 2), 2));
        m_medium.damping[cell] += static_cast<float>(std::max(0.0, pull.imag()) / std::sin(step));
    }

    const WaveSetup& m_setup;
    const WaveGrid& m_grid;
    WaveMedium& m_medium;
    WallLight m_light;
    std::map<std::pair<std::size_t, bool>, float> m_wholeLinks;
};

} // namespace

void addWalls(const WaveSetup& setup, const Geometry& geometry, WaveMedium& medium) {
    std::vector<Wall> walls;
    int surface = 0;
    for (const Face& face : geometry.faces()) {
        if (face.surface == Surface::Absorber)
            walls.push_back({face.curve, surface, 0});
        else if (face.surface == Surface::Mirror)
            walls.push_back(
                {face.curve, surface, (setup.isP ? 1 : -1) * std::sqrt(face.reflectance)});
        ++surface;
    }
    for (const Disc& disc : geometry.discs()) {
        if (boxAround(disc.circle).overlaps(setup.grid.region))
            for (const Curve& curve : curvesOf(disc.circle))
                walls.push_back({curve, surface, 0});
        ++surface;
    }
    if (!walls.empty())
        WallBuilder(setup, geometry, medium).add(walls);
}

} // namespace fanlight::optics
