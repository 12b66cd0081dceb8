#pragma once

#include "app/classroom/view/mark_keeper.h"

namespace fanlight::classroom {

class Lessons;

/// Sets the open lesson as homework, in whichever form the class can open.
class HandOut : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    /// The last one stands for no class list at all.
    Q_PROPERTY(QStringList classes READ classes NOTIFY changed)
    /// It is −1 until the teacher has chosen, since a copy has one class's names in it.
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(bool listed READ isListed NOTIFY changed)
    Q_PROPERTY(QString due READ due NOTIFY changed)
    /// How the homework stands for that class.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool hasWritten READ hasWritten NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_isBusy NOTIFY changed)

public:
    HandOut(kit::Services& services, MarkKeeper& keeper, Lessons& lessons);

    [[nodiscard]] QStringList classes() const;
    [[nodiscard]] int current() const;
    void setCurrent(int index);
    void chooseClass(const QString& id);
    [[nodiscard]] bool isListed() const { return !group().id.isEmpty(); }
    /// It has no id unless a class is chosen.
    [[nodiscard]] SchoolClass group() const;
    [[nodiscard]] QString due() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool hasWritten() const;

    /// Returns whether the lesson is ready. If it is not, a notice says why.
    Q_INVOKABLE bool start();
    /// Returns why that is no date, or nothing.
    Q_INVOKABLE QString typeDue(const QString& text);
    Q_INVOKABLE void saveFile();
    Q_INVOKABLE void savePage();
    Q_INVOKABLE void saveScorm();
    /// From its "#" on. It is empty, with a notice, if there can be no such link.
    Q_INVOKABLE QString link();

signals:
    void changed();

private:
    /// The pupils' copy, and what enters it in the mark book once it has really gone out.
    struct Copy {
        Lesson lesson;
        std::function<void()> record;
    };
    [[nodiscard]] std::optional<Copy> makeCopy();
    [[nodiscard]] std::optional<Homework> findEarlier() const;
    void withPage(const Lesson& lesson, const std::function<void(const QByteArray&)>& use);
    [[nodiscard]] QString fileName(const QString& suffix) const;

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    Lessons& m_lessons;
    std::vector<SchoolClass> m_classes;
    std::optional<QString> m_classId;
    QDate m_due = QDate::currentDate().addDays(7);
    bool m_isBusy = false;
};

} // namespace fanlight::classroom
