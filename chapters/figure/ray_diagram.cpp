#include "chapters/figure/ray_diagram.h"

#include "chapters/figure/props.h"
#include "chapters/figure/rays.h"

namespace fanlight::chapters {

using namespace optics;

namespace {

Scene sceneOfSetup(const RayDiagram::Setup& setup) {
    if (setup.focalLength == 0)
        return sceneAround(setup.view, {});
    Film element = thinLensAt(0, 1.01 * setup.halfAperture, setup.focalLength);
    if (setup.isMirror)
        element.coating = {1, 0, 0, {}, element.coating.convergence};
    return sceneAround(setup.view, {element});
}

} // namespace

RayDiagram::RayDiagram(const Setup& setup) : m_setup(setup), m_imager(sceneOfSetup(setup), 0.01) {
    if (setup.focalLength != 0)
        m_image = meetingOf(legsOf(m_imager, tip(), {0, tip().y}).back(),
                            legsOf(m_imager, tip(), {}).back());
}

std::optional<double> RayDiagram::imageDistance() const {
    return m_image ? std::optional(m_setup.isMirror ? -m_image->x : m_image->x) : std::nullopt;
}

std::optional<double> RayDiagram::magnification() const {
    return m_image ? std::optional(m_image->y / tip().y) : std::nullopt;
}

void RayDiagram::drawElement(Diagram& diagram) const {
    const double half = m_setup.halfAperture;
    const double f = m_setup.focalLength;
    const double sag = std::copysign(half * std::clamp(0.07 * half / std::abs(f), 0.03, 0.13), f);
    if (m_setup.isMirror) {
        // As in a textbook, only its ends are curled, since the rays turn in one plane.
        std::vector<Vec2> face;
        for (int i = -20; i <= 20; ++i)
            face.push_back({-1.6 * sag * std::pow(i / 20.0, 6), half * i / 20});
        drawMirror(diagram, face);
    } else {
        drawThinLens(diagram, 0, half, sag);
    }
    drawPoint(diagram, {-f, 0}, u"F"_s, Role::Accent);
    if (m_setup.isMirror)
        drawPoint(diagram, {-2 * f, 0}, u"C"_s, Role::Muted);
    else
        drawPoint(diagram, {f, 0}, u"F"_s, Role::Accent);
    for (const double x : {-2 * f, 2 * f})
        if (!m_setup.isMirror && m_setup.look == Sprite::Candle && diagram.view.contains({x, 0}))
            drawPoint(diagram, {x, 0}, number(2, 0) + u'F', Role::Muted);
}

void RayDiagram::drawPrincipalRay(Diagram& diagram, int which) {
    const double f = m_setup.focalLength;
    const double u = m_setup.objectDistance;
    const Role role = std::array{Role::Reflected, Role::P, Role::Refracted}.at(which);
    // Near the focus, the third ray is so steep that it misses, and goes straight on.
    if (which == 2 && tip().y * std::abs(f) > m_setup.halfAperture * std::abs(u - f)) {
        const Vec2 focus{-f, 0};
        return drawRay(diagram, legsOf(m_imager, tip(), u < f ? tip() * 2 - focus : focus),
                       {.ink = role, .width = 1.8, .arrow = true});
    }
    const Vec2 hit{0, which == 0 ? tip().y : which == 1 ? 0 : tip().y * f / (f - u)};
    drawRay(diagram, legsOf(m_imager, tip(), hit), {.ink = role, .width = 1.8, .arrow = true});
    if (which == 0 && f < 0)
        drawVirtualRay(diagram, {hit, {m_setup.isMirror ? -f : f, 0}}, role);
    else if (m_image && imageDistance() < 0)
        drawVirtualRay(diagram, {hit, *m_image}, role);
    if (which == 2 && (f < 0 || u < f))
        drawVirtualRay(diagram, {f < 0 ? hit : tip(), {-f, 0}}, role);
}

Diagram RayDiagram::draw(int rays, bool shadesAllLight) {
    Diagram diagram{.view = m_setup.view};
    const auto drawObject = [&](Vec2 top, const SpriteStyle& style) {
        if (m_setup.look == Sprite::Candle)
            drawCandle(diagram, {{top.x, 0}, top}, style);
        else
            drawSprite(diagram, usualPixelOf(diagram), m_setup.look, {{top.x, 0}, top}, style);
    };
    drawAxis(diagram);
    drawObject(tip(), {});
    if (m_setup.focalLength == 0)
        return diagram;
    if (shadesAllLight) {
        const auto toward = [&](double side) {
            std::vector<Segment> legs = legsOf(m_imager, tip(), {0, side * m_setup.halfAperture});
            legs.back().length = 1.2 * m_setup.view.size().x / std::abs(legs.back().direction.x);
            return legs;
        };
        drawBeam(diagram, toward(-1), toward(1), Role::Accent, 0.12);
    }
    drawElement(diagram);
    if (m_image && (rays >= 2 || shadesAllLight) &&
        diagram.view.grown(10).contains({m_image->x, 0})) {
        drawObject(*m_image, {Role::S, 0.75, imageDistance() < 0});
        diagram.label({m_image->x, 0}, tr("image"), Role::S, {0, m_image->y < 0 ? 1.0 : -1.0});
    } else if (m_image && (rays >= 2 || shadesAllLight)) {
        diagram.label(diagram.view.clamp({m_image->x, 0}), tr("image, out of view"), Role::S,
                      {m_image->x < 0 ? 1.0 : -1.0, 1});
    }
    for (int which = 0; which < rays; ++which)
        drawPrincipalRay(diagram, which);
    return diagram;
}

void RayDiagram::drawDistances(Diagram& diagram) const {
    const double pixel = usualPixelOf(diagram);
    // Two on one side have their labels facing apart, since a phone's text is taller than the gap.
    const auto mark = [&](double x, bool isUpper, const QString& name, double value, Role role) {
        const double y = diagram.view.min.y + (isUpper ? 58 : 44) * pixel;
        drawDistance(diagram, {{0, y}, {x, y}},
                     name + u" = "_s + withUnit(number(value, 1), u"cm"_s), role,
                     {0, isUpper ? 1.0 : -1.0});
    };
    mark(tip().x, false, u"u"_s, -tip().x, Role::Text);
    if (m_image)
        mark(m_image->x, m_image->x < 0, u"v"_s, imageDistance().value_or(0), Role::S);
}

LabScene RayDiagram::labScene() const {
    LabScene scene("cm", m_setup.view);
    scene.add("object", {{tip().x, 0}, tip()},
              {{"look", m_setup.look == Sprite::Candle ? "candle" : "arrow"}});
    if (m_setup.focalLength != 0)
        scene.add(m_setup.isMirror ? "ideal-mirror" : "ideal-lens",
                  {{0, -m_setup.halfAperture}, {0, m_setup.halfAperture}},
                  {{"focalLength", m_setup.focalLength}});
    return scene;
}

QString RayDiagram::describe() const {
    if (m_setup.focalLength == 0)
        return tr("Nothing has a focal length of zero. Make it positive or negative.");
    if (!m_image)
        return tr("The candle is at the focus, so its rays leave parallel, and never meet.");
    const double v = imageDistance().value_or(0);
    const QString where =
        m_setup.isMirror ? v > 0
                               ? tr("The image is real and inverted, %1 cm in front of the mirror.")
                               : tr("The image is virtual and upright, %1 cm behind the mirror.")
        : v > 0 ? tr("The image is real and inverted, %1 cm beyond the lens.")
                : tr("The image is virtual and upright, %1 cm from the lens on the candle's side.");
    return where.arg(number(std::abs(v), 1)) + u' ' +
           tr("It is %1 times as tall as the candle.")
               .arg(number(std::abs(m_image->y / tip().y), 2));
}

Showing RayDiagram::show(const Diagram& diagram) const {
    const std::optional<double> v = imageDistance();
    const QString law = uR"(\frac{1}{u} + \frac{1}{\s{v}} = \frac{1}{\accent{f}})"_s;
    return {
        .panels = {{diagram}},
        .readouts = {measured("v", tr("Image distance, v"), v, 1, u"cm"_s, Role::S),
                     measured("magnification", tr("Magnification"), magnification(), 2)},
        .description = describe(),
        .equation =
            {m_setup.focalLength == 0
                 ? law
                 : law + uR"(\quad\quad \frac{1}{%1} + \frac{1}{\s{%2}} = \frac{1}{\accent{%3}})"_s
                             .arg(number(m_setup.objectDistance, 1), v ? number(*v, 1) : u"∞"_s,
                                  number(m_setup.focalLength, 1))},
        .sceneFile = labScene().file()};
}

} // namespace fanlight::chapters
