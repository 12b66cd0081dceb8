#include "model/figure/figure_csv.h"

#include "model/files/csv.h"

namespace fanlight::model {
namespace {

QString headingOf(const Axis& axis, const QString& name = {}) {
    const QString title = name.isEmpty()         ? axis.title
                          : axis.title.isEmpty() ? name
                                                 : u"%1: %2"_s.arg(axis.title, name);
    return axis.suffix.isEmpty() ? title : u"%1 (%2)"_s.arg(title, axis.suffix.trimmed());
}

/// Series that share their x values share a table.
void addTables(const Plot& plot, std::vector<Table>& tables) {
    const Series* first = nullptr;
    for (const Series& series : plot.series) {
        if (first == nullptr ||
            !std::ranges::equal(series.points, first->points, {}, &Vec2::x, &Vec2::x)) {
            first = &series;
            tables.push_back({{headingOf(plot.x)}});
            for (const Vec2 point : series.points)
                tables.back().rows.push_back({point.x});
        }
        tables.back().headings.append(
            headingOf(series.onRightAxis ? plot.right.value_or(plot.y) : plot.y, series.name));
        for (std::size_t i = 0; i < series.points.size(); ++i)
            tables.back().rows[i].push_back(series.points[i].y);
    }
}

} // namespace

QByteArray writeCsv(const QStringList& texts, const FigureOutput& output) {
    QList<QVariantList> rows;
    for (const QString& text : texts)
        if (!text.isEmpty())
            rows << QVariantList{text};
    rows << QVariantList() << QVariantList{tr("Reading"), tr("Value"), tr("As shown")};
    for (const Readout& readout : output.readouts) {
        const auto* number = std::get_if<double>(&readout.value);
        rows << QVariantList{readout.label.isEmpty() ? QString::fromLatin1(readout.id)
                                                     : readout.label,
                             number != nullptr ? *number : QVariant(), readout.shown};
    }
    std::vector<Table> tables = output.tables;
    for (const Panel& panel : output.panels) {
        if (!output.tables.empty())
            break;
        if (const auto* plot = std::get_if<Plot>(&panel.content))
            addTables(*plot, tables);
        if (const auto* bars = std::get_if<Bars>(&panel.content)) {
            rows << QVariantList() << QVariantList{bars->title, tr("As shown")};
            for (const Bars::Bar& bar : bars->bars)
                rows << QVariantList{bar.name, bar.amount};
        }
    }
    for (const Table& table : tables) {
        rows << QVariantList() << QVariant(table.headings).toList();
        for (const std::vector<double>& row : table.rows)
            rows << QVariantList(row.begin(), row.end());
    }
    return files::writeCsv(rows);
}

} // namespace fanlight::model
