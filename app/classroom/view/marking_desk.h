#pragma once

#include "app/classroom/formats/submissions.h"
#include "app/classroom/view/answer_review.h"

namespace fanlight::classroom {

/// One class's hand-ins for one lesson, marked.
class MarkingDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    Q_PROPERTY(fanlight::classroom::MarkGrid* grid READ grid CONSTANT)
    Q_PROPERTY(fanlight::classroom::AnswerReview* review READ review CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// The classes that this lesson was set for, and the index of the one on show.
    Q_PROPERTY(QStringList classes MEMBER m_classNames NOTIFY changed)
    Q_PROPERTY(int currentClass READ currentClass WRITE setCurrentClass NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString missing READ missing NOTIFY changed)
    Q_PROPERTY(QStringList problems READ problems NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(bool set READ isSet NOTIFY changed)
    /// Whether the lesson in the editor is another version of the one that was set.
    Q_PROPERTY(bool outdated MEMBER m_isOutdated NOTIFY changed)
    /// Whom the picked hand-in could belong to.
    Q_PROPERTY(QStringList owners READ owners NOTIFY changed)

public:
    /// `open` is the lesson in the editor.
    MarkingDesk(kit::Services& services, MarkKeeper& keeper, const Lesson& open, QObject* parent);

    [[nodiscard]] MarkGrid* grid() { return &m_grid; }
    [[nodiscard]] AnswerReview* review() { return &m_review; }
    [[nodiscard]] const Marking& marking() const { return m_marked.marking; }
    [[nodiscard]] const QString& homeworkId() const { return m_marked.homework.id; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] int currentClass() const {
        return static_cast<int>(m_settingIds.indexOf(homeworkId()));
    }
    void setCurrentClass(int index) { show(m_settingIds.value(index, homeworkId())); }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString missing() const;
    [[nodiscard]] QStringList problems() const { return m_problems + marking().problems; }
    [[nodiscard]] bool isEmpty() const {
        return marking().pupils.empty() || marking().questions.empty();
    }
    [[nodiscard]] bool isSet() const { return !homeworkId().isEmpty(); }
    [[nodiscard]] QStringList owners() const;

    /// With no id, it shows where the lesson in the editor was last set, or else the latest
    /// homework.
    void show(const QString& homeworkId = {}, const QString& pupilId = {});
    void close();
    void addFiles(const QStringList& paths);
    void add(const QByteArray& bytes, const QString& source);
    Q_INVOKABLE void askForFiles();
    Q_INVOKABLE void addCodes(const QString& text);
    Q_INVOKABLE void useOpenLesson();
    Q_INVOKABLE void giveTo(int owner);
    Q_INVOKABLE void removeHandIn();
    /// Takes the homework, with its hand-ins and marks, out of the mark book.
    Q_INVOKABLE void clear();
    /// `suffix` is "csv" or "xlsx".
    Q_INVOKABLE void saveTable(const QString& suffix);
    /// As a zip with a PDF for each pupil, or as one PDF to print.
    Q_INVOKABLE void returnWork(bool isOneFile);

signals:
    void changed();
    /// Hand-ins have come, and should be looked at.
    void wanted();

private:
    void takeIn(const Submissions& submissions);
    void reload();
    void publish();
    [[nodiscard]] std::vector<Pupil> listOwners() const;
    [[nodiscard]] QString fileName(const QString& pattern, const QString& suffix) const;

    kit::Services& m_services;
    MarkKeeper& m_keeper;
    const Lesson& m_open;
    bool m_isShown = false;
    QString m_wantedId;
    MarkedHomework m_marked;
    QStringList m_settingIds;
    QStringList m_classNames;
    QStringList m_problems; ///< With the files that came last.
    bool m_isOutdated = false;
    MarkGrid m_grid{this};
    AnswerReview m_review{m_services, m_keeper, m_marked, m_grid, this};
};

} // namespace fanlight::classroom
