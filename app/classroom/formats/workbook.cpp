#include "app/classroom/formats/workbook.h"

#include "app/classroom/formats/zip.h"

#include <QRegularExpression>
#include <cmath>

namespace fanlight::classroom {

namespace {

/// "A1" for the first of each.
QString nameCell(qsizetype row, qsizetype column) {
    QString name = QString::number(row + 1);
    for (; column >= 0; column = column / 26 - 1)
        name.prepend(QChar(u'A' + static_cast<int>(column % 26)));
    return name;
}

QString writeSheet(const QList<QVariantList>& rows) {
    // Excel reads "_x0041_" as a letter, unless its own underscore is written that way.
    static const QRegularExpression escape(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    QString cells;
    QList<qsizetype> widths(rows.value(0).size(), 8);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        cells += uR"(<row r="%1">)"_s.arg(row + 1);
        for (qsizetype column = 0; column < std::min(rows[row].size(), widths.size()); ++column) {
            const QVariant& value = rows[row][column];
            if (value.typeId() == QMetaType::QString)
                cells +=
                    uR"(<c r="%1" t="inlineStr"><is><t xml:space="preserve">%2</t></is></c>)"_s.arg(
                        nameCell(row, column),
                        escapeForXml(value.toString()).replace(escape, u"_x005F_"_s));
            else if (value.isValid() && std::isfinite(value.toDouble()))
                cells += uR"(<c r="%1"><v>%2</v></c>)"_s.arg(
                    nameCell(row, column), QString::number(value.toDouble(), 'g', 10));
            widths[column] = std::clamp<qsizetype>(value.toString().size() + 2, widths[column], 40);
        }
        cells += u"</row>"_s;
    }
    QString columns;
    for (qsizetype column = 0; column < widths.size(); ++column)
        columns += uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(column + 1)
                       .arg(widths[column]);
    return u"<cols>%1</cols><sheetData>%2</sheetData>"_s.arg(columns, cells);
}

} // namespace

QString escapeForXml(QString text) {
    static const QRegularExpression forbidden(uR"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"_s);
    return text.remove(forbidden).toHtmlEscaped();
}

QByteArray writeWorkbook(const QList<QVariantList>& rows) {
    const QByteArray schemas = "http://schemas.openxmlformats.org/";
    const QByteArray sheets = schemas + "spreadsheetml/2006/main";
    const QByteArray relations = schemas + "officeDocument/2006/relationships";
    const QByteArray sheetType = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    const auto part = [](const QByteArray& tag, const QByteArray& space, const QByteArray& inside) {
        return QByteArray(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><)" + tag +
                          R"( xmlns=")" + space + R"(">)" + inside + "</" + tag + '>');
    };
    const auto relation = [&](const QByteArray& type, const QByteArray& target) {
        return part("Relationships", schemas + "package/2006/relationships",
                    R"(<Relationship Id="only" Type=")" + relations + '/' + type + R"(" Target=")" +
                        target + R"("/>)");
    };
    return writeZip(
        {{u"[Content_Types].xml"_s,
          part("Types", schemas + "package/2006/content-types",
               R"(<Default Extension="rels" )"
               R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
               R"(<Override PartName="/xl/workbook.xml" ContentType=")" +
                   sheetType + R"(sheet.main+xml"/>)" +
                   R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType=")" + sheetType +
                   R"(worksheet+xml"/>)")},
         {u"_rels/.rels"_s, relation("officeDocument", "xl/workbook.xml")},
         {u"xl/workbook.xml"_s, part("workbook", sheets,
                                     R"(<sheets><sheet name="Fanlight" sheetId="1" xmlns:r=")" +
                                         relations + R"(" r:id="only"/></sheets>)")},
         {u"xl/_rels/workbook.xml.rels"_s, relation("worksheet", "worksheets/sheet1.xml")},
         {u"xl/worksheets/sheet1.xml"_s, part("worksheet", sheets, writeSheet(rows).toUtf8())}});
}

} // namespace fanlight::classroom
