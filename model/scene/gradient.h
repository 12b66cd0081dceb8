#pragma once

#include "model/scene/element_base.h"

namespace fanlight::scene {

/// An index or an absorption that is a formula in x, y and lambda.
struct Gradient {
    std::optional<Formula> index;
    std::optional<Formula> absorption; ///< For each length of `scale`.
    Vec2 origin; ///< These three set the axes of x and y. They move with the glass.
    double turn = 0;
    double scale = 1;
    double step =
        0; ///< These two are as optics::Grading has them, for Ray Optics Simulation's scenes.
    double margin = 0;

    [[nodiscard]] bool isInUse() const { return index || absorption; }
    /// Describes a number that becomes `formula` when it is given as one in those variables.
    static Field& describeValue(Fields& fields, const char* key, const QString& label,
                                double& value, const Range& range, Need need,
                                std::optional<Formula>& formula);
    void describeAxes(Fields& fields);
    /// `dispersion` adds to the index as Cauchy's B does.
    [[nodiscard]] optics::Grading optical(double dispersion) const;
    /// Shades the glass more where its index is higher or, if that is even, its absorption.
    void draw(const Canvas& canvas, const Shape& shape) const;
    /// The lowest and highest index at a grid of points in the shape. It is empty if there is none.
    [[nodiscard]] std::optional<std::pair<double, double>> indexRangeIn(const Shape& shape) const;
    bool operator==(const Gradient&) const = default;
};

} // namespace fanlight::scene
