#pragma once

#include "app/classroom/formats/class_list.h"
#include "app/classroom/view/mark_keeper.h"
#include "app/kit/row_model.h"

namespace fanlight::classroom {

struct ListedPupilRow {
    QString firstName;
    QString lastName;
    QString email;
    FANLIGHT_ROLES(firstName, lastName, email)
};

/// A class's name and its list, as they are being typed or pasted.
class ClassEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(bool open MEMBER m_isOpen NOTIFY changed)
    Q_PROPERTY(bool adding READ isAdding NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString list READ list WRITE setList NOTIFY changed)
    Q_PROPERTY(bool swapped READ isSwapped WRITE setSwapped NOTIFY changed)
    Q_PROPERTY(bool canSwap READ canSwap NOTIFY changed)
    /// The first few, as they have been read.
    Q_PROPERTY(fanlight::kit::RowModel* pupils READ pupils CONSTANT)
    /// What saving would do.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    ClassEditor(kit::Services& services, MarkKeeper& keeper, QObject* parent);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] bool isAdding() const { return m_group.id.isEmpty(); }
    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString& name);
    [[nodiscard]] QString list() const { return m_text; }
    void setList(const QString& text);
    [[nodiscard]] bool isSwapped() const { return m_isSwapped; }
    void setSwapped(bool swapped);
    [[nodiscard]] bool canSwap() const { return m_list.isOrderGuessed && !m_list.lines.empty(); }
    [[nodiscard]] kit::RowModel* pupils() { return &m_pupils; }

    /// With no id it is a new class. What was typed for that class and not saved is still there.
    Q_INVOKABLE void start(const QString& classId);
    /// Begins a new class from a file, unless one is being edited.
    void load(const QString& path);
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void save();

signals:
    void changed();
    void saved(const QString& classId);

private:
    /// The pupils by their class's name. There are several only where the list says so.
    [[nodiscard]] std::map<QString, std::vector<Pupil>> sortIntoClasses() const;
    void read();

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    bool m_isOpen = false;
    SchoolClass m_group;
    QString m_name;
    QString m_text;
    bool m_isSwapped = false;
    ClassList m_list;
    QString m_summary;
    QString m_problem;
    kit::Rows<ListedPupilRow> m_pupils{this};
};

} // namespace fanlight::classroom
