#include "model/scene/curves/free_curve.h"

namespace fanlight::scene {

void FreeCurve::describePlace(Fields& fields) {
    Pose::describePlace(fields);
    const QStringList words = files::words("conic graph parametric bezier");
    if (const auto node = fields.input("curve", Need::Required))
        form = sampleCurve(node->choice(words), use);
    fields.output("curve", words[static_cast<int>(form.index())]);
    fields.derived(model::choice("curve", scene::tr("Curve"),
                                 {scene::tr("Conic"), scene::tr("y = f(x)"),
                                  scene::tr("Parametric"), scene::tr("Bézier")}),
                   static_cast<double>(form.index()), [this](double to) {
                       if (const auto chosen = static_cast<std::size_t>(to); chosen != form.index())
                           form = sampleCurve(chosen, use);
                   });
    std::visit([&](auto& it) { it.describe(fields, use); }, form);
    fields.length("scale",
                  form.index() == Conic ? scene::tr("Radius at the vertex")
                                        : scene::tr("A length of 1 is"),
                  scale);
}

const Fitted& FreeCurve::fitted() const {
    const auto fit = [&](const auto& it) {
        return Fitted(it.pieces(), {use == CurveUse::Area, use == CurveUse::Surface}, it.cost());
    };
    return memo.of(form, [&] { return std::visit(fit, form); });
}

std::vector<Vec2> FreeCurve::foci() const {
    const auto* conic = std::get_if<ConicForm>(&form);
    if (conic == nullptr)
        return {};
    const double e = conic->eccentricity;
    if (e == 0 || e == 1)
        return {at};
    return {at, toWorld({-2 * scale * e / (1 - e * e), 0})};
}

void FreeCurve::drawFoci(const Canvas& canvas) const {
    for (const Vec2 focus : foci())
        if (canvas.diagram.view.contains(focus))
            canvas.diagram.outline(Circle{focus, 3 * canvas.pixel},
                                   {.ink = Role::Muted, .width = 0, .fill = 1});
}

QStringList FreeCurve::facts() const {
    if (form.index() == Conic)
        return {scene::tr("It is an ellipse below an eccentricity of 1, a parabola at 1, and a "
                          "hyperbola above. The dots are its foci")};
    if (form.index() == Bezier)
        return {scene::tr(
            "Double-click a point on the curve to remove it, or one off the curve to add a point")};
    return {};
}

void FreeCurve::addHandles(Handles& handles) {
    if (const auto* conic = std::get_if<ConicForm>(&form)) {
        const double reach = 1 + conic->eccentricity;
        addHandle(handles, {scale / reach, 0},
                  [this, reach](Vec2 to) { scale = std::abs(to.x) * reach; });
    } else if (const auto* graph = std::get_if<GraphForm>(&form)) {
        for (const double end : {graph->from, graph->to})
            if (end != 0)
                addHandle(handles, {end * scale, 0},
                          [this, end](Vec2 to) { scale = std::abs(to.x / end); });
    } else if (auto* spline = std::get_if<BezierForm>(&form);
               spline != nullptr && spline->points.size() <= 200) {
        for (std::size_t i = 0; i < spline->points.size(); ++i) {
            addHandle(handles, spline->points[i] * scale,
                      [this, spline, i](Vec2 to) { spline->move(i, to / scale); });
            if (i % 3 != 0)
                handles.list.back().tether = toWorld(spline->points[spline->anchorOf(i)] * scale);
        }
    }
}

void FreeCurve::doubleClick(const Handle& handle) {
    if (auto* spline = std::get_if<BezierForm>(&form))
        spline->addOrRemove(handle.index);
}

} // namespace fanlight::scene
