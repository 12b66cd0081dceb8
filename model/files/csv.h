#pragma once

#include <QVariant>

namespace fanlight::files {

/// Cells are texts, numbers or empty. Numbers are the same in every locale, and no text can be a
/// formula.
[[nodiscard]] QByteArray writeCsv(const QList<QVariantList>& rows);

} // namespace fanlight::files
