#include "model/questions/drawing/drawing_picture.h"

#include "model/drawing/rays.h"
#include "model/scene/angle_marks.h"
#include "model/scene/images/construction.h"
#include "model/scene/images/image_marks.h"
#include "model/scene/mirror_backs.h"

namespace fanlight::questions {
namespace {

using model::Diagram, model::Fact, model::Role, scene::Canvas;

void drawSquares(const Canvas& canvas, const DrawingTask& task) {
    const optics::Box& view = canvas.diagram.view;
    const double side = scene::roundSize(std::max(task.view.size().x, task.view.size().y) / 45);
    const model::Style style{.ink = Role::Muted, .width = 0.6, .opacity = 0.22};
    for (double x = std::ceil(view.min.x / side); x * side <= view.max.x; ++x)
        canvas.diagram.line({x * side, view.min.y}, {x * side, view.max.y}, style);
    for (double y = std::ceil(view.min.y / side); y * side <= view.max.y; ++y)
        canvas.diagram.line({view.min.x, y * side}, {view.max.x, y * side}, style);
    if (canvas.unit)
        canvas.diagram.add(
            model::Writing{view.min + Vec2{8, 8} * canvas.pixel,
                           tr("Each square is %1").arg(scene::lengthText(side, canvas.unit)),
                           Role::Muted, 12, 0, 0});
}

void drawArrowedLine(const Canvas& canvas, const Line& line, const model::Style& style) {
    const auto seen = clipped(line, canvas.diagram.view.grown(20 * canvas.pixel));
    if (!seen || seen->from == seen->to)
        return;
    canvas.diagram.line(seen->from, seen->to, style);
    const Vec2 along = unit(spanOf(*seen)) * canvas.pixel;
    const Vec2 tip = mix(seen->from, seen->to, 0.55) + along * 5;
    if (length(spanOf(*seen)) > 24 * canvas.pixel)
        canvas.diagram.path(
            {tip - along * 11 + leftOf(along) * 4.5, tip, tip - along * 11 - leftOf(along) * 4.5},
            model::filled(style.ink));
}

std::vector<Polyline> listGivenPaths(const DrawingTask& task) {
    std::vector<Polyline> paths;
    for (std::size_t i = 0; i < task.givenRays.size(); ++i)
        paths.push_back(followTrueRay(task, task.givenRays[i].from, task.sources[i].heading,
                                      task.sources[i].wavelength));
    return paths;
}

/// A mirror's back is told from where light reaches it, which the paper does not show yet.
void drawBacks(const Canvas& canvas, const DrawingTask& task) {
    Diagram lit{.view = canvas.diagram.view};
    for (const Polyline& path : listGivenPaths(task))
        for (std::size_t i = 1; i < path.size(); ++i)
            lit.line(path[i - 1], path[i], {});
    for (std::size_t i = 0; task.image != nullptr && i < task.image->ofTip.legs.size(); ++i)
        lit.line(task.image->ofTip.legs[i].from, task.image->ofTip.legs[i].to(), {});
    const auto rays = std::ssize(lit.shapes);
    drawMirrorBacks({lit, canvas.pixel, true}, task.document());
    canvas.diagram.shapes.insert(canvas.diagram.shapes.end(), lit.shapes.begin() + rays,
                                 lit.shapes.end());
}

void drawPart(const Canvas& canvas, const DrawingTask& task, scene::Element part) {
    auto* mirror = std::get_if<scene::IdealMirror>(&part.kind);
    const auto source = std::ranges::find_if(task.document().parts, &scene::Element::isSource);
    if (mirror == nullptr || source == task.document().parts.end())
        return part.draw(canvas);
    // Its sign would not show which side is the front.
    if (cross(mirror->along(), source->pivot() - mirror->pivot()) < 0)
        std::swap(mirror->ends[0], mirror->ends[1]);
    part.illustrate(canvas);
}

void drawAnglesTo(const Canvas& canvas, const Line& normal, const std::vector<Line>& legs) {
    const Vec2 at = mix(normal.from, normal.to, 0.5);
    for (const Line& leg : legs) {
        const bool arrives = distance(leg.to, at) <= canvas.pixel;
        if (arrives == (distance(leg.from, at) <= canvas.pixel))
            continue;
        const Vec2 way = (arrives ? leg.from : leg.to) - at;
        const Vec2 base = dot(spanOf(normal), way) < 0 ? -spanOf(normal) : spanOf(normal);
        const Radians angle = turnBetween(base, way);
        const double radius = (arrives ? 26 : 31) * canvas.pixel;
        const Vec2 middle = turned(unit(base), angle / 2);
        canvas.diagram.arc(at, radius, angleOf(base), angleOf(base) + angle,
                           {.ink = Role::Muted, .width = 1});
        canvas.diagram.givenLabel(at + middle * radius, model::inDegrees(std::abs(angle), 0),
                                  Role::Muted, middle);
    }
}

} // namespace

void drawPaper(const Canvas& canvas, const DrawingTask& task) {
    Diagram& diagram = canvas.diagram;
    const auto given = drawAs(Fact::Given, diagram);
    drawSquares(canvas, task);
    const Vec2 along = task.axis ? unit(spanOf(*task.axis)) : Vec2{1, 0};
    if (const Vec2 far = along * length(diagram.view.size()); task.axis)
        if (const auto axis = clipped({task.axis->from - far, task.axis->to + far}, diagram.view))
            diagram.line(axis->from, axis->to, {.ink = Role::Muted, .width = 1});
    for (const scene::Element& part : task.document().parts)
        drawPart(canvas, task, part);
    drawBacks(canvas, task);
    const Vec2 below = leftOf(along).y < 0 ? leftOf(along) : -leftOf(along);
    for (const auto& [at, name] : task.landmarks) {
        if (name.isEmpty())
            continue;
        diagram.outline(optics::Circle{at, 3.5 * canvas.pixel}, model::filled(Role::Text));
        diagram.add(
            model::Writing{at + below * (15 * canvas.pixel) - Vec2{0, 5 * canvas.pixel}, name});
    }
    for (const Line& ray : task.givenRays)
        drawArrowedLine(canvas, ray, {.ink = Role::Incident, .width = 2});
}

void drawTrueLight(const Canvas& canvas, const DrawingTask& task,
                   const std::vector<RayCheck>& rays) {
    std::vector<Polyline> paths = listGivenPaths(task);
    for (const RayCheck& ray : rays)
        if (ray.source >= std::ssize(task.givenRays))
            paths.push_back(followTrueRay(task, ray.launch.from, unit(spanOf(ray.launch)),
                                          task.sources[ray.source].wavelength));
    for (const Polyline& path : paths) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (const auto seen = clipped({path[i - 1], path[i]}, canvas.diagram.view))
                canvas.diagram.line(seen->from, seen->to,
                                    {.ink = Role::Accent, .width = 7, .opacity = 0.25});
            drawArrowedLine(canvas, {path[i - 1], path[i]}, {.ink = Role::Accent, .width = 1.5});
        }
    }
    // A key shows the normals too. A pupil has drawn their own.
    for (int given = 0; rays.empty() && task.wanted.normals && given < std::ssize(task.givenRays);
         ++given) {
        for (const DrawnTurn& turn : checkTrueRay(task, given).turns) {
            const Vec2 reach = turn.normal * (50 * canvas.pixel);
            if (!turn.needsNormal)
                continue;
            canvas.diagram.line(turn.at - reach, turn.at + reach,
                                {.ink = Role::Accent, .width = 1, .dashed = true});
            drawAnglesTo(canvas, {turn.at - reach, turn.at + reach},
                         {{turn.at - turn.in * (50 * canvas.pixel), turn.at},
                          {turn.at, turn.at + turn.out * (50 * canvas.pixel)}});
        }
    }
    const auto isFollowed = [](const RayCheck& it) { return it.isRight() && !it.turns.empty(); };
    if (task.givenRays.empty() && std::ranges::count_if(rays, isFollowed) < task.raysWanted())
        drawConstructionRays(canvas, task.imaging, {.normals = task.wanted.normals}, true);
    if (task.wanted.image)
        drawImages(canvas, task.imaging);
}

void drawPencilLines(const Canvas& canvas, const DrawingTask& task, const RayDrawing& drawing) {
    std::vector<Line> legs;
    for (const Polyline& ray : drawing.rays)
        for (std::size_t i = 1; i < ray.size(); ++i)
            drawArrowedLine(canvas, legs.emplace_back(Line{ray[i - 1], ray[i]}),
                            {.ink = Role::Own, .width = 2.2});
    legs.insert(legs.end(), task.givenRays.begin(), task.givenRays.end());
    const auto drawDashes = [&](const Line& line, Role role, double width) {
        if (const auto seen = clipped(line, canvas.diagram.view))
            canvas.diagram.line(seen->from, seen->to,
                                {.ink = role, .width = width, .dashed = true});
    };
    for (const Line& dashes : drawing.dashes)
        drawDashes(dashes, Role::Own, 1.7);
    for (const Line& normal : drawing.normals) {
        drawDashes(normal, Role::Text, 1.2);
        drawAnglesTo(canvas, normal, legs);
    }
    if (!drawing.image)
        return;
    if (length(spanOf(*drawing.image)) > 4 * canvas.pixel)
        drawSprite(canvas.diagram, canvas.pixel, model::Sprite::Arrow, *drawing.image, {Role::Own});
    else
        canvas.diagram.outline(optics::Circle{drawing.image->to, 5 * canvas.pixel},
                               model::filled(Role::Own));
}

void drawFinding(const Canvas& canvas, const Finding& finding, bool withWay) {
    if (!finding.at)
        return;
    canvas.diagram.outline(optics::Circle{*finding.at, 17 * canvas.pixel},
                           {.ink = Role::Loss, .width = 2.5, .fill = 0.15});
    if (withWay && finding.trueWay)
        drawArrowedLine(canvas, {*finding.at, *finding.at + *finding.trueWay * (70 * canvas.pixel)},
                        {.ink = Role::Accent, .width = 2.5});
}

} // namespace fanlight::questions
