#pragma once

#include <QString>

// The chapters' own text as the HTML that a QML Text shows. Never for anything from outside.
namespace fanlight::book {

/// A link to `role:NAME` becomes a term in that role's colour, and `$…$` is set as mathematics.
[[nodiscard]] QString richTextOf(const QString& markdown);

[[nodiscard]] QString highlightedCode(const QString& code);

} // namespace fanlight::book
