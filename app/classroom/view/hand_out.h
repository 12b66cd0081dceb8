#pragma once

#include "app/classroom/view/live_class.h"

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
    /// The server that could collect the work, if there is one.
    Q_PROPERTY(QString server READ server NOTIFY changed)
    Q_PROPERTY(bool collects READ collects WRITE setCollects NOTIFY changed)
    /// Whether a class is chosen, and any server is ready for its work.
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_isBusy NOTIFY changed)

public:
    HandOut(kit::Services& services, net::Servers& servers, MarkKeeper& keeper,
            Collector& collector, Lessons& lessons);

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
    [[nodiscard]] QString server() const;
    [[nodiscard]] bool collects() const { return m_collects && !server().isEmpty(); }
    void setCollects(bool collects);
    [[nodiscard]] bool isReady() const {
        return m_classId && (!collects() || m_collector.isOpen(m_box));
    }

    /// Returns whether the lesson is ready. If it is not, a notice says why.
    Q_INVOKABLE bool start();
    /// Returns why that is no date, or nothing.
    Q_INVOKABLE QString typeDue(const QString& text);
    Q_INVOKABLE void saveFile();
    Q_INVOKABLE void savePage();
    Q_INVOKABLE void saveScorm();
    /// From its "#" on. It is empty, with a notice, if there can be no such link.
    Q_INVOKABLE QString link();
    /// Pupils in the room get it by the class's code, and it comes back through the same server.
    Q_INVOKABLE void serve(fanlight::classroom::LiveClass* live);

signals:
    void changed();

private:
    /// The pupils' copy, and what enters it in the mark book once it has really gone out.
    struct Copy {
        Lesson lesson;
        std::function<void()> record;
    };
    /// With a server, it opens a box there too.
    [[nodiscard]] std::optional<Copy> makeCopy(const std::optional<net::Server>& server);
    [[nodiscard]] std::optional<net::Server> findCollectingServer() const;
    void prepareBox();
    [[nodiscard]] std::optional<Homework> findEarlier() const;
    void withPage(const Lesson& lesson, const std::function<void(const QByteArray&)>& use);
    [[nodiscard]] QString fileName(const QString& suffix) const;

    kit::Services& m_services;
    net::Servers& m_servers;
    MarkKeeper& m_keeper;
    Collector& m_collector;
    Lessons& m_lessons;
    std::vector<SchoolClass> m_classes;
    std::optional<QString> m_classId;
    QDate m_due = QDate::currentDate().addDays(7);
    QString m_newId; ///< For the homework, if it has not been set for the class before.
    bool m_collects = true;
    DropBox m_box;
    bool m_isBusy = false;
};

} // namespace fanlight::classroom
