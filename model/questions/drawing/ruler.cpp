#include "model/questions/drawing/ruler.h"

#include "model/questions/slips.h"

namespace fanlight::questions {
namespace {

/// Further than this from a guide, the pupil means another direction.
constexpr Radians guidePull = optics::radians(3);

Vec2 turnedInSteps(Vec2 base, Vec2 way, double degrees) {
    const Radians step = optics::radians(degrees);
    return turned(unit(base), step * std::round(turnBetween(base, way) / step));
}

void addCrossing(std::vector<Vec2>& points, const Line& a, const Line& b, double slack) {
    if (const auto at = crossingOf(a, b);
        at && distanceTo(a, *at) <= slack && distanceTo(b, *at) <= slack)
        points.push_back(*at);
}

} // namespace

Ruler::Ruler(const DrawingTask& task, const RayDrawing& drawing, double reach)
    : m_task(task), m_drawing(drawing), m_reach(reach), m_lines(task.givenRays) {
    for (const Polyline& ray : drawing.rays)
        for (std::size_t i = 1; i < ray.size(); ++i)
            m_lines.push_back({ray[i - 1], ray[i]});
    m_lines.insert(m_lines.end(), drawing.dashes.begin(), drawing.dashes.end());
    std::erase_if(m_lines, [](const Line& it) { return it.from == it.to; });
}

std::optional<Vec2> Ruler::findNearest(const std::vector<Vec2>& points, Vec2 pointer) const {
    const auto away = [pointer](Vec2 point) { return distance(point, pointer); };
    const auto nearest = std::ranges::min_element(points, {}, away);
    return nearest != points.end() && away(*nearest) <= m_reach ? std::optional(*nearest)
                                                                : std::nullopt;
}

std::vector<Vec2> Ruler::listJoints() const {
    std::vector<Vec2> points;
    for (const RaySource& source : m_task.sources)
        if (source.halfSpread > optics::radians(12))
            points.insert(points.end(), {source.mouth.to, source.mouth.from});
    for (const Line& line : m_lines)
        for (const Vec2 end : {line.from, line.to})
            if (m_task.findSurface(end, m_task.wobble / 10) != nullptr)
                points.push_back(end);
    for (const Line& normal : m_drawing.normals)
        points.push_back(mix(normal.from, normal.to, 0.5));
    if (m_task.eye)
        points.push_back(*m_task.eye);
    if (m_drawing.image)
        points.insert(points.end(), {m_drawing.image->to, m_drawing.image->from});
    return points;
}

std::vector<Vec2> Ruler::listCandidates() const {
    std::vector<Vec2> points = listJoints();
    for (const Landmark& landmark : m_task.landmarks)
        points.push_back(landmark.at);
    const double slack = m_task.wobble / 1000;
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        points.push_back(m_lines[i].to);
        for (std::size_t other = 0; other < i; ++other)
            addCrossing(points, m_lines[i], m_lines[other], slack);
        for (const DrawnSurface& surface : m_task.surfaces)
            addCrossing(points, m_lines[i], surface.line, slack);
    }
    return points;
}

std::vector<Vec2> Ruler::listPoints() const {
    constexpr std::size_t most = 100;
    std::vector<Vec2> distinct;
    for (const Vec2 point : listCandidates())
        if (distinct.size() < most && m_task.view.contains(point) &&
            std::ranges::none_of(distinct,
                                 [&](Vec2 it) { return distance(it, point) < m_task.wobble / 10; }))
            distinct.push_back(point);
    return distinct;
}

Vec2 Ruler::placePoint(Vec2 pointer) const {
    if (const auto point = findNearest(listCandidates(), pointer))
        return *point;
    const DrawnSurface* surface = m_task.findSurface(pointer, m_reach);
    return surface != nullptr ? nearestOn(surface->line, pointer) : pointer;
}

std::optional<Ruler::Base> Ruler::findBase(Vec2 point, bool takesNormal) const {
    for (const Line& normal : m_drawing.normals)
        if (takesNormal && distance(mix(normal.from, normal.to, 0.5), point) <= m_task.wobble)
            return Base{spanOf(normal), true};
    const DrawnSurface* surface = m_task.findSurface(point, m_task.wobble / 10);
    if (surface == nullptr || !surface->hasNormal)
        return std::nullopt;
    return Base{spanOf(surface->line)};
}

std::vector<Vec2> Ruler::listGuides(Vec2 start) const {
    std::vector<Vec2> ways;
    if (m_task.axis)
        ways.push_back(unit(spanOf(*m_task.axis)));
    for (const Landmark& landmark : m_task.landmarks)
        if (distance(landmark.at, start) > m_reach)
            ways.push_back(unit(landmark.at - start));
    for (const Line& line : m_lines)
        if (distanceTo(line, start) <= m_task.wobble / 10)
            ways.push_back(unit(spanOf(line)));
    return ways;
}

Vec2 Ruler::placeEnd(Vec2 start, Vec2 pointer) const {
    const Vec2 span = pointer - start;
    if (length(span) <= m_reach)
        return pointer;
    if (const auto joint = findNearest(listJoints(), pointer))
        return *joint;
    const std::optional<Base> base = findBase(start, true);
    Vec2 way = base ? turnedInSteps(base->way, span, 1) : unit(span);
    Radians nearest = std::min(guidePull, m_reach / length(span));
    for (const Vec2 guide : listGuides(start)) {
        if (const Radians off = acuteAngleBetween(guide, span); off < nearest) {
            nearest = off;
            way = dot(guide, span) > 0 ? guide : -guide;
        }
    }
    const Vec2 end = start + way * dot(span, way);
    // It stops on a surface that it all but reaches, without turning.
    std::vector<Vec2> stops;
    for (const DrawnSurface& surface : m_task.surfaces)
        addCrossing(stops, {start + way * m_reach, end + way * m_reach}, surface.line,
                    m_task.wobble / 1000);
    return findNearest(stops, end).value_or(end);
}

Line Ruler::placeNormal(Vec2 start, Vec2 pointer) const {
    if (pointer == start)
        return {start, start};
    Vec2 way = unit(pointer - start);
    Vec2 middle = start;
    if (m_task.findSurface(start, m_task.wobble / 10) == nullptr) {
        std::vector<Vec2> crossings;
        for (const DrawnSurface& surface : m_task.surfaces)
            addCrossing(crossings, {start, pointer + way * m_reach}, surface.line,
                        m_task.wobble / 1000);
        if (crossings.empty())
            return {start, pointer};
        middle = placePoint(
            std::ranges::min(crossings, {}, [start](Vec2 it) { return distance(start, it); }));
    }
    if (const std::optional<Base> base = findBase(middle, false))
        way = turnedInSteps(base->way, way, 5);
    const double half = std::max({distance(middle, pointer), distance(middle, start), 4 * m_reach});
    return {middle - way * half, middle + way * half};
}

QString Ruler::measure(const Line& line, bool isNormal) const {
    if (line.from == line.to)
        return {};
    QString size = m_task.document().unit
                       ? scene::lengthText(length(spanOf(line)), m_task.document().unit, 2)
                       : model::number(length(spanOf(line)), 1);
    std::optional<Base> base = findBase(mix(line.from, line.to, isNormal ? 0.5 : 0), !isNormal);
    base = base ? base : findBase(line.to, !isNormal);
    if (!base)
        return size;
    const QString angle = model::inDegrees(acuteAngleBetween(base->way, spanOf(line)), 0);
    return base->isNormal ? questions::tr("%1 to the normal").arg(angle)
           : isNormal     ? questions::tr("%1 to the surface").arg(angle)
                          : questions::tr("%1 to the surface, %2").arg(angle, size);
}

} // namespace fanlight::questions
