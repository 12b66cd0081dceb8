#pragma once

#include <QVariant>

namespace fanlight::classroom {

/// An .xlsx file of one sheet. Unlike CSV, it says which cells are text, so no locale splits its
/// columns wrongly, and "3/4" does not become a date.
[[nodiscard]] QByteArray writeWorkbook(const QList<QVariantList>& rows);

/// With its markup escaped, and without the characters that XML cannot hold.
[[nodiscard]] QString escapeForXml(QString text);

} // namespace fanlight::classroom
