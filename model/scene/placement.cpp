#include "model/scene/placement.h"

namespace fanlight::scene {
namespace {

constexpr Range bulgeRange{-1000, 1000};

/// Within a few pixels of its chord, a side is straight.
double bulgeToward(Vec2 from, Vec2 to, Vec2 place, double pixel) {
    const double sag = cross(place - from, unit(to - from));
    return std::abs(sag) < 4 * pixel ? 0 : 2 * sag / distance(from, to);
}

void describeLength(Fields& fields, std::span<Vec2> ends, Vec2 pivot) {
    const double length = distance(ends[0], ends[1]);
    const auto stretch = [=](double wanted) {
        for (Vec2& end : ends)
            end = mix(pivot, end, wanted / length);
    };
    fields.derivedLength("length", tr("Length"), length, stretch, minSize);
}

void describeEnds(Fields& fields, std::array<Vec2, 2>& ends) {
    std::vector<Vec2> points(ends.begin(), ends.end());
    describePoints(fields, points, 2, 2);
    ends = {points[0], points[1]};
}

void addCornerHandles(Handles& handles, std::span<Vec2> corners) {
    for (int i = 0; Vec2 & corner : corners)
        handles.add(corner, [&corner](Vec2 to) { corner = to; }).corner = i++;
}

} // namespace

void Pose::describePlace(Fields& fields, Need angleNeed) {
    describePoint(fields, "at", at);
    if (const auto node = fields.input("angle", angleNeed))
        angle = node->number(-1e6, 1e6);
    fields.output("angle", angle);
}

Polygon Pose::polygon(std::vector<Vec2> local) const {
    for (Vec2& point : local)
        point = toWorld(point);
    return {std::move(local)};
}

void Pose::addHandle(Handles& handles, Vec2 local, const Handles::Drag& drag) const {
    handles.add(toWorld(local), [this, drag](Vec2 to) { drag(toLocal(to)); });
}

void Pose::addWidthHandles(Handles& handles, double& width) const {
    for (const double side : {-0.5, 0.5})
        addHandle(handles, {0, side * width}, [&width](Vec2 to) { width = 2 * std::abs(to.y); });
}

void Span::describePlace(Fields& fields, std::optional<Vec2> held) {
    describeEnds(fields, ends);
    describeLength(fields, ends, held.value_or(pivot()));
}

std::optional<Fault> Span::placeFault() const {
    if (length() < minSize)
        return Fault{"points", scene::tr("the two points are the same")};
    return std::nullopt;
}

void Span::addHandles(Handles& handles) {
    addCornerHandles(handles, ends);
}

void CurvedSpan::describePlace(Fields& fields) {
    describeEnds(fields, ends);
    describeLength(fields, ends, pivot());
    fields
        .choice("curve", scene::tr("Curve"), curve, "circle parabola",
                {scene::tr("Circle"), scene::tr("Parabola")})
        .isShown = bulge != 0;
    fields.number("bulge", scene::tr("Bulge"), bulge, bulgeRange).isShown = false;
    // The inspector bends it by its focal length, and keeps its middle still.
    fields.derivedLength("focalLength", scene::tr("Focal length"), focalLength(), [this](double f) {
        const Vec2 middle = pivot();
        const double ratio = f == 0 ? 0 : length() / (4 * f);
        const double sine = std::clamp(ratio, -1.0, 1.0);
        bulge = curve == Curve::Circle ? sine / (1 + std::sqrt(1 - sine * sine)) : ratio / 2;
        const Vec2 back = middle - pivot();
        ends = {ends[0] + back, ends[1] + back};
    });
}

Shape CurvedSpan::shape() const {
    const optics::Arc arc{ends[0], ends[1], bulge};
    return bulge == 0 ? Span::shape() : curve == Curve::Circle ? Shape(arc) : optics::Parabola{arc};
}

void CurvedSpan::addHandles(Handles& handles) {
    Span::addHandles(handles);
    if (bulge != 0)
        handles.add(pivot(), [this, pixel = handles.pixel](Vec2 to) {
            bulge = bulgeToward(ends[0], ends[1], to, pixel);
        });
}

std::optional<optics::CardinalPoints> CurvedSpan::cardinalPoints() const {
    if (bulge == 0)
        return std::nullopt;
    return optics::CardinalPoints{pivot(), pivot(), leftOf(along()) * (bulge > 0 ? 1 : -1),
                                  std::abs(focalLength()), true};
}

QStringList CurvedSpan::facts() const {
    return bulge == 0 ? QStringList{scene::tr("Type a focal length to curve it")} : QStringList();
}

double CurvedSpan::focalLength() const {
    const double overParabola = curve == Curve::Circle ? 1 + bulge * bulge : 1;
    return bulge == 0 ? 0 : length() / (8 * bulge) * overParabola;
}

Contour Contour::of(const Shape& shape) {
    if (const auto* circle = std::get_if<Circle>(&shape))
        return {.disc = *circle};
    if (const auto* outline = std::get_if<optics::Outline>(&shape))
        return {.points = outline->points(), .bulges = outline->bulges()};
    const std::vector<Vec2> all = outlineOf(shape).points;
    return through(isClosed(shape) ? all : std::vector{all.front(), all.back()});
}

void Contour::describePlace(Fields& fields, Forms forms) {
    bool round = isDisc();
    if (const auto& node = fields.source) {
        round = forms != Forms::Path && ((*node)["center"].exists() || (*node)["radius"].exists());
        if (forms != Forms::Path && round == (*node)["points"].exists())
            node->refuse(scene::tr("needs either points, or a center and a radius"));
    }
    if (round) {
        describePoint(fields, "center", disc.centre);
        fields.length("radius", scene::tr("Radius"), disc.radius, minSize, Need::Required);
        return;
    }
    const auto curved = forms == Forms::Areas ? fields.input("bulges") : std::nullopt;
    describePoints(fields, points, forms == Forms::Areas && !curved ? 3 : 2, maxPoints);
    if (curved)
        for (const files::JsonNode& bulge : curved->items(std::ssize(points), std::ssize(points)))
            bulges.push_back(bulge.number(bulgeRange.min, bulgeRange.max));
    if (fields.saved && !bulges.empty())
        fields.output("bulges", QJsonArray::fromVariantList({bulges.begin(), bulges.end()}));
    if (isLine())
        describeLength(fields, points, pivot());
}

void Contour::describeCorner(Fields& fields, Forms forms) {
    if (isDisc() || isLine())
        return;
    const int count = static_cast<int>(points.size());
    const int i = std::clamp(fields.corner, 0, count - 1);
    Vec2& corner = points[i];
    fields.derived(model::slider("corner", scene::tr("Corner"), 1, count, 1, 1), i + 1,
                   [](double) {});
    fields.derivedLength("cornerX", scene::tr("Its x"), corner.x, [&](double x) { corner.x = x; });
    fields.derivedLength("cornerY", scene::tr("Its y"), corner.y, [&](double y) { corner.y = y; });
    if (forms == Forms::Areas)
        fields.derived(model::slider("bulge", scene::tr("Next side's bulge"), bulgeRange.min,
                                     bulgeRange.max, bulgeRange.step, 0),
                       bulges.empty() ? 0 : bulges[i], [this, i](double bulge) {
                           bulges.resize(points.size());
                           bulges[i] = bulge;
                       });
}

Vec2 Contour::pivot() const {
    return isDisc()   ? disc.centre
           : isLine() ? mix(points[0], points[1], 0.5)
                      : meanPoint(Polygon{points});
}

std::optional<double> Contour::heading() const {
    return isDisc() ? std::nullopt : std::optional(degrees(angleOf(points[1] - points[0])));
}

std::optional<Fault> Contour::placeFault(Forms forms) const {
    if (!std::ranges::all_of(bulges, [](double b) { return std::abs(b) <= bulgeRange.max; }))
        return Fault{"bulges", scene::tr("a side bulges too far")};
    if (points.size() == 2 && distance(points[0], points[1]) < minSize)
        return Span::between(points[0], points[1]).placeFault();
    if (isDisc() || isLine() || forms == Forms::Path)
        return std::nullopt;
    if (bulges.empty() && crossesItself(Polygon{points}))
        return Fault{"points", scene::tr("the outline crosses or touches itself")};
    const Vec2 size = boxAround(shape()).size();
    if (bulges.empty() ? std::abs(signedArea(Polygon{points})) < minSize * minSize
                       : std::min(size.x, size.y) < minSize)
        return Fault{"points", scene::tr("the outline encloses no area")};
    return std::nullopt;
}

Shape Contour::shape() const {
    return isDisc()         ? Shape(disc)
           : isLine()       ? Shape(Line{points[0], points[1]})
           : bulges.empty() ? Shape(Polygon{points})
                            : Shape(optics::Outline{points, bulges});
}

void Contour::addHandles(Handles& handles, Forms forms) {
    const int count = static_cast<int>(points.size());
    if (isDisc())
        handles.add(disc.centre - Vec2{0, disc.radius},
                    [this](Vec2 to) { disc.radius = distance(disc.centre, to); });
    // A freehand path, or a very fine outline, would be buried under its handles.
    if (count > (forms == Forms::Path ? 12 : 200))
        return;
    addCornerHandles(handles, points);
    for (int i = 0; forms == Forms::Areas && i < count; ++i) {
        const optics::Arc side{points[i], points[(i + 1) % count], bulges.empty() ? 0 : bulges[i]};
        const auto bend = [this, i, side, pixel = handles.pixel](Vec2 to) {
            bulges.resize(points.size());
            bulges[i] = bulgeToward(side.from, side.to, to, pixel);
        };
        if (distance(side.from, side.to) > 36 * handles.pixel)
            handles.add(side.middle(), bend).side = i;
    }
}

void Contour::doubleClick(const Handle& handle) {
    if (handle.side) {
        const int side = *handle.side;
        bulges.resize(points.size());
        const optics::Arc whole = optics::Outline{points, bulges}.sides[side];
        const double half = whole.bulge / (1 + std::sqrt(1 + whole.bulge * whole.bulge));
        bulges[side] = half;
        bulges.insert(bulges.begin() + side, half);
        points.insert(points.begin() + side + 1, whole.middle());
    } else if (handle.corner && points.size() > 3) {
        points.erase(points.begin() + *handle.corner);
        if (!bulges.empty())
            bulges.erase(bulges.begin() + *handle.corner);
    }
}

std::vector<Vec2> pathOf(const Shape& shape, double pixel) {
    std::vector<Vec2> points = outlineOf(shape, 0.3 * pixel).points;
    if (isClosed(shape))
        points.push_back(points.front());
    return points;
}

} // namespace fanlight::scene
