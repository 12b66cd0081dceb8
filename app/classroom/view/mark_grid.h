#pragma once

#include "app/kit/row_model.h"

namespace fanlight::classroom {

struct GridColumn {
    QString title;
    QString detail;
    FANLIGHT_ROLES(title, detail)
};

struct GridRow {
    QString name;
    QString score;
    // These two have one for each column.
    QStringList texts;
    QStringList verdicts; ///< A verdict's name, or "part", "scored" or "missing".
    FANLIGHT_ROLES(name, score, texts, verdicts)
};

/// Pupils down and marks across, with one cell picked.
class MarkGrid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of whatever shows marks")
    Q_PROPERTY(fanlight::kit::RowModel* columns READ columns CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* pupils READ pupils CONSTANT)
    Q_PROPERTY(int columnCount READ columnCount NOTIFY changed)
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(int column READ column NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] kit::RowModel* columns() { return &m_columns; }
    [[nodiscard]] kit::RowModel* pupils() { return &m_pupils; }
    [[nodiscard]] int columnCount() const { return m_columns.rowCount(); }
    [[nodiscard]] int row() const { return m_row; }
    [[nodiscard]] int column() const { return m_column; }

    void set(const QList<GridColumn>& columns, const QList<GridRow>& rows) {
        m_columns.set(columns);
        m_pupils.set(rows);
        place(m_row, m_column);
    }
    /// As `select`, but nobody is told that a person picked it.
    void place(int row, int column) {
        m_row = std::max(0, std::min(row, m_pupils.rowCount() - 1));
        m_column = std::max(0, std::min(column, columnCount() - 1));
        emit changed();
    }
    Q_INVOKABLE void select(int row, int column) {
        emit leaving();
        place(row, column);
        emit selected();
    }

signals:
    void changed();
    void leaving();
    void selected();

private:
    kit::Rows<GridColumn> m_columns{this};
    kit::Rows<GridRow> m_pupils{this};
    int m_row = 0;
    int m_column = 0;
};

/// One line of a small bar chart.
struct BarRow {
    QString text;
    double share = 0;
    FANLIGHT_ROLES(text, share)
};

} // namespace fanlight::classroom
