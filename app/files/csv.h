#pragma once

#include "chapters/figure/figure.h"

namespace fanlight::files {

/// Headed blocks with a blank line between them: the texts, the readouts, and then each table,
/// plot and list of bars. Numbers are the same in every locale, and no text can be a formula.
[[nodiscard]] QByteArray writeCsv(const QStringList& texts, const chapters::Showing& showing);

} // namespace fanlight::files
