#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A probe that shows the polarisation of the beam that it stands on. It disturbs nothing.
struct Polarimeter : Pose {
    static constexpr auto type = "polarimeter";
    static constexpr Category category = Category::Instruments;
    static constexpr double reach = 10; ///< In pixels.
    static QString title() { return scene::tr("Probe"); }
    static std::vector<Offer<Polarimeter>> offers() { return {{35, "probe", title(), {}}}; }

    void describe(Fields& fields) { describePlace(fields); }
    std::optional<double> heading() const { return {}; }
    Shape shape() const { return Circle{at, 0}; }
    Silhouette silhouette(const Box&, double pixel) const {
        return {outlineOf(Circle{at, reach * pixel}), true};
    }
    QStringList facts() const {
        return {scene::tr("Put it on a beam. The ellipse is the path of the field as the beam "
                          "comes toward you, with s upright."),
                scene::tr("Among waves, it plots the field against time.")};
    }
    void draw(const Canvas& canvas) const {
        canvas.diagram.outline(Circle{at, reach * canvas.pixel},
                               {.ink = Role::P, .width = 2, .fill = 0.1});
    }
    bool operator==(const Polarimeter&) const = default;
};

} // namespace fanlight::scene
