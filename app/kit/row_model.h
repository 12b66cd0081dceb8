#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace fanlight::kit {

/// A list for QML whose rows are given whole. Rows that remain keep their delegates, so a slider
/// is not made anew while it is being dragged.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the models that fill it")

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return m_roles; }

protected:
    /// `roles` are separated by commas.
    RowModel(const char* roles, QObject* parent);
    void setValues(const QList<QVariantList>& rows);

private:
    QHash<int, QByteArray> m_roles;
    QList<QVariantList> m_rows;
};

/// In a row's struct, names the members that a delegate can ask for.
#define FANLIGHT_ROLES(...)                                                                        \
    static constexpr const char* roles = #__VA_ARGS__;                                             \
    [[nodiscard]] QVariantList values() const {                                                    \
        return [](const auto&... all) {                                                            \
            return QVariantList{QVariant::fromValue(all)...};                                      \
        }(__VA_ARGS__);                                                                            \
    }

template <class Row>
class Rows : public RowModel {
public:
    explicit Rows(QObject* parent) : RowModel(Row::roles, parent) {}

    void set(const QList<Row>& rows) {
        QList<QVariantList> values;
        for (const Row& row : rows)
            values.append(row.values());
        setValues(values);
    }
};

} // namespace fanlight::kit
