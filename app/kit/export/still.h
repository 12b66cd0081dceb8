#pragma once

#include "app/kit/painting/theme.h"
#include "app/kit/subject.h"

#include <QSizeF>

class QCPPainter;

namespace fanlight::kit {

/// A figure or a scene, as a picture that stands alone.
struct Still {
    Subject subject;
    Theme theme = Theme::Dark;
    bool answers = true;
    bool captioned = true; ///< With its title, its readouts and its sentence.

    /// For panels of this size together. On anything but the dark theme a scene is a diagram.
    [[nodiscard]] model::FigureOutput output(QSizeF panels = {1148, 480}) const;
    /// Whether drawing it takes the renderer, and so a display.
    [[nodiscard]] bool needsGraphics() const;
};

/// The size that a still is designed at. Its text is for a size near this one.
inline constexpr QSize usualStillSize(1180, 660);

/// Paints them side by side. It may throw, as `paintStill` does.
void paintPanels(QCPPainter& painter, const std::vector<model::Panel>& panels, const QRectF& area,
                 double sharpness);

/// Paints the panels and any caption, at the painter's origin. Glowing
/// light is an image with `sharpness` pixels to each unit. Throws std::runtime_error if it needs
/// graphics and there are none.
void paintStill(QCPPainter& painter, const Still& still, QSizeF size, double sharpness);

} // namespace fanlight::kit
