#pragma once

#include <QList>
#include <QString>

namespace fanlight::book {

struct Term {
    QString name;
    QString meaning;
};

/// The terms of glossary.md, in alphabetical order.
[[nodiscard]] const QList<Term>& glossary();
/// By its name or its plural, in any letter case. Null when there is none.
[[nodiscard]] const Term* findTerm(const QString& words);

} // namespace fanlight::book
