#pragma once

#include "app/classroom/formats/mark_tables.h"
#include "app/classroom/view/mark_grid.h"
#include "app/classroom/view/mark_keeper.h"

namespace fanlight::classroom {

/// The weakest skills and the commonest slips of one pupil, or of a class.
class Weaknesses : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ClassOverview")
    Q_PROPERTY(fanlight::kit::RowModel* skills READ skills CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* slips READ slips CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] kit::RowModel* skills() { return &m_skills; }
    [[nodiscard]] kit::RowModel* slips() { return &m_slips; }
    void show(const Attainment& attainment);

private:
    kit::Rows<BarRow> m_skills{this};
    kit::Rows<BarRow> m_slips{this};
};

/// One class's year: every pupil's score in every piece of homework.
class ClassOverview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::classroom::MarkGrid* grid READ grid CONSTANT)
    Q_PROPERTY(fanlight::classroom::Weaknesses* ofClass READ ofClass CONSTANT)
    Q_PROPERTY(fanlight::classroom::Weaknesses* ofPupil READ ofPupil CONSTANT)
    Q_PROPERTY(QStringList classes READ classes NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    /// It is empty for the work that belongs to no class.
    Q_PROPERTY(QString classId READ classId NOTIFY changed)
    // These are of the cell that is picked.
    Q_PROPERTY(QString pupil READ pupil NOTIFY changed)
    Q_PROPERTY(QString pupilSummary READ pupilSummary NOTIFY changed)
    Q_PROPERTY(QString homework READ homework NOTIFY changed)
    Q_PROPERTY(QString homeworkSummary READ homeworkSummary NOTIFY changed)
    Q_PROPERTY(QString due READ due NOTIFY changed)

public:
    ClassOverview(kit::Services& services, MarkKeeper& keeper, QObject* parent);

    [[nodiscard]] MarkGrid* grid() { return &m_grid; }
    [[nodiscard]] Weaknesses* ofClass() { return &m_ofClass; }
    [[nodiscard]] Weaknesses* ofPupil() { return &m_ofPupil; }
    [[nodiscard]] QStringList classes() const;
    [[nodiscard]] int current() const;
    void setCurrent(int index);
    [[nodiscard]] QString classId() const { return m_group.id; }
    [[nodiscard]] QString pupil() const;
    [[nodiscard]] QString pupilSummary() const;
    [[nodiscard]] QString homework() const;
    [[nodiscard]] QString homeworkSummary() const;
    [[nodiscard]] QString due() const;

    void setShown(bool shown);
    void showClass(const QString& id);
    Q_INVOKABLE void openHomework();
    /// Returns why that is no date, or nothing.
    Q_INVOKABLE QString typeDue(const QString& text);
    Q_INVOKABLE void removeClass();
    /// `suffix` is "csv" or "xlsx".
    Q_INVOKABLE void saveTable(const QString& suffix);

signals:
    void changed();
    void homeworkWanted(const QString& homeworkId, const QString& pupilId);

private:
    [[nodiscard]] const HomeworkResults* picked() const;
    void reload();
    void publish();
    void follow();

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    bool m_isShown = false;
    std::vector<SchoolClass> m_classes;
    /// Whoever has work here but is not on the list has been added, with their name as their id.
    SchoolClass m_group;
    std::vector<Pupil> m_rows;
    std::vector<HomeworkResults> m_homework;
    MarkGrid m_grid{this};
    Weaknesses m_ofClass{this};
    Weaknesses m_ofPupil{this};
};

} // namespace fanlight::classroom
