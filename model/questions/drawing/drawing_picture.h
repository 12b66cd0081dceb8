#pragma once

#include "model/questions/drawing/drawing_check.h"

// A drawing task as a diagram, in layers from the bottom. Each is drawn in the canvas's view.
namespace fanlight::questions {

/// Squared paper, with the parts, the axis, the marked points and the given rays.
void drawPaper(const scene::Canvas& canvas, const DrawingTask& task);
/// Where light really goes: along the given rays and the pupil's own, and to the image.
void drawTrueLight(const scene::Canvas& canvas, const DrawingTask& task,
                   const std::vector<RayCheck>& rays);
/// With each ray's angle to a normal that the pupil has drawn.
void drawPencilLines(const scene::Canvas& canvas, const DrawingTask& task,
                     const RayDrawing& drawing);
/// A ring where it is. `withWay` adds the way that light really goes from there.
void drawFinding(const scene::Canvas& canvas, const Finding& finding, bool withWay);

} // namespace fanlight::questions
