#include "model/figure/ray_diagram.h"

#include "model/scene/images/construction.h"

namespace fanlight::model {

using namespace optics;

namespace {

scene::Document benchFor(const RayDiagram::Setup& setup) {
    const Line object{{-setup.objectDistance, 0}, {-setup.objectDistance, setup.objectHeight}};
    scene::Document bench = benchIn(LengthUnit::Centimetre, setup.view,
                                    {scene::Object{scene::Span::on(object), {}, setup.look}});
    if (const auto lens = thinLensAt(0, setup.halfAperture, setup.focalLength);
        lens.focalLength != 0)
        bench.parts.push_back(setup.isMirror ? scene::Element(scene::IdealMirror{lens}) : lens);
    return bench;
}

int decimalsFor(std::optional<double> value, int figures, int least) {
    // A value that is a hair under a power of ten is shown as that power.
    const double size = 1.0005 * std::abs(value.value_or(0));
    if (!(size > 1e-9 && size < 1e9))
        return least;
    return std::clamp(figures - 1 - static_cast<int>(std::floor(std::log10(size))), least, 6);
}

} // namespace

int decimalsOfLength(std::optional<double> length) {
    return decimalsFor(length, 3, 1);
}

int decimalsOfRatio(std::optional<double> ratio) {
    return decimalsFor(ratio, 2, 2);
}

QString lengthText(std::optional<double> length) {
    return length ? number(*length, decimalsOfLength(length)) : u"∞"_s;
}

RayDiagram::RayDiagram(const Setup& setup) : m_setup(setup), m_imaging(benchFor(setup), 0.15) {
    // The first ray is parallel to the axis, unless that would miss the lens.
    const Vec2 onLens{0, std::min(tip().y, 0.9 * setup.halfAperture)};
    if (setup.focalLength != 0)
        m_image = findIntersection(traceLegs(m_imaging.imager(), tip(), onLens).back(),
                                   traceLegs(m_imaging.imager(), tip(), {}).back());
}

std::optional<double> RayDiagram::imageDistance() const {
    return m_image ? std::optional(m_setup.isMirror ? -m_image->x : m_image->x) : std::nullopt;
}

std::optional<double> RayDiagram::magnification() const {
    return m_image ? std::optional(m_image->y / tip().y) : std::nullopt;
}

void RayDiagram::drawFoci(Diagram& diagram) const {
    const auto given = drawAs(Fact::Given, diagram);
    const double f = m_setup.focalLength;
    drawPoint(diagram, {-f, 0}, u"F"_s, Role::Accent);
    if (m_setup.isMirror)
        drawPoint(diagram, {-2 * f, 0}, u"C"_s, Role::Muted);
    else
        drawPoint(diagram, {f, 0}, u"F"_s, Role::Accent);
    for (const double x : {-2 * f, 2 * f})
        if (!m_setup.isMirror && m_setup.look == Sprite::Candle && diagram.view.contains({x, 0}))
            drawPoint(diagram, {x, 0}, number(2, 0) + u'F', Role::Muted);
}

void RayDiagram::drawImage(Diagram& diagram, Vec2 top) const {
    const Vec2 foot{top.x, 0};
    if (!diagram.view.grown(10).contains(foot))
        return diagram.label(diagram.view.clamp(foot), model::tr("image, out of view"), Role::S,
                             {top.x < 0 ? 1.0 : -1.0, 1}, Fact::Traced);
    const SpriteStyle style{Role::S, 0.75, imageDistance() < 0};
    if (m_setup.look == Sprite::Candle)
        drawCandle(diagram, {foot, top}, style);
    else
        drawSprite(diagram, usualPixelSize(diagram), m_setup.look, {foot, top}, style);
    diagram.label(foot, model::tr("image"), Role::S, {0, top.y < 0 ? 1.0 : -1.0}, Fact::Traced);
}

Diagram RayDiagram::draw(int rays, bool shadesAllLight) const {
    Diagram diagram{.view = m_setup.view};
    drawAxis(diagram);
    drawParts(diagram, bench().parts);
    if (m_setup.focalLength == 0)
        return diagram;
    if (shadesAllLight) {
        const auto toward = [&](double side) {
            std::vector<Segment> legs =
                traceLegs(m_imaging.imager(), tip(), {0, 0.999 * side * m_setup.halfAperture});
            legs.back().length = 1.2 * m_setup.view.size().x / std::abs(legs.back().direction.x);
            return legs;
        };
        drawBeam(diagram, toward(-1), toward(1), Role::Accent, 0.12);
    }
    drawFoci(diagram);
    if (m_image && (rays >= 2 || shadesAllLight))
        drawImage(diagram, *m_image);
    scene::drawPrincipalRays({diagram, usualPixelSize(diagram)}, m_imaging, rays);
    return diagram;
}

void RayDiagram::drawDistances(Diagram& diagram) const {
    const double pixel = usualPixelSize(diagram);
    // Two on one side have their labels facing apart, since a phone's text is taller than the gap.
    const auto mark = [&](double x, bool isUpper, const QString& name, double value, Role role,
                          Fact fact) {
        const auto marked = drawAs(fact, diagram);
        const double y = diagram.view.min.y + (isUpper ? 58 : 44) * pixel;
        drawDistance(diagram, {{0, y}, {x, y}},
                     name + u" = "_s + withUnit(lengthText(value), u"cm"_s), role,
                     {0, isUpper ? 1.0 : -1.0}, fact);
    };
    mark(tip().x, false, u"u"_s, -tip().x, Role::Text, Fact::Given);
    if (m_image)
        mark(m_image->x, m_image->x < 0, u"v"_s, imageDistance().value_or(0), Role::S,
             Fact::Measured);
}

QString RayDiagram::describe() const {
    if (m_setup.focalLength == 0)
        return model::tr("Nothing has a focal length of zero. Make it positive or negative.");
    if (!m_image)
        return model::tr("The candle is at the focus, so its rays leave parallel, and never meet.");
    const double v = imageDistance().value_or(0);
    const QString where =
        m_setup.isMirror
            ? v > 0 ? model::tr("The image is real and inverted, %1 cm in front of the mirror.")
                    : model::tr("The image is virtual and upright, %1 cm behind the mirror.")
        : v > 0
            ? model::tr("The image is real and inverted, %1 cm beyond the lens.")
            : model::tr(
                  "The image is virtual and upright, %1 cm from the lens on the candle's side.");
    const double ratio = std::abs(m_image->y / tip().y);
    return where.arg(lengthText(std::abs(v))) + u' ' +
           model::tr("It is %1 times as tall as the candle.")
               .arg(number(ratio, decimalsOfRatio(ratio)));
}

FigureOutput RayDiagram::show(const Diagram& diagram, double height) const {
    const std::optional<double> imageHeight =
        m_image ? std::optional(std::abs(m_image->y / tip().y) * height) : std::nullopt;
    const std::optional<double> v = imageDistance();
    const QString law = uR"(\frac{1}{u} + \frac{1}{\s{v}} = \frac{1}{\accent{f}})"_s;
    return {
        .panels = {{diagram}},
        .readouts = {measured("v", model::tr("Image distance, v"), v, decimalsOfLength(v), u"cm"_s,
                              Role::S),
                     measured("magnification", model::tr("Magnification"), magnification(),
                              decimalsOfRatio(magnification())),
                     measured("imageHeight", model::tr("Height of the image"), imageHeight,
                              decimalsOfLength(imageHeight), u"cm"_s, Role::S)},
        .description = describe(),
        .equation =
            {m_setup.focalLength == 0
                 ? law
                 : law + uR"(\quad\quad \frac{1}{%1} + \frac{1}{\s{%2}} = \frac{1}{\accent{%3}})"_s
                             .arg(lengthText(m_setup.objectDistance), lengthText(v),
                                  lengthText(m_setup.focalLength))},
        .bench = bench()};
}

} // namespace fanlight::model
