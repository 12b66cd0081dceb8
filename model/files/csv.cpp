#include "model/files/csv.h"

#include <QRegularExpression>

#include <cmath>

namespace fanlight::files {
namespace {

using namespace Qt::StringLiterals;

QString writeCell(const QVariant& value) {
    if (value.typeId() != QMetaType::QString)
        return value.isValid() && std::isfinite(value.toDouble())
                   ? QString::number(value.toDouble(), 'g', 10)
                   : QString();
    // A spreadsheet takes a leading apostrophe to mean text. Some split cells at a semicolon or a
    // line's end even inside quotes, so what follows those is guarded too.
    static const QRegularExpression formula(uR"((^|[;\t\r\n])(\s*[=+\-@]))"_s);
    return u'"' + value.toString().replace(formula, uR"(\1'\2)"_s).replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

QByteArray writeCsv(const QList<QVariantList>& rows) {
    // Excel reads UTF-8 only after a byte-order mark.
    QString text(QChar::ByteOrderMark);
    for (const QVariantList& row : rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), writeCell);
        text += cells.join(u',') + u"\r\n"_s;
    }
    return text.toUtf8();
}

} // namespace fanlight::files
