#pragma once

#include "model/figure/figure.h"

namespace fanlight::model {

/// Headed blocks with a blank line between them: the texts, the readouts, and then each table,
/// plot and list of bars.
[[nodiscard]] QByteArray writeCsv(const QStringList& texts, const FigureOutput& output);

} // namespace fanlight::model
