#pragma once

#include "app/lab/part.h"
#include "chapters/figure/diagram.h"

namespace fanlight::lab {

/// Without `inked`, it leaves glass and solid absorbers to the renderer's stage.
void drawPart(chapters::Diagram& diagram, const Part& part, double pixel, bool inked);

/// A ruler, a protractor or a detector.
void drawInstrument(chapters::Diagram& diagram, const Part& part, double pixel);

} // namespace fanlight::lab
