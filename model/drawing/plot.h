#pragma once

#include "model/drawing/diagram.h"

namespace fanlight::model {

struct Axis {
    QString title;
    double min = 0;
    double max = 1;
    QString suffix;      ///< After each tick's number.
    double tickStep = 0; ///< Zero picks one.
    bool logarithmic = false;
};

struct Series {
    QString name;             ///< Empty keeps it out of the legend.
    std::vector<Vec2> points; ///< In order of x. A y that is not a number leaves a gap.
    Style style;              ///< A fill reaches down to `floor`, or else to the axis.
    std::vector<Vec2> floor;
    bool spectral = false; ///< x is a wavelength, and colours the line.
    bool onRightAxis = false;
};

/// An upright line, named above the plot where it cannot collide with a curve.
struct Marker {
    double x = 0;
    QString name;
    Ink ink = Role::Muted;
};

struct Dot {
    Vec2 at;
    Ink ink;
    bool onRightAxis = false;
    bool isCross = false; ///< A plotted point, which is never a handle.
};

struct Plot {
    Axis x;
    Axis y;
    std::optional<Axis> right;
    std::vector<Series> series;
    std::vector<Marker> markers;
    std::vector<Dot> dots;
    bool spectrumBelow = false;   ///< x is a wavelength, and its colours run along the axis.
    std::optional<double> cursor; ///< The reader's x.
    Drag drag;

    /// Shows a parameter as the cursor, and lets dragging set it.
    void follow(const char* parameter, const Values& values) {
        cursor = values[parameter];
        drag = [parameter](Vec2 place, Values& changed) { changed.snap(parameter, place.x); };
    }
};

template <class Function>
[[nodiscard]] std::vector<Vec2> sampled(double from, double to, int steps,
                                        const Function& function) {
    std::vector<Vec2> points;
    for (int i = 0; i <= steps; ++i) {
        const double x = optics::mix(from, to, static_cast<double>(i) / steps);
        points.push_back({x, function(x)});
    }
    return points;
}

} // namespace fanlight::model
