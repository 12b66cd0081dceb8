#include "app/kit/drawing/ray_pad.h"

#include "app/kit/painting/theme.h"
#include "app/render/viewport.h"
#include "model/questions/drawing/drawing_picture.h"
#include "model/scene/drawing.h"

namespace fanlight::kit {

using optics::Line, optics::Vec2, questions::RayDrawing;

RayPad::RayPad(QObject* parent) : PictureSource(parent) {
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &RayPad::changed);
}

void RayPad::setTask(std::shared_ptr<const questions::DrawingTask> task) {
    m_task = std::move(task);
    m_history.restart({});
    m_tool = Tool::Ray;
    m_feedback = Feedback::None;
    m_check = {};
    m_layers.clear();
    emit changed();
}

void RayPad::overlay(std::vector<Layer> layers) {
    m_layers = std::move(layers);
    emit changed();
}

void RayPad::show(const RayDrawing& drawing, bool isLocked) {
    if (drawing != m_history.current())
        m_history.restart(drawing);
    m_isLocked = isLocked;
    emit changed();
}

void RayPad::giveFeedback(Feedback feedback) {
    m_feedback = feedback;
    m_check = m_task && feedback != Feedback::None ? checkDrawing(*m_task, drawing())
                                                   : questions::DrawingCheck();
    if (feedback != Feedback::Light && !m_check.findings.empty())
        m_check.findings.resize(1);
    emit changed();
}

QList<RayPad::Tool> RayPad::listTools() const {
    QList<Tool> all{Tool::Ray, Tool::Dashes, Tool::Normal, Tool::Image, Tool::Eraser};
    if (!m_task || !m_task->wanted.image)
        all.removeOne(Tool::Image);
    return all;
}

QStringList RayPad::tools() const {
    const QStringList all{tr("Ray"), tr("Dashes"), tr("Normal", "to a surface"), tr("Image"),
                          tr("Erase")};
    QStringList words;
    for (const Tool tool : listTools())
        words.append(all.at(static_cast<int>(tool)));
    return words;
}

QStringList RayPad::toolNames() const {
    QStringList names;
    for (const Tool tool : listTools())
        names.append(files::words("ray dashes normal image eraser").at(static_cast<int>(tool)));
    return names;
}

void RayPad::setTool(Tool tool) {
    if (listTools().contains(tool))
        m_tool = tool;
    emit changed();
}

QString RayPad::toolHint() const {
    switch (m_tool) {
    case Tool::Ray: return tr("Drag the way that the light goes, one straight line at a time.");
    case Tool::Dashes:
        return tr("Drag along a line where light only seems to go. A normal has its own tool.");
    case Tool::Normal: return tr("Drag out from the point where the ray meets the surface.");
    case Tool::Image:
        return !m_task->isImageATip() ? tr("Drag from the foot of the image to its top.")
               : m_task->axis         ? tr("Press where the top of the image is.")
                                      : tr("Press where the image is.");
    case Tool::Eraser: break;
    }
    return tr("Press a line to rub it out.");
}

bool RayPad::isGlowing() const {
    return m_feedback == Feedback::Light && m_task && currentTheme() == Theme::Dark;
}

QString RayPad::description() const {
    if (!m_task)
        return {};
    const auto placeOf = [](Vec2 at) {
        return u"(%1; %2)"_s.arg(model::number(at.x, 1), model::number(at.y, 1));
    };
    QStringList items;
    for (const scene::Element& part : m_task->document().parts)
        items.append(tr("%1 at %2").arg(part.title(), placeOf(part.pivot())));
    for (const auto& [at, name] : m_task->landmarks)
        if (!name.isEmpty())
            items.append(tr("%1 at %2").arg(name, placeOf(at)));
    const auto addLine = [&](const QString& name, Vec2 from, Vec2 to) {
        items.append(tr("%1 from %2 to %3").arg(name, placeOf(from), placeOf(to)));
    };
    for (const Line& ray : m_task->givenRays)
        addLine(tr("Given ray"), ray.from, ray.to);
    for (const questions::Polyline& ray : drawing().rays)
        addLine(tr("Ray"), ray.front(), ray.back());
    for (const Line& line : drawing().dashes)
        addLine(tr("Dashes"), line.from, line.to);
    for (const Line& line : drawing().normals)
        addLine(tr("Normal", "to a surface"), line.from, line.to);
    if (const auto& image = drawing().image)
        addLine(tr("Image"), image->from, image->to);
    return items.join(u". "_s);
}

RayDrawing RayPad::withLine(const Line& line) const {
    RayDrawing changed = drawing();
    if (m_tool == Tool::Image)
        changed.image = line;
    if (line.from == line.to ||
        changed.rays.size() + changed.dashes.size() + changed.normals.size() >=
            questions::maxDrawnLines)
        return changed;
    if (m_tool == Tool::Ray)
        changed.rays.push_back({line.from, line.to});
    if (m_tool == Tool::Dashes)
        changed.dashes.push_back(line);
    if (m_tool == Tool::Normal) {
        // A second try at one point takes the place of the first.
        std::erase_if(changed.normals, [&](const Line& it) {
            return distance(it.from + it.to, line.from + line.to) <= m_task->wobble;
        });
        changed.normals.push_back(line);
    }
    return changed;
}

RayDrawing RayPad::withoutLineAt(Vec2 point, double reach) const {
    RayDrawing best = drawing();
    const auto consider = [&](const Line& line, const auto& erase) {
        if (const double away = distanceTo(line, point); away <= reach) {
            reach = away;
            best = drawing();
            erase();
        }
    };
    for (int i = 0; i < std::ssize(drawing().rays); ++i)
        for (std::size_t leg = 1; leg < drawing().rays[i].size(); ++leg)
            consider({drawing().rays[i][leg - 1], drawing().rays[i][leg]},
                     [&] { best.rays.erase(best.rays.begin() + i); });
    for (const auto lines : {&RayDrawing::dashes, &RayDrawing::normals})
        for (int i = 0; i < std::ssize(drawing().*lines); ++i)
            consider((drawing().*lines)[i],
                     [&] { (best.*lines).erase((best.*lines).begin() + i); });
    if (const auto& image = drawing().image)
        consider(*image, [&] { best.image.reset(); });
    return best;
}

void RayPad::edit(const RayDrawing& drawing) {
    if (m_isLocked || drawing == m_history.current())
        return;
    m_history.record(drawing);
    announceEdit();
}

void RayPad::undo() {
    if (!canUndo())
        return;
    m_history.undo();
    announceEdit();
}

void RayPad::redo() {
    if (!canRedo())
        return;
    m_history.redo();
    announceEdit();
}

void RayPad::announceEdit() {
    // A ring goes with the line that it was for. No new one comes until the next check.
    if (m_task && !m_check.findings.empty() && m_feedback != Feedback::Way) {
        const std::vector<questions::Finding> now = checkDrawing(*m_task, drawing()).findings;
        std::erase_if(m_check.findings, [&](const questions::Finding& old) {
            return std::ranges::count(now, old) == 0;
        });
    }
    emit edited();
    emit changed();
}

model::Diagram RayPad::diagram(const RayDrawing& shown, const optics::Box& view,
                               double pixel) const {
    model::Diagram diagram{.view = view};
    const scene::Canvas canvas{diagram, pixel, true, m_task->document().unit};
    drawPaper(canvas, *m_task);
    if (m_feedback == Feedback::Light)
        drawTrueLight(canvas, *m_task, m_check.rays);
    for (const auto& [drawing, givenRays, ink] : m_layers) {
        const double opacity = std::clamp(2 / std::sqrt(m_layers.size()), 0.3, 0.8);
        for (const Line& ray : givenRays)
            diagram.line(ray.from, ray.to,
                         {.ink = model::Role::Incident, .width = 1, .opacity = opacity});
        for (const questions::Polyline& ray : drawing.rays)
            diagram.path(ray, {.ink = ink, .width = 1.6, .opacity = opacity});
        for (const Line& line : drawing.dashes)
            diagram.line(line.from, line.to,
                         {.ink = ink, .width = 1.2, .opacity = opacity, .dashed = true});
        if (drawing.image)
            diagram.outline(optics::Circle{drawing.image->to, 4 * pixel},
                            {.ink = ink, .width = 1.5, .opacity = opacity});
    }
    drawPencilLines(canvas, *m_task, shown);
    for (const questions::Finding& finding : m_check.findings)
        drawFinding(canvas, finding, m_feedback == Feedback::Way);
    return diagram;
}

optics::Picture RayPad::picture(QSizeF size, double unit) const {
    if (!m_task)
        return {};
    const auto viewport = render::Viewport::fitting(m_task->view, size);
    // A lamp's rays in every direction, or weak reflections, would bury the drawing.
    scene::Document lit = m_task->document();
    std::erase_if(lit.parts,
                  [](const scene::Element& it) { return it.as<scene::Point>() != nullptr; });
    optics::Picture picture = makePicture(lit, viewport.view(), unit / viewport.scale());
    picture.scene.limits.minPower = 0.2;
    return picture;
}

} // namespace fanlight::kit
