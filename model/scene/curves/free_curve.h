#pragma once

#include "model/scene/curves/curve_forms.h"
#include "model/scene/curves/fitted.h"
#include "model/scene/memo.h"

namespace fanlight::scene {

/// A way of placing an element: a conic, a graph, a parametric curve or a Bézier spline.
struct FreeCurve : Pose {
    CurveUse use = CurveUse::Line;
    CurveForm form;
    double scale = 1; ///< What a length of 1 in the form is.
    Memo<CurveForm, Fitted> memo;

    static constexpr Category category = Category::Curves;
    enum Form : std::uint8_t { Conic, Graph, Parametric, Bezier };
    static FreeCurve sample(Form form, CurveUse use, double angle = 0, double scale = 1.25) {
        return {{.angle = angle}, use, sampleCurve(form, use), scale};
    }

    void describePlace(Fields& fields);
    const Fitted& fitted() const;
    Shape shape() const { return fitted().placed(*this, scale); }
    std::optional<Fault> placeFault() const { return fitted().fault(*this, scale); }
    bool isTooIntricate() const { return !fitted().outline; }
    double work() const { return fitted().work; }
    std::vector<Vec2> foci() const;
    void drawFoci(const Canvas& canvas) const;
    QStringList facts() const;
    void addHandles(Handles& handles);
    void doubleClick(const Handle& handle);
    void makeIcon() { at = at - boxAround(shape()).centre(); }
    bool operator==(const FreeCurve&) const = default;
};

} // namespace fanlight::scene
