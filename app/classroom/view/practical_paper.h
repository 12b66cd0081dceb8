#pragma once

#include "app/classroom/view/pages.h"

namespace fanlight::classroom {

/// An empty table with the practical's headings, and 2 mm graph paper with its axes.
void printPracticalPaper(Pages& pages, const model::FigureOutput& practical);

} // namespace fanlight::classroom
