#include "model/scene/formulas/tokens.h"
#include "model/scene/ray_optics/latex.h"
#include "model/scene/ray_optics/object_keys.h"

namespace fanlight::scene {
namespace {

using files::JsonNode;

/// `change` is given the equation as a formula of ours.
Formula equationIn(const JsonNode& node, const QString& usual, const QStringList& variables,
                   const std::function<QString(const QString&)>& change = std::identity()) {
    const QString latex = node.value().isDouble() ? exactText(node.value().toDouble())
                          : node.exists()         ? node.text()
                                                  : usual;
    try {
        return Formula(change(formulaOfLatex(latex)), variables);
    } catch (const files::InputError& error) {
        node.refuse(error.message());
    }
}

/// The objects whose shapes, indices or rays are equations.
struct CurveReader : ObjectKeys {
    static constexpr auto halfEllipse = u"0.5\\cdot\\sqrt{1-x^2}";

    FreeCurve graph(CurveUse use, GraphForm form) {
        m_known << files::words("curveType");
        const double grain =
            key("curveStepSize").numberOr(0.1000001, 1e-6, maxCoordinate) * m_settings.lengthScale;
        form.grain = use == CurveUse::Surface ? 0 : std::min(2 * grain / span().length(), 2.0);
        return {{.at = span().pivot(), .angle = aimed().angle}, use, form, span().length() / 2};
    }
    bool isPolygonal() { return key("curveType").value().toString() == u"polygonal"; }
    Vec2 origin() { return key("origin").exists() ? point("origin") : Vec2{}; }

    FreeCurve parametric(CurveUse use, bool inSteps = false) {
        const QJsonArray circle{QJsonObject{{u"tMax"_s, 2 * optics::pi}}};
        const JsonNode pieces = key("pieces").exists() ? key("pieces") : JsonNode::of(circle, {});
        ParametricForm form;
        for (const JsonNode& piece : pieces.items(1, 1000)) {
            noteKeysBeyond(piece, files::words("eqnX eqnY tMin tMax tStep"));
            form.list.push_back(
                {equationIn(piece["eqnX"], u"50\\cos(t)"_s, {u"t"_s}),
                 equationIn(piece["eqnY"], u"50\\sin(t)"_s, {u"t"_s},
                            [](const QString& y) -> QString { return u"-("_s + y + u')'; }),
                 piece["tMin"].numberOr(0, -maxCoordinate, maxCoordinate),
                 piece["tMax"].numberOr(1, -maxCoordinate, maxCoordinate),
                 inSteps || isPolygonal() ? piece["tStep"].numberOr(0.01, 1e-9, maxCoordinate)
                                          : 0});
        }
        FreeCurve curve{{.at = origin()}, use, form};
        return inSteps || !curve.isTooIntricate() ? curve : parametric(use, true);
    }

    FreeCurve bezier(CurveUse use) {
        const bool closes = key("isClosed").flagOr(true) || use == CurveUse::Area;
        const std::vector<JsonNode> stretches = key("points").items(closes ? 1 : 2, 1000);
        Polygon all;
        for (const JsonNode& stretch : stretches) {
            noteKeysBeyond(stretch, files::words("a1 c1 c2"));
            for (const char* part : {"a1", "c1", "c2"})
                if (closes || all.points.size() <= 3 * (stretches.size() - 1))
                    all.points.push_back(readRayOpticsPoint(stretch[part]));
        }
        const Vec2 middle = meanPoint(all);
        for (Vec2& each : all.points)
            each = each - middle;
        m_known << files::words("curveType");
        return {{.at = middle}, use, BezierForm{all.points}};
    }

    /// The parameter runs from −1 to 1 along it.
    FreeCurve arcCurve() {
        const double half = 2 * std::atan(arc().bulge);
        FreeCurve curve = graph(CurveUse::Surface, {Formula(u"0"_s)});
        if (std::abs(half) > 1e-6) {
            const auto inT = [&](const QString& text) {
                return Formula(text.arg(exactText(half)), {u"t"_s});
            };
            curve.form = ParametricForm{{{inT(u"sin(%1 t) / sin(%1)"_s),
                                          inT(u"(cos(%1) - cos(%1 t)) / sin(%1)"_s), -1, 1}}};
        }
        return curve;
    }

    Material graded(const QString& usualIndex) {
        const QStringList variables = files::words("x y lambda");
        const auto upright = [](const QString& formula) {
            return substituted(formula, {{u"y"_s, u"-y"_s}});
        };
        Material glass{nullptr, 1.5, 0, 0, key("partialReflect").flagOr(true)};
        const auto read = [&](const char* name, const QString& usual, double& value,
                              std::optional<Formula>& formula) {
            formula = equationIn(key(name), usual, variables, upright);
            if (!formula->uses(0) && !formula->uses(1) && !formula->uses(2))
                value = std::exchange(formula, {}).value()();
        };
        read("refIndexFn", usualIndex, glass.index, glass.gradient.index);
        read("absorptionFn", u"0"_s, glass.absorption, glass.gradient.absorption);
        m_known << files::words("origin stepSize intersectTol plotFns");
        if (glass.isGraded()) {
            glass.gradient.origin = origin();
            glass.gradient.step = key("stepSize").numberOr(1, 0, maxCoordinate);
        }
        return glass;
    }
    Material bump() { return graded(u"1+e^{-\\frac{x^2+y^2}{50^2}}"_s); }
    Material ripples() { return graded(u"1.1+0.1\\cos(0.1y)"_s); }

    void surface(const FreeCurve& curve) {
        CustomSurface custom{curve, {}, key("twoSided").flagOr(false)};
        if (!key("outRays").exists())
            custom.rays = {CustomSurface::rayOf(u"theta_0"_s, u"0.7 P_0"_s, 0),
                           CustomSurface::rayOf(u"pi - theta_0"_s, u"P_0 - P_1"_s, 1)};
        else
            for (const JsonNode& ray : key("outRays").items(0, CustomSurface::mostRays)) {
                noteKeysBeyond(ray, files::words("eqnTheta eqnP"));
                const int i = static_cast<int>(custom.rays.size());
                custom.rays.push_back(
                    {equationIn(ray["eqnTheta"], u"\\theta_0"_s,
                                CustomSurface::variablesOf(i, false)),
                     equationIn(ray["eqnP"], u"P_0"_s, CustomSurface::variablesOf(i, true))});
            }
        add(custom);
    }

    /// There every curve is a polygon, so one that is too intricate to fit can still be read.
    ParametricForm::Piece stepsAlong(const Formula& y, const QString& x, const FreeCurve& curve) {
        const QStringList variables{u"t"_s};
        return {Formula(x, variables), Formula(substituted(y.text, {{u"x"_s, x}}), variables), -1,
                1, std::get<GraphForm>(curve.form).grain};
    }

    void customMirror() {
        const Formula y = equationIn(key("eqn"), QString::fromUtf16(halfEllipse), {u"x"_s});
        FreeCurve curve = graph(CurveUse::Line, {y});
        if (isPolygonal() || curve.isTooIntricate())
            curve.form = ParametricForm{{stepsAlong(y, u"t"_s, curve)}};
        add(CurvedMirror{curve, 1, band()});
    }

    void customGlass() {
        const Formula one = equationIn(key("eqn1"), u"0"_s, {u"x"_s});
        const Formula other = equationIn(key("eqn2"), QString::fromUtf16(halfEllipse), {u"x"_s});
        FreeCurve curve = graph(CurveUse::Area, {one, other});
        if (curve.isTooIntricate())
            curve.form =
                ParametricForm{{stepsAlong(one, u"t"_s, curve), stepsAlong(other, u"-t"_s, curve)}};
        add(CurvedGlass{curve, material()});
    }

    void paramMirror() { add(CurvedMirror{parametric(CurveUse::Line), 1, band()}); }
    void curveMirror() { add(CurvedMirror{bezier(CurveUse::Line), 1, band()}); }
    void paramGlass() { add(CurvedGlass{parametric(CurveUse::Area), material()}); }
    void curveGlass() { add(CurvedGlass{bezier(CurveUse::Area), material()}); }
    void grinGlass() { add(Glass{path(), ripples()}); }
    void circleGrinGlass() { add(Glass{disc(), bump()}); }
    void paramGrinGlass() { add(CurvedGlass{parametric(CurveUse::Area), bump()}); }
    void curveGrinGlass() {
        Material glass = ripples();
        // Only for this type is its tolerance, which is a squared distance, wide enough to matter.
        glass.gradient.margin =
            glass.isGraded() ? std::sqrt(key("intersectTol").numberOr(0.05, 0, maxCoordinate)) : 0;
        add(CurvedGlass{bezier(CurveUse::Area), glass});
    }
    void flatSurface() { surface(graph(CurveUse::Surface, {Formula(u"0"_s)})); }
    void arcSurface() { surface(arcCurve()); }
    void paramSurface() { surface(parametric(CurveUse::Surface)); }
    void curveSurface() { surface(bezier(CurveUse::Surface)); }
};

} // namespace

std::optional<std::vector<Element>> readRayOpticsCurve(const ObjectKeys& object) {
    static const std::map<QString, void (CurveReader::*)()> readers{
        {u"custommirror"_s, &CurveReader::customMirror},
        {u"customglass"_s, &CurveReader::customGlass},
        {u"parammirror"_s, &CurveReader::paramMirror},
        {u"curvemirror"_s, &CurveReader::curveMirror},
        {u"paramglass"_s, &CurveReader::paramGlass},
        {u"curveglass"_s, &CurveReader::curveGlass},
        {u"gringlass"_s, &CurveReader::grinGlass},
        {u"circlegringlass"_s, &CurveReader::circleGrinGlass},
        {u"paramgringlass"_s, &CurveReader::paramGrinGlass},
        {u"curvegringlass"_s, &CurveReader::curveGrinGlass},
        {u"customsurface"_s, &CurveReader::flatSurface},
        {u"customarcsurface"_s, &CurveReader::arcSurface},
        {u"customparamsurface"_s, &CurveReader::paramSurface},
        {u"customcurvesurface"_s, &CurveReader::curveSurface},
    };
    return ObjectKeys::readBy(CurveReader{object}, readers);
}

} // namespace fanlight::scene
