#pragma once

#include "model/figure/figure.h"

namespace fanlight::book {

/// What one {{figure}} line puts on the stage. It stays until the text reaches the next.
struct Step {
    model::FigureSetting start;
    QStringList parts;    ///< The controls, readouts and panels that show. Empty for all of them.
    QStringList settings; ///< The parameters that its own line sets.
    int age = 0;
};

[[nodiscard]] QList<Step> stepsOf(int chapter);

/// Sets the values from words such as "angle=30", and returns their names.
QStringList applySettings(const QStringList& words, model::Values& values);

} // namespace fanlight::book
