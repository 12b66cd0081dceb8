#pragma once

#include "model/drawing/plot.h"

namespace fanlight::model {

/// The graph that a pupil draws in a practical: a cross for each reading, and a line through them.
/// It is all kept in hidden parameters, as shares of the axes.
class OwnGraph {
public:
    /// y = intercept + gradient × x.
    struct StraightLine {
        double gradient = 0;
        double intercept = 0;
    };

    /// `points` are where the readings belong. The axes and the values must outlive it.
    OwnGraph(const Axis& x, const Axis& y, bool throughOrigin, std::vector<Vec2> points,
             const Values& values)
        : m_x(x), m_y(y), m_throughOrigin(throughOrigin), m_points(std::move(points)),
          m_values(values) {}

    [[nodiscard]] static std::vector<Parameter> listParameters(int readings);
    /// A reading takes its cross with it when it moves up the table. Past the end there is none.
    static void moveCross(Values& values, std::optional<int> from, int to);
    static void liftLine(Values& values);

    /// The first reading that has no cross, or has it in the wrong place.
    [[nodiscard]] std::optional<int> findUnplotted() const;
    [[nodiscard]] bool hasCross(int reading) const { return crossOf(reading).has_value(); }
    /// Puts a cross under the pencil, for the unplotted reading that it is nearest to.
    void plotAtPencil(Values& values) const;
    /// It is empty until the pupil has laid it.
    [[nodiscard]] std::optional<StraightLine> line() const;
    /// The width of the triangle from which the line's gradient is read.
    [[nodiscard]] double run() const;

    /// Dragging moves the pencil while there is a point to plot, and then the line. `withHelp`
    /// shows where the next point belongs.
    [[nodiscard]] Plot draw(bool withHelp) const;

private:
    [[nodiscard]] Vec2 shareOf(Vec2 point) const;
    [[nodiscard]] Vec2 pointAt(Vec2 share) const;
    [[nodiscard]] std::optional<Vec2> crossOf(int reading) const;
    [[nodiscard]] bool isPlotted(int reading) const;
    /// The two points, as shares, that the line is held by.
    [[nodiscard]] std::array<Vec2, 2> grips() const;
    void addPencil(Plot& plot) const;
    void addLine(Plot& plot) const;

    const Axis& m_x;
    const Axis& m_y;
    bool m_throughOrigin;
    std::vector<Vec2> m_points;
    const Values& m_values;
};

} // namespace fanlight::model
