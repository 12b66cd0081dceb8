#include "app/kit/row_model.h"

namespace fanlight::kit {

RowModel::RowModel(const char* roles, QObject* parent) : QAbstractListModel(parent) {
    for (int role = Qt::UserRole; const QByteArray& name : QByteArray(roles).split(','))
        m_roles.insert(role++, name.trimmed());
}

void RowModel::setValues(const QList<QVariantList>& rows) {
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    for (int i = 0; i < std::min(before, after); ++i) {
        if (m_rows[i] != rows[i]) {
            m_rows[i] = rows[i];
            emit dataChanged(index(i), index(i));
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = rows;
        endInsertRows();
    }
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return m_rows.value(index.row()).value(role - Qt::UserRole);
}

} // namespace fanlight::kit
