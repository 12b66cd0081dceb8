#pragma once

#include "chapters/content.h"
#include "optics/schematic_eye.h"

namespace fanlight::chapters {

/// An eye that does its best to focus on a chart. Powers are in dioptres.
struct Looking {
    SchematicEye eye;
    double centimetres = 100; ///< To the chart.
    double accommodation = 4; ///< The most that the eye can add.
    double spectacles = 0;    ///< They count as touching the cornea.

    [[nodiscard]] double lensPower() const;
    /// How much too strongly the light is bent. It is negative if the focus is behind the retina.
    [[nodiscard]] double focusError() const;
    /// In centimetres. Each is empty where there is no such place.
    [[nodiscard]] std::optional<double> nearPoint() const;
    [[nodiscard]] std::optional<double> farPoint() const;

    /// The eye in section beside what it sees, with a sentence and a scene. The handle sets the
    /// parameter that `distanceSlider` makes.
    [[nodiscard]] FigureOutput show() const;
};

[[nodiscard]] Parameter distanceSlider(double centimetres);

} // namespace fanlight::chapters
