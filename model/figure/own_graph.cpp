#include "model/figure/own_graph.h"

namespace fanlight::model {
namespace {

/// A share is kept with this added, so that zero can mean that nothing has been drawn.
constexpr double keptOffset = 2;
constexpr double finest = 1e-3;
/// Of each axis.
constexpr double plottingTolerance = 0.025;
constexpr std::array gripNames{"lineLeft", "lineRight"};

QString crossName(char16_t axis, int reading) {
    return u"cross"_s + QChar(axis) + QString::number(reading + 1);
}

} // namespace

std::vector<Parameter> OwnGraph::listParameters(int readings) {
    std::vector<Parameter> all{hidden(u"pencilX"_s, u"pencilX"_s, 1, finest),
                               hidden(u"pencilY"_s, u"pencilY"_s, 1, finest)};
    for (Parameter& pencil : all)
        pencil.initial = 0.5;
    QStringList kept{QLatin1StringView(gripNames[0]), QLatin1StringView(gripNames[1])};
    for (int reading = 0; reading < readings; ++reading)
        kept << crossName(u'X', reading) << crossName(u'Y', reading);
    for (const QString& id : std::as_const(kept))
        all.emplace_back(hidden(id, id, 3 * keptOffset, finest)).isKept = true;
    return all;
}

void OwnGraph::moveCross(Values& values, std::optional<int> from, int to) {
    for (const char16_t axis : {u'X', u'Y'})
        values.set(crossName(axis, to), from ? values[crossName(axis, *from)] : 0);
}

void OwnGraph::liftLine(Values& values) {
    for (const char* name : gripNames)
        values.set(name, 0);
}

Vec2 OwnGraph::shareOf(Vec2 point) const {
    return {(point.x - m_x.min) / (m_x.max - m_x.min), (point.y - m_y.min) / (m_y.max - m_y.min)};
}

Vec2 OwnGraph::pointAt(Vec2 share) const {
    return {optics::mix(m_x.min, m_x.max, share.x), optics::mix(m_y.min, m_y.max, share.y)};
}

std::optional<Vec2> OwnGraph::crossOf(int reading) const {
    const Vec2 kept{m_values[crossName(u'X', reading)], m_values[crossName(u'Y', reading)]};
    return kept.x > 0 ? std::optional(kept - Vec2{keptOffset, keptOffset}) : std::nullopt;
}

bool OwnGraph::isPlotted(int reading) const {
    const Vec2 right = shareOf(m_points[reading]);
    const std::optional<Vec2> cross = crossOf(reading);
    // A reading that is off the paper cannot be plotted.
    return !Box{{}, {1, 1}}.contains(right) ||
           (cross && distance(*cross, right) <= plottingTolerance);
}

std::optional<int> OwnGraph::findUnplotted() const {
    for (const bool isMisplaced : {true, false})
        for (int reading = 0; reading < std::ssize(m_points); ++reading)
            if (!isPlotted(reading) && hasCross(reading) == isMisplaced)
                return reading;
    return std::nullopt;
}

void OwnGraph::plotAtPencil(Values& values) const {
    const Vec2 pencil{m_values["pencilX"], m_values["pencilY"]};
    std::optional<int> meant = findUnplotted();
    double least = plottingTolerance;
    for (int reading = 0; reading < std::ssize(m_points); ++reading) {
        // A second press in one place plots nothing more.
        if (const auto cross = crossOf(reading); cross && distance(*cross, pencil) < finest)
            return;
        if (const double away = distance(shareOf(m_points[reading]), pencil);
            !isPlotted(reading) && away <= least) {
            least = away;
            meant = reading;
        }
    }
    if (!meant)
        return;
    values.set(crossName(u'X', *meant), pencil.x + keptOffset);
    values.set(crossName(u'Y', *meant), pencil.y + keptOffset);
}

std::array<Vec2, 2> OwnGraph::grips() const {
    const auto heightOf = [this](int grip) {
        const double kept = m_values[gripNames.at(grip)];
        return kept > 0 ? kept - keptOffset : 0.25;
    };
    return {m_throughOrigin ? shareOf({}) : Vec2{0.55, heightOf(0)}, Vec2{0.92, heightOf(1)}};
}

std::optional<OwnGraph::StraightLine> OwnGraph::line() const {
    if (m_values[gripNames[0]] == 0 && m_values[gripNames[1]] == 0)
        return std::nullopt;
    const Vec2 left = pointAt(grips()[0]);
    const Vec2 span = pointAt(grips()[1]) - left;
    return StraightLine{span.y / span.x, left.y - span.y / span.x * left.x};
}

double OwnGraph::run() const {
    const StraightLine laid = line().value_or(StraightLine());
    double run = m_x.tickStep;
    while (run + m_x.tickStep <= m_x.max &&
           laid.intercept + laid.gradient * (run + m_x.tickStep) <= m_y.max)
        run += m_x.tickStep;
    return run;
}

void OwnGraph::addPencil(Plot& plot) const {
    const Vec2 at = pointAt({m_values["pencilX"], m_values["pencilY"]});
    const auto reading = [](double value, const Axis& axis) {
        const double range = axis.max - axis.min;
        return number(value, range > 300 ? 0 : range > 30 ? 1 : range > 3 ? 2 : 3);
    };
    plot.dots.insert(plot.dots.begin(), {at, Role::Accent});
    plot.markers.push_back(
        {at.x, model::tr("%1 across, %2 up").arg(reading(at.x, m_x), reading(at.y, m_y))});
    plot.series.push_back(
        {{}, {{m_x.min, at.y}, {m_x.max, at.y}}, {.ink = Role::Muted, .width = 1, .dashed = true}});
    plot.drag = [low = pointAt({}), size = pointAt({1, 1}) - pointAt({})](Vec2 place,
                                                                          Values& values) {
        values.snap("pencilX", (place.x - low.x) / size.x);
        values.snap("pencilY", (place.y - low.y) / size.y);
    };
}

void OwnGraph::addLine(Plot& plot) const {
    const std::array held = grips();
    const auto at = [&](double share) {
        return pointAt(mix(held[0], held[1], (share - held[0].x) / (held[1].x - held[0].x)));
    };
    const std::optional<StraightLine> laid = line();
    plot.series.push_back(
        {model::tr("Your line"), {at(0), at(1)}, {.ink = Role::Accent, .dashed = !laid}});
    if (laid) {
        // The upright side leans a hair, since a series runs in order of x.
        const double top = laid->intercept + laid->gradient * run();
        plot.series.push_back(
            {{},
             {{0, laid->intercept}, {run(), laid->intercept}, {run() * (1 + 1e-9), top}},
             {.ink = Role::Muted, .width = 1.5}});
    }
    // A steep line leaves by the top, and its handle must stay on the paper.
    const double steepness = std::max(1.0, held[1].y / 0.95);
    plot.dots.insert(plot.dots.begin(),
                     {at(held[1].x / (m_throughOrigin ? steepness : 1)), Role::Accent});
    if (!m_throughOrigin)
        plot.dots.push_back({pointAt(held[0]), Role::Accent});
    plot.drag = [held, isPinned = m_throughOrigin, low = pointAt({}),
                 size = pointAt({1, 1}) - pointAt({})](Vec2 place, Values& values) {
        const Vec2 share{std::max(0.05, (place.x - low.x) / size.x), (place.y - low.y) / size.y};
        const int moved = isPinned || share.x > (held[0].x + held[1].x) / 2 ? 1 : 0;
        const Vec2 pivot = held.at(1 - moved);
        const double height =
            optics::mix(pivot.y, share.y, (held.at(moved).x - pivot.x) / (share.x - pivot.x));
        values.snap(gripNames.at(moved), keptOffset + std::max(isPinned ? 0 : -1.0, height));
    };
}

Plot OwnGraph::draw(bool withHelp) const {
    Plot plot{.x = m_x, .y = m_y};
    for (int reading = 0; reading < std::ssize(m_points); ++reading)
        if (const auto cross = crossOf(reading))
            plot.dots.push_back(
                {pointAt(*cross), isPlotted(reading) ? Role::Text : Role::Loss, false, true});
    const std::optional<int> next = findUnplotted();
    if (next && withHelp)
        plot.dots.push_back({m_points[*next], Role::Refracted, false, true});
    if (next || m_points.size() < 2)
        addPencil(plot);
    else
        addLine(plot);
    return plot;
}

} // namespace fanlight::model
