#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// A list for QML whose rows are given whole. Rows that remain keep their delegates, so a slider
/// is not made anew while it is being dragged.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the models that fill it")

public:
    /// The values of one row, in the order of the columns.
    using Row = QVariantList;

    /// `columns` are the role names, separated by spaces.
    RowModel(const char* columns, QObject* parent);

    void setRows(const QList<Row>& rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return m_roles; }

private:
    QHash<int, QByteArray> m_roles;
    QList<Row> m_rows;
};

} // namespace fanlight::ui
